#pragma once

#include "editing/tokens.hpp"

namespace puzzlelab::editing {

/// How a word is used, as far as its neighbours tell. Only words of one use can stand for each
/// other.
enum class Use { other, value, container, member, function };

Use use_of(const Code& code, int index);

/// Other names that might have been meant, likeliest first: `j` for `i`, `dy` for `dx`.
std::vector<std::string_view> rivals_of(const Code& code, int index);

}  // namespace puzzlelab::editing
