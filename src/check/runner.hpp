// Runs one solution on one input at a time, in a folder of its own.
#pragma once

#include <array>
#include <filesystem>
#include <memory>

#include "check/outcome.hpp"
#include "check/subject.hpp"

namespace puzzlelab::check {

enum class Care {
    warm,   ///< In a worker, if there is one. Quick, but not to be trusted with a failure.
    fresh,  ///< In an ordinary process, but with only a share of the time and memory.
    final,  ///< In an ordinary process with the full limits. Nothing else should be running.
};

/// A worker dies with the thread that started it, so keep a Runner to one thread.
class Runner {
public:
    Runner(const Subject& subject, int number);

    /// The verdict is `pass` if the solution answers `expected`.
    Outcome run(const std::string& input, const std::string& expected, Care care);

private:
    enum Stream { out, err, result };

    struct Worker {
        explicit Worker(Launch launch);
        Ending await_reply(const Budget& budget, std::span<const Capture> outputs);

        Pipe requests;
        Pipe replies;
        Process process;
    };

    void lay_out_folder();
    void place_input(const std::string& input);
    [[nodiscard]] Launch launch(const Command& command) const;
    [[nodiscard]] Budget budget(Care care) const;
    Ending run_warm();
    Ending run_ordinary(Care care);
    void tidy_up();

    const Subject& subject_;
    std::filesystem::path home_;
    std::filesystem::path working_folder_;
    Descriptor input_for_us_;
    Descriptor input_for_solution_;
    std::array<Capture, 3> streams_;
    std::unique_ptr<Worker> worker_;
    bool may_use_worker_;
    unsigned runs_ = 0;
};

}  // namespace puzzlelab::check
