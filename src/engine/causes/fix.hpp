// Looks for a one-line change with which a solution passes. Nothing is guessed: edits are run, and
// nearly all die at once, on the counterexample or on a case that killed another.
#pragma once

#include "engine/causes/failed.hpp"

namespace puzzlelab::engine {

/// Edits to the suspect line come early.
FixSearch find_fix(const Failed& failed, const Report& so_far);

}  // namespace puzzlelab::engine
