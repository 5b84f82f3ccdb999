#pragma once

#include <vector>

#include "core/problem.hpp"

namespace puzzlelab {

/// Every puzzle's problems, in the order of the list in src/puzzles/CMakeLists.txt.
const std::vector<Problem>& catalog();

}  // namespace puzzlelab
