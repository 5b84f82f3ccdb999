// Shrinks an input of unknown format by editing it. Most edits break the format, so a validator
// must stand behind `still_fails`. Dropping things alone almost never passes one: the number that
// counts them has to go down too.
#pragma once

#include "core/problem.hpp"
#include "shrinking/tree.hpp"

namespace puzzlelab::shrinking {

void shrink_by_edits(Syntax syntax, const std::string& input, const StillFails& still_fails);

}  // namespace puzzlelab::shrinking
