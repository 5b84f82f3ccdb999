#pragma once

#include "engine/check.hpp"

namespace puzzlelab::engine {

/// Replaces a failure with a smaller one that is legal, looks like the same bug and is confirmed in
/// a fresh process. A failure that used up a limit is too dear to repeat, and is left as it is.
void shrink(const Subject& subject, const Machine& machine, Care quick, Failure& failure);

}  // namespace puzzlelab::engine
