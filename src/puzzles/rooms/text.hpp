// Reads and writes walks.
#pragma once

#include <puzzlelab/rooms.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/problem.hpp"

namespace puzzlelab::rooms {

using Walk = std::vector<Arrow>;

/// The judge's limit. A walk there has at least one arrow.
inline constexpr int judge_max_arrows = 100'000;

/// Hears a walk piece by piece, each while it is still in the cache.
using Listener = std::function<void(std::span<const Arrow>)>;

/// Both throw InputError. The first returns the number of arrows.
std::size_t read(std::string_view text, const Listener& listener, const Progress& progress);
Walk read(std::string_view text);

/// Of a text that `read` took, if it might have been meant otherwise.
std::optional<Text> doubt(std::string_view text);

/// The plain form.
std::string write(const Walk& walk);

}  // namespace puzzlelab::rooms
