// Two pasted grids are the key and then the lock, unless their labels plainly say otherwise.
#pragma once

#include <string_view>

#include "reading/scanner.hpp"

namespace puzzlelab::lock {

/// Judges by the text before the first grid and between the two. Throws InputError if that leaves
/// the order in doubt.
bool labels_put_lock_first(const Scanner& input, std::string_view before, std::string_view between);

}  // namespace puzzlelab::lock
