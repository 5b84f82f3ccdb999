// Small tools for building grids.
#pragma once

#include <puzzlelab/lock.hpp>

#include <algorithm>

namespace puzzlelab::lock {

/// Asks `has_tooth(row, column)` about each cell, in reading order.
template <class HasTooth>
Grid make_grid(int side, HasTooth has_tooth) {
    std::vector<std::uint8_t> cells;
    for (int row = 0; row < side; ++row) {
        for (int column = 0; column < side; ++column) {
            cells.push_back(has_tooth(row, column) ? 1 : 0);
        }
    }
    return {side, std::move(cells)};
}

inline Grid mirrored(const Grid& grid) {
    return make_grid(grid.side(), [&](int row, int column) { return grid.has_tooth(column, row); });
}

inline bool has_holes(const Grid& grid) {
    return std::ranges::count(grid.cells(), 0) > 0;
}

}  // namespace puzzlelab::lock
