// What both solvers demand of their arguments.
#pragma once

#include <puzzlelab/rooms.hpp>

#include <stdexcept>

namespace puzzlelab::rooms {

inline void require_walk(std::span<const Arrow> arrows) {
    if (arrows.size() > max_arrows) throw std::invalid_argument("more than 100,000,000 arrows");
    Arrow bits = 0;
    for (const Arrow arrow : arrows) bits |= arrow;
    if (bits >= directions) throw std::invalid_argument("an arrow is 0 to 7");
}

}  // namespace puzzlelab::rooms
