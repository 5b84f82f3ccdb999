#pragma once

#include "core/problem.hpp"
#include "engine/outcome.hpp"
#include "engine/runner.hpp"

namespace puzzlelab::engine {

/// A way to run a solution that the judge would not.
struct Leniency {
    Note note;
    Runner* runner;
};

/// A solution that is ready to run on a problem.
struct Subject {
    const Problem& problem;
    Runner* runner;
    Limits limits;
    bool calls_function = false;  ///< It takes JSON arguments and returns its answer apart.
    Runtime runtime;
    std::vector<Leniency> leniencies;  ///< Those that could matter to it.
    std::vector<Note> notes;           ///< On what it took to build it.
    std::optional<Seconds> patience;

    /// Runs it and judges the run.
    [[nodiscard]] Outcome run(const std::string& input, const std::string& expected,
                              Care care) const;
};

}  // namespace puzzlelab::engine
