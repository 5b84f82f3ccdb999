// Runs one program on one input at a time, in a folder of its own.
#pragma once

#include <array>
#include <filesystem>
#include <memory>

#include "core/languages.hpp"
#include "host/os/process_tree.hpp"
#include "host/run/executable.hpp"

namespace puzzlelab::host {

/// What the slots of one program share.
struct RunSetup {
    Executable program;
    const CodeLanguage& language;
    std::string file;  ///< The user's name for it.
    std::filesystem::path folder;
    int jobs;
    const Reaper& reaper;
};

class Slot {
public:
    /// It takes only requests with this help.
    Slot(const RunSetup& setup, engine::Help help);

    engine::Evidence run(const engine::Request& request);

    [[nodiscard]] const engine::Help& help() const { return help_; }

private:
    enum Stream { out, err, result, peak, samples, clock };

    struct Worker {
        explicit Worker(Launch launch);

        Pipe requests;
        Pipe replies;
        Process process;
    };

    void lay_out_folder();
    [[nodiscard]] Launch launch(Command command, const engine::Request& request) const;
    [[nodiscard]] double uncharged_seconds() const;
    [[nodiscard]] std::size_t uncharged_bytes(bool is_worker) const;
    [[nodiscard]] Budget budget(const engine::Request& request, bool is_worker) const;
    engine::Evidence run_warm(const engine::Request& request);
    engine::Evidence run_ordinary(const engine::Request& request);
    void tidy_up();
    [[nodiscard]] std::string in_users_words(const std::string& log) const;

    const RunSetup& setup_;
    engine::Help help_;
    std::filesystem::path home_;
    std::filesystem::path working_folder_;
    std::vector<std::filesystem::path> input_files_;
    Descriptor input_for_us_;
    Descriptor input_for_solution_;
    std::array<Capture, 6> streams_;
    std::optional<Confinement> confinement_;
    std::unique_ptr<Worker> worker_;
    bool may_use_worker_;
    unsigned runs_ = 0;
};

}  // namespace puzzlelab::host
