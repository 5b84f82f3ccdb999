// Puts what a compiler or a sanitizer says into a student's words.
#pragma once

#include "engine/check.hpp"

namespace puzzlelab::engine {

/// The few warnings of GCC, clang or javac that mean a bug.
std::vector<Clue> warnings_in(std::string_view log, const std::string& file);

/// The message of one of those.
Text unset_value();

/// Nothing if the sanitizer did not stop on a line of the user's.
std::vector<Clue> sanitizer_stop(const Crash& crash);

}  // namespace puzzlelab::engine
