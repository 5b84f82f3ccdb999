// Shrinks an input without reading it. A generator's input follows from its random draws, so fewer
// and lower draws give a simpler input, and whatever they are, the generator keeps it legal.
#pragma once

#include <cstdint>

#include "core/problem.hpp"

namespace puzzlelab::shrinking {

using Draws = std::vector<std::uint64_t>;

struct Drawn {
    std::string input;
    Draws draws;
};

/// Runs the generator on these draws, each capped at its range. Any further ones are 0 if `tail`
/// is, and otherwise low random ones that depend on it. Nothing if the generator fails.
using Replay = std::function<std::optional<Drawn>(const Draws& draws, int tail)>;

/// Returns the smallest input that still failed.
std::string shrink_draws(Drawn start, const Replay& replay, const StillFails& still_fails);

}  // namespace puzzlelab::shrinking
