#pragma once

#include "check/check.hpp"
#include "check/runner.hpp"

namespace puzzlelab::check {

/// Replaces a failure with a smaller one that is legal, has the same verdict and is confirmed in a
/// fresh process. A failure that used up a limit is too dear to repeat, and is left as it is.
void shrink(const Subject& subject, Runner& runner, Care quick, Failure& failure);

}  // namespace puzzlelab::check
