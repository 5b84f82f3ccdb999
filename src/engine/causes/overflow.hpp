// Numbers that do not fit, where no sanitizer can say so.
#pragma once

#include "engine/causes/failed.hpp"

namespace puzzlelab::engine {

/// From the first number that is wrong: the right one cut to 32 bits, or in JavaScript past 2^53.
std::vector<Note> note_overflow(const Failed& failed);

/// In Java: an `int` that, as a `long`, gives the right answer.
std::vector<Clue> find_narrow_ints(const Failed& failed);

}  // namespace puzzlelab::engine
