#pragma once

#include "puzzles/rooms/plan.hpp"

namespace puzzlelab::rooms {

/// A place inside a room, in half steps, and its distance from the nearest line.
struct LabelSpot {
    double x;
    double y;
    double clearance;
};

/// The roomiest of a few candidates. A room's centre of mass may lie outside it, or on a line.
LabelSpot label_spot(const Border& border);

}  // namespace puzzlelab::rooms
