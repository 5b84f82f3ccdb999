// Runs one program on one input at a time, in a folder of its own.
#pragma once

#include <array>
#include <filesystem>
#include <memory>

#include "core/problem.hpp"
#include "host/census.hpp"
#include "host/program.hpp"

namespace puzzlelab::host {

/// What the lanes of one program share.
struct Stage {
    Program program;
    std::string file;  ///< The user's name for it.
    Limits limits;
    std::filesystem::path folder;
    int jobs;
    const Orphanage& orphanage;
};

class Lane {
public:
    using Care = engine::Care;

    explicit Lane(const Stage& stage);

    engine::Evidence run(const engine::Request& request, Care care);

private:
    enum Stream { out, err, result };

    struct Worker {
        explicit Worker(Launch launch);

        Pipe requests;
        Pipe replies;
        Process process;
    };

    void lay_out_folder();
    [[nodiscard]] Launch launch(const Command& command) const;
    [[nodiscard]] Budget budget(Care care) const;
    Ending run_warm(const engine::Request& request);
    Ending run_ordinary(const Command& arguments, Care care);
    void tidy_up();
    [[nodiscard]] std::string in_users_words(const std::string& log) const;

    const Stage& stage_;
    std::filesystem::path home_;
    std::filesystem::path working_folder_;
    std::vector<std::filesystem::path> input_files_;
    Descriptor input_for_us_;
    Descriptor input_for_solution_;
    std::array<Capture, 3> streams_;
    std::unique_ptr<Worker> worker_;
    bool may_use_worker_;
    unsigned runs_ = 0;
};

}  // namespace puzzlelab::host
