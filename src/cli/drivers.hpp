// A judge runs programs, so a solution() needs a few lines that read the plain form and call it.
#pragma once

#include <map>

#include "core/problem.hpp"

namespace puzzlelab::cli {

/// By file name: the input format, and a driver for each language. For a puzzle, whose
/// plain form is a line with a size per parameter, and then each one's numbers.
std::map<std::string, std::string> drivers_for(const Problem& problem, Language language);

}  // namespace puzzlelab::cli
