// Filling many megabytes of ordinary pages spends up to a third of the time in page faults.
#pragma once

namespace puzzlelab::host {

/// Asks for huge pages under all that the default memory resource hands out, as to the solvers.
void prefer_huge_pages();

}  // namespace puzzlelab::host
