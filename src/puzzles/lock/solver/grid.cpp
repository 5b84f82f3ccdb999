#include <puzzlelab/lock.hpp>

#include <algorithm>
#include <stdexcept>

namespace puzzlelab::lock {
namespace {

std::vector<std::uint8_t> flatten(const std::vector<std::vector<int>>& rows) {
    std::vector<std::uint8_t> cells;
    for (const std::vector<int>& row : rows) {
        if (row.size() != rows.size()) throw std::invalid_argument("a grid is square");
        for (const int cell : row) {
            if (cell != 0 && cell != 1) throw std::invalid_argument("a cell is 0 or 1");
            cells.push_back(static_cast<std::uint8_t>(cell));
        }
    }
    return cells;
}

}  // namespace

Grid::Grid(const std::vector<std::vector<int>>& rows)
    : Grid(static_cast<int>(rows.size()), flatten(rows)) {}

Grid::Grid(int side, std::vector<std::uint8_t> cells) : side_(side), cells_(std::move(cells)) {
    if (side < 1 || side > max_side) throw std::invalid_argument("a side is 1 to 10,000");
    if (cells_.size() != index(side, 0)) throw std::invalid_argument("a grid is square");
    std::uint8_t bits = 0;
    for (const std::uint8_t cell : cells_) bits |= cell;
    if (bits > 1) throw std::invalid_argument("a cell is 0 or 1");
}

void Grid::set(int row, int column, bool tooth) {
    if (!contains(row, column)) throw std::invalid_argument("no such cell");
    cells_[index(row, column)] = tooth ? 1 : 0;
}

Grid Grid::turned(int turns) const {
    // A turn reads down columns; a narrow band of them stays in the cache.
    constexpr int band = 64;

    Grid result = *this;
    if ((turns & 1) != 0) {
        for (int left = 0; left < side_; left += band) {
            const int right = std::min(left + band, side_);
            for (int row = 0; row < side_; ++row) {
                for (int column = left; column < right; ++column) {
                    result.cells_[index(row, column)] = cells_[index(side_ - 1 - column, row)];
                }
            }
        }
    }
    if ((turns & 2) != 0) std::ranges::reverse(result.cells_);
    return result;
}

}  // namespace puzzlelab::lock
