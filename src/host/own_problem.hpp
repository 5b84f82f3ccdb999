#pragma once

#include "core/problem.hpp"
#include "engine/runner.hpp"
#include "host/problem_folder.hpp"
#include "host/workplace.hpp"

namespace puzzlelab::host {

struct ProblemUse {
    bool needs_cases = true;
    std::uint64_t seed = 1;
    std::optional<double> seconds;     ///< The solutions' time limit, if the user set one.
    std::optional<std::string> asked;  ///< An input that the user gave.
};

/// Builds and tries a problem's programs. They run in the workplace, which must outlive the
/// problem. Throws UserError or MachineError, naming the program at fault.
Problem load_problem(const ProblemFiles& files, const ProblemUse& use, const Workplace& workplace,
                     const engine::Machine& machine);

}  // namespace puzzlelab::host
