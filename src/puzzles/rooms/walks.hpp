// Small tools for building and changing walks.
#pragma once

#include <algorithm>

#include "puzzles/rooms/text.hpp"

namespace puzzlelab::rooms {

inline Arrow opposite(Arrow arrow) {
    return arrow ^ 4;
}

/// A shortest walk that moves the pen by `offset`.
inline Walk straight_to(Point offset) {
    Walk walk;
    while (offset != Point{0, 0}) {
        const Point step{std::clamp(offset.x, -1, 1), std::clamp(offset.y, -1, 1)};
        walk.push_back(static_cast<Arrow>(std::ranges::find(steps, step) - steps.begin()));
        offset = offset - step;
    }
    return walk;
}

inline constexpr int symmetries = 8;

/// The same drawing turned by quarters (0 to 3), or mirrored and turned (4 to 7).
inline Walk in_symmetry(Walk walk, int symmetry) {
    for (Arrow& arrow : walk) arrow = ((symmetry < 4 ? arrow : -arrow) + 2 * symmetry) & 7;
    return walk;
}

/// Numbers all walks from 1, shorter ones first.
inline Walk nth_walk(int number) {
    Walk walk;
    for (; number > 0; number = (number - 1) / directions) {
        walk.insert(walk.begin(), (number - 1) % directions);
    }
    return walk;
}

/// How many walks have 1 to `length` arrows.
constexpr int walks_up_to(int length) {
    return length == 0 ? 0 : directions * (1 + walks_up_to(length - 1));
}

}  // namespace puzzlelab::rooms
