#pragma once

#include "core/problem.hpp"

namespace puzzlelab {

/// Every puzzle's problems, in the order of the list in src/puzzles/CMakeLists.txt.
Catalog catalog();

}  // namespace puzzlelab
