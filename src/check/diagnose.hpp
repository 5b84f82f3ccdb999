#pragma once

#include "check/check.hpp"
#include "check/runner.hpp"

namespace puzzlelab::check {

/// Adds to the report the mistakes whose models give the solution's very answers or, failing that,
/// a remark if its answer never changes. It adds nothing on a guess.
void diagnose(const Problem& problem, Runner& runner, Care quick, const Failure& failure,
              Report& report);

}  // namespace puzzlelab::check
