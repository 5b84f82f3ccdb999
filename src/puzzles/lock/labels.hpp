// The names `key` and `lock` outrank the order of two pasted grids.
#pragma once

#include <string_view>

#include "reading/scanner.hpp"

namespace puzzlelab::lock {

/// Whether the last names in the text stand together as `lock, key`, as in a table's header.
bool header_puts_lock_first(std::string_view text);

/// Judges by the text before the first grid and between the two. Throws InputError if both have
/// the same name.
bool labels_put_lock_first(const Scanner& input, std::string_view before, std::string_view between);

}  // namespace puzzlelab::lock
