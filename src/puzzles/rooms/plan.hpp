// The drawing as a planar graph that grows half a line at a time, and the polygon of each room.
//
// A closing line splits a face in two. Only the part with the shorter border is traced and gets the
// new number; it lies on top of the old room, which keeps the rest. That holds all polygons
// together to O(N log N) corners, however often a large room is split.
#pragma once

#include <puzzlelab/rooms.hpp>

#include <map>
#include <optional>
#include <vector>

namespace puzzlelab::rooms {

/// In half steps, so that the middle of a cell is a point.
using Border = std::vector<Point>;

class Plan {
public:
    struct HalfStep {
        bool new_line = false;
        std::optional<Border> room;   ///< The room that it closed, anticlockwise.
        int split = 0;                ///< The room that this one was part of; 0 is outside.
        std::vector<int> neighbours;  ///< For each side of it, the room beyond.
    };

    HalfStep advance(Arrow arrow);

    [[nodiscard]] Point pen() const { return pen_; }

    /// What is left of each room, in the order of their numbers.
    [[nodiscard]] std::vector<Border> final_rooms() const;

private:
    /// One side of a half line: the left, seen along the arrow.
    struct Side {
        Point from;
        Arrow arrow;
        bool operator==(const Side&) const = default;
    };

    struct Junction {
        unsigned arrows = 0;
        std::array<int, directions> room{};  // On the left of each; 0 is outside.
    };

    [[nodiscard]] Side clockwise_of(Side side) const;
    [[nodiscard]] Side next(Side side) const;
    [[nodiscard]] std::vector<Side> trace(Side start) const;
    [[nodiscard]] std::vector<Side> newly_enclosed(Side one, Side other) const;
    static Border corners_of(const std::vector<Side>& sides);

    Point pen_{0, 0};
    std::map<Point, Junction> junctions_{{pen_, {}}};
    int rooms_ = 0;
};

/// Positive when the border runs anticlockwise.
std::int64_t twice_area(const Border& border);

}  // namespace puzzlelab::rooms
