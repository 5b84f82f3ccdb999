// Lock: turn and slide a key until its teeth fill exactly the holes of a lock.
#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

namespace puzzlelab::lock {

inline constexpr int max_side = 10'000;

/// A square of teeth (1) and holes (0).
class Grid {
public:
    /// Throws std::invalid_argument unless `rows` is a square of 0s and 1s of side 1 to `max_side`.
    explicit Grid(const std::vector<std::vector<int>>& rows);

    /// The cells row after row. Throws as the other constructor does.
    Grid(int side, std::vector<std::uint8_t> cells);

    [[nodiscard]] int side() const { return side_; }
    [[nodiscard]] std::span<const std::uint8_t> cells() const { return cells_; }

    [[nodiscard]] bool contains(int row, int column) const {
        return row >= 0 && row < side_ && column >= 0 && column < side_;
    }

    /// There are no teeth outside the grid.
    [[nodiscard]] bool has_tooth(int row, int column) const {
        return contains(row, column) && cells_[index(row, column)] != 0;
    }

    /// Throws std::invalid_argument for a cell outside the grid.
    void set(int row, int column, bool tooth);

    /// A copy, turned clockwise by any number of quarter turns.
    [[nodiscard]] Grid turned(int turns) const;

    bool operator==(const Grid&) const = default;

private:
    [[nodiscard]] std::size_t index(int row, int column) const {
        return static_cast<std::size_t>(row) * side_ + column;
    }

    int side_;
    std::vector<std::uint8_t> cells_;
};

/// Turn the key clockwise `turns` times, then lay its top left cell on the lock's `row` and
/// `column`, which count from 0 and are negative when the key overhangs.
struct Placement {
    int turns;
    int row;
    int column;
    bool operator==(const Placement&) const = default;
};

/// Whether this placement opens the lock. O(M^2 + N^2) for sides M and N.
bool fits(const Grid& key, const Grid& lock, Placement placement);

/// The placement that opens the lock with the fewest turns, then the greatest row and column; for
/// a lock without holes that is {0, N, N}, clear of the lock. Expected O(M^2 + N^2).
/// `progress` hears the share done, from 0 to 1.
std::optional<Placement> solve(const Grid& key, const Grid& lock,
                               const std::function<void(double)>& progress = {});

/// For the judge's own type. A template, so that a braced list still means a Grid.
template <std::same_as<int> Int>
std::optional<Placement> solve(const std::vector<std::vector<Int>>& key,
                               const std::vector<std::vector<Int>>& lock) {
    return solve(Grid(key), Grid(lock));
}

/// The same as `solve`, straight from the rules, in O((M + N)^2 N^2).
std::optional<Placement> solve_naive(const Grid& key, const Grid& lock);

}  // namespace puzzlelab::lock
