// Reads and writes walks.
#pragma once

#include <puzzlelab/rooms.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace puzzlelab::rooms {

using Walk = std::vector<Arrow>;

/// The judge's limit. A walk there has at least one arrow.
inline constexpr int judge_max_arrows = 100'000;

/// Throws InputError.
Walk read(std::string_view text);

/// The plain form.
std::string write(const Walk& walk);

}  // namespace puzzlelab::rooms
