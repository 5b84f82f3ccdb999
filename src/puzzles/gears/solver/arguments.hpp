// What both solvers demand of their arguments.
#pragma once

#include <puzzlelab/gears.hpp>

#include <stdexcept>

namespace puzzlelab::gears {

inline void require_row(std::span<const Gear> gears) {
    if (gears.empty() || gears.size() > max_gears) {
        throw std::invalid_argument("a row has 1 to 10,000,000 gears");
    }
}

inline void require_move(Move move, int gear_count) {
    if (move.gear < 1 || move.gear > gear_count) throw std::invalid_argument("no such gear");
    // One comparison, because a branch on the sign would be a coin toss.
    if (((static_cast<unsigned>(move.direction) + 1) & ~2U) != 0) {
        throw std::invalid_argument("a direction is 1 or -1");
    }
}

}  // namespace puzzlelab::gears
