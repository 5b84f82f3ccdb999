// Filling many megabytes of ordinary pages spends up to a third of the time in page faults.
#pragma once

#include <cstddef>

namespace puzzlelab {

/// For a block that is about to be filled. It is only advice, and does nothing to a small block.
void advise_huge_pages(void* block, std::size_t bytes);

/// Gives that advice for all that the default memory resource hands out, as to the solvers.
void prefer_huge_pages();

}  // namespace puzzlelab
