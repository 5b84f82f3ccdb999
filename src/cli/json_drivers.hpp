// Drivers for a function whose plain form is a line of JSON for each argument.
#pragma once

#include <map>

#include "core/problem.hpp"

namespace puzzlelab::cli {

/// By file name: the input format, and a driver for each language.
std::map<std::string, std::string> json_drivers_for(const Problem& problem, Language language);

}  // namespace puzzlelab::cli
