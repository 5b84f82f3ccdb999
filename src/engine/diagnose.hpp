#pragma once

#include "engine/check.hpp"

namespace puzzlelab::engine {

/// Adds to the report the mistakes whose models give the solution's very answers or, failing that,
/// a remark if its answer never changes. It adds nothing on a guess.
void diagnose(const Subject& subject, const Machine& machine, Care quick, Report& report);

}  // namespace puzzlelab::engine
