#pragma once

#include "engine/check.hpp"
#include "host/lane.hpp"
#include "host/workshop.hpp"

namespace puzzlelab::host {

/// Asks the compiler for the few warnings that mean a bug, and reruns a C or C++ counterexample
/// under the sanitizers. `stage` is the one on which the subject failed.
std::vector<engine::Clue> find_clues(const Workshop& workshop, const Stage& stage,
                                     const engine::Subject& subject, const engine::Failure& failure,
                                     const engine::Machine& machine);

}  // namespace puzzlelab::host
