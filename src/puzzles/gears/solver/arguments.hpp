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

/// Gathers the faults without a branch, so that the compiler can check many moves at once.
inline void require_moves(std::span<const Move> moves, int gear_count) {
    unsigned bad_gears = 0;
    unsigned bad_directions = 0;
    for (const Move& move : moves) {
        bad_gears |=
            static_cast<unsigned>(move.gear < 1) | static_cast<unsigned>(move.gear > gear_count);
        bad_directions |= (static_cast<unsigned>(move.direction) + 1) & ~2U;
    }
    if (bad_gears != 0) throw std::invalid_argument("no such gear");
    if (bad_directions != 0) throw std::invalid_argument("a direction is 1 or -1");
}

}  // namespace puzzlelab::gears
