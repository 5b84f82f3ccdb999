// A new line that ends on a known point closes a room. Walking in half steps gives two crossing
// diagonals a point to meet in. O(N log N).
#include <puzzlelab/rooms.hpp>

#include <algorithm>
#include <set>
#include <utility>

#include "puzzles/rooms/solver/arguments.hpp"

namespace puzzlelab::rooms {

Count solve_naive(std::span<const Arrow> arrows) {
    require_walk(arrows);
    Point pen{0, 0};
    std::set<Point> points{pen};
    std::set<std::pair<Point, Point>> half_lines;
    Count count{.rooms = 0, .points = 1, .lines = 0, .crossings = 0};

    for (const Arrow arrow : arrows) {
        for (const bool arriving : {false, true}) {
            const Point next = pen + steps[arrow];
            const bool new_line = half_lines.insert(std::minmax(pen, next)).second;
            const bool new_point = points.insert(next).second;
            const bool closes = new_line && !new_point;
            if (closes) ++count.rooms;
            if (arriving && new_point) ++count.points;
            if (arriving && new_line) ++count.lines;
            if (!arriving && closes) ++count.crossings;
            pen = next;
        }
    }
    return count;
}

}  // namespace puzzlelab::rooms
