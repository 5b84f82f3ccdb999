// A turned key laid over a lock, judged cell by cell.
#pragma once

#include <puzzlelab/lock.hpp>

namespace puzzlelab::lock {

struct Overlay {
    enum Cell { nothing, lock_tooth, filled_hole, open_hole, clash, overhang };

    Grid key;  ///< Already turned.
    Grid lock;
    Placement at;

    /// In the lock's rows and columns, which go on outside it.
    [[nodiscard]] Cell cell(int row, int column) const;
    [[nodiscard]] int count(Cell kind) const;
};

/// The offset of this turn with the fewest faults, then the most holes filled.
Overlay nearest_miss(const Grid& key, const Grid& lock, int turns);

}  // namespace puzzlelab::lock
