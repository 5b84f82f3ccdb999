// A user's solution, from its source to the engine's report.
#pragma once

#include "engine/check.hpp"
#include "host/source.hpp"
#include "host/workplace.hpp"

namespace puzzlelab::host {

struct RunSettings {
    std::optional<double> seconds;  ///< In place of the judge's limit and its allowances.
    bool sanitize = false;
    bool fix = false;
};

/// Throws UserError or MachineError if it cannot be checked.
engine::Report check(const Problem& problem, const Source& source, const RunSettings& settings,
                     const Workplace& workplace, const engine::Machine& machine,
                     const engine::Options& options);

}  // namespace puzzlelab::host
