#pragma once

#include "report/counterexample.hpp"

namespace puzzlelab::report {

/// All that points at the bug: lines, named mistakes, and the fix.
void add_causes(Entries& entries, const engine::Report& report);

}  // namespace puzzlelab::report
