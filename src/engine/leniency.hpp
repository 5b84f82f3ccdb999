// Ways to run a solution that the judge would not allow, and what is said of each.
#pragma once

#include <set>

#include "core/problem.hpp"

namespace puzzlelab::engine {

Note leniency_note(const std::string& id);
Note other_standard_note(int year);

/// People test with "input.txt", "res/4013.txt" and so on, and leave that in. These are relative
/// paths, and there are none if the source names no such file.
std::set<std::string> data_files_in(std::string_view source);

}  // namespace puzzlelab::engine
