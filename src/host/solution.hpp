// A user's solution, from its file to the engine's report.
#pragma once

#include "engine/check.hpp"
#include "host/languages/languages.hpp"

namespace puzzlelab::host {

struct Solution {
    std::string name;  ///< The path or the command, as the user gave it.
    std::string source;
    const Toolchain* toolchain;
};

/// Throws UserError, or MachineError if its language is not installed.
Solution load_solution(const std::string& path);
Solution shell_solution(const std::string& command);

struct RunSettings {
    std::optional<double> seconds;  ///< In place of the judge's limit and its allowances.
    bool sanitize = false;
};

engine::Report check(const Problem& problem, const Solution& solution, const RunSettings& settings,
                     const engine::Machine& machine, const engine::Options& options);

}  // namespace puzzlelab::host
