#pragma once

#include <list>

#include "engine/helper.hpp"
#include "host/process_runner.hpp"
#include "host/workplace.hpp"

namespace puzzlelab::host {

using engine::Part;

/// Builds a problem's programs, from several threads if need be, and keeps what they need to run.
class Helpers {
public:
    /// `folder` is the problem's, or empty.
    Helpers(Problem problem, Limits limits, std::filesystem::path folder,
            const Workplace& workplace, int jobs)
        : problem_(std::move(problem)),
          limits_(limits),
          problem_folder_(std::move(folder)),
          workplace_(workplace),
          jobs_(jobs) {}

    /// Throws UserError or MachineError, naming the program.
    engine::Helper build(Part part, const std::filesystem::path& file);

private:
    struct Kept {
        explicit Kept(const Workplace& workplace) : folder(workplace.new_folder()) {}
        ScratchFolder folder;
        std::list<ProcessRunner> runners;
    };

    Kept& new_place();
    engine::Helper build_unnamed(Part part, const std::filesystem::path& file);

    Problem problem_;
    Limits limits_;
    std::filesystem::path problem_folder_;
    const Workplace& workplace_;
    int jobs_;
    std::mutex mutex_;
    std::list<Kept> kept_;
};

}  // namespace puzzlelab::host
