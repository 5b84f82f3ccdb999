// Screens the cases and returns the first confirmed failure in the list's order. The number
// of jobs and the clock decide only how many small cases are run.
#pragma once

#include "engine/check.hpp"

namespace puzzlelab::engine {

struct Findings {
    std::size_t cases = 0;  ///< Up to and including the failure.
    std::optional<Failure> failure;
    std::vector<const Dispute*> warnings;
    std::vector<Note> notes;  ///< On what a pass is worth.
    Care quick = Care::warm;  ///< `fresh` if workers disagree with ordinary processes.
};

Findings search(const Subject& subject, const Machine& machine, const Options& options);

}  // namespace puzzlelab::engine
