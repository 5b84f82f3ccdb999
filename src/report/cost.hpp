// Where the time or the memory goes, as a part of a report.
#pragma once

#include "report/causes.hpp"

namespace puzzlelab::report {

void add_cost(Entries& entries, const engine::Report& report);

}  // namespace puzzlelab::report
