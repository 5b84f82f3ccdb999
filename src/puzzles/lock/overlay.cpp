#include "puzzles/lock/overlay.hpp"

#include <climits>
#include <cstdlib>
#include <tuple>

namespace puzzlelab::lock {

Overlay::Cell Overlay::cell(int row, int column) const {
    const bool key_tooth = key.has_tooth(row - at.row, column - at.column);
    if (!lock.contains(row, column)) return key_tooth ? overhang : nothing;
    if (lock.has_tooth(row, column)) return key_tooth ? clash : lock_tooth;
    return key_tooth ? filled_hole : open_hole;
}

int Overlay::count(Cell kind) const {
    int count = 0;
    for (int row = 0; row < lock.side(); ++row) {
        for (int column = 0; column < lock.side(); ++column) {
            count += cell(row, column) == kind ? 1 : 0;
        }
    }
    return count;
}

Overlay nearest_miss(const Grid& key, const Grid& lock, int turns) {
    Overlay overlay{key.turned(turns), lock, {turns, 0, 0}};
    Placement best = overlay.at;
    std::tuple fewest(INT_MAX, 0, 0);
    for (int row = 1 - key.side(); row < lock.side(); ++row) {
        for (int column = 1 - key.side(); column < lock.side(); ++column) {
            overlay.at = {turns, row, column};
            const int open = overlay.count(Overlay::open_hole);
            const std::tuple cost(open + overlay.count(Overlay::clash), open,
                                  std::abs(row) + std::abs(column));
            if (cost < fewest) std::tie(fewest, best) = std::tie(cost, overlay.at);
        }
    }
    overlay.at = best;
    return overlay;
}

}  // namespace puzzlelab::lock
