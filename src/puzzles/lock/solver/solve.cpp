// A placement fits exactly when
//   (a) the key's block under the holes' bounding box has teeth just where the holes are, and
//   (b) the key has as many teeth over the lock as the lock has holes, so none outside that box.
// Sliding sums give (b) and a sliding hash gives (a) in O(1) a placement. A placement that passes
// both is confirmed cell by cell, so a collision costs time, never the answer. O(M^2 + N^2).
#include <puzzlelab/lock.hpp>

#include <algorithm>
#include <numeric>

#include "puzzles/lock/solver/window_hash.hpp"

namespace puzzlelab::lock {
namespace {

std::span<const std::uint8_t> row_of(const Grid& grid, int row) {
    return grid.cells().subspan(static_cast<std::size_t>(row) * grid.side(), grid.side());
}

/// The holes' bounding box, and the hash of the teeth that would fill it.
struct Holes {
    int count = 0;
    int top = 0;
    int left = 0;
    int height = 0;
    int width = 0;
    std::uint64_t hash = 0;
};

Holes find_holes(const Grid& lock) {
    Holes holes{.top = lock.side(), .left = lock.side()};
    int right = 0;
    for (int row = 0; row < lock.side(); ++row) {
        const auto cells = row_of(lock, row);
        const auto count = static_cast<int>(std::ranges::count(cells, 0));
        if (count == 0) continue;
        holes.count += count;
        holes.top = std::min(holes.top, row);
        holes.height = row - holes.top + 1;
        const auto first = std::find(cells.begin(), cells.end(), 0) - cells.begin();
        const auto past_last = cells.rend() - std::find(cells.rbegin(), cells.rend(), 0);
        holes.left = std::min(holes.left, static_cast<int>(first));
        right = std::max(right, static_cast<int>(past_last));
    }
    if (holes.count == 0) return holes;

    holes.width = right - holes.left;
    WindowHash hash(holes.height, holes.width, holes.width);
    std::vector<std::uint8_t> teeth(holes.width);
    for (int row = holes.top; row < holes.top + holes.height; ++row) {
        std::ranges::transform(row_of(lock, row).subspan(holes.left, holes.width), teeth.begin(),
                               [](std::uint8_t cell) { return cell ^ 1; });
        hash.slide(teeth, {});
    }
    holes.hash = hash.hashes().front();
    return holes;
}

/// Counts the key's teeth over the lock while the key moves up it.
class TeethOverLock {
public:
    TeethOverLock(const Grid& key, int lock_side)
        : key_(key),
          lock_side_(lock_side),
          in_column_(key.side()),
          before_column_(key.side() + 1) {}

    /// `top` may only fall from call to call.
    void move_to(int top) {
        while (end_row_ < clamp(lock_side_ - top)) add_row(end_row_++, 1);
        while (first_row_ < clamp(-top)) add_row(first_row_++, -1);
        std::partial_sum(in_column_.begin(), in_column_.end(), before_column_.begin() + 1);
    }

    [[nodiscard]] int at(int left) const {
        return before_column_[clamp(lock_side_ - left)] - before_column_[clamp(-left)];
    }

private:
    [[nodiscard]] int clamp(int index) const { return std::clamp(index, 0, key_.side()); }

    void add_row(int row, int sign) {
        const auto cells = row_of(key_, row);
        for (std::size_t i = 0; i < cells.size(); ++i) in_column_[i] += sign * cells[i];
    }

    const Grid& key_;
    int lock_side_;
    int first_row_ = 0;
    int end_row_ = 0;
    std::vector<int> in_column_;
    std::vector<int> before_column_;
};

/// Condition (a), exactly.
bool fills(const Grid& key, const Grid& lock, const Holes& holes, int top, int left) {
    for (int row = holes.top; row < holes.top + holes.height; ++row) {
        if (!std::ranges::equal(row_of(lock, row).subspan(holes.left, holes.width),
                                row_of(key, row - top).subspan(holes.left - left, holes.width),
                                std::not_equal_to{})) {
            return false;
        }
    }
    return true;
}

std::optional<Placement> slide(const Grid& key, int turns, const Grid& lock, const Holes& holes) {
    WindowHash windows(holes.height, holes.width, key.side());
    TeethOverLock teeth(key, lock.side());
    for (int bottom = 0; bottom < key.side(); ++bottom) {
        const int leaving = bottom - holes.height;
        windows.slide(row_of(key, bottom),
                      leaving < 0 ? std::span<const std::uint8_t>{} : row_of(key, leaving));
        if (leaving < -1) continue;

        const int top = holes.top - (leaving + 1);
        teeth.move_to(top);
        int left = holes.left;
        for (const std::uint64_t hash : windows.hashes()) {
            if (hash == holes.hash && teeth.at(left) == holes.count &&
                fills(key, lock, holes, top, left)) {
                return Placement{turns, top, left};
            }
            --left;
        }
    }
    return std::nullopt;
}

}  // namespace

std::optional<Placement> solve(const Grid& key, const Grid& lock,
                               const std::function<void(double)>& progress) {
    const Holes holes = find_holes(lock);
    if (holes.count == 0) return Placement{0, lock.side(), lock.side()};
    if (holes.height > key.side() || holes.width > key.side()) return std::nullopt;
    for (int turns = 0; turns < 4; ++turns) {
        if (progress) progress(turns / 4.0);
        if (const auto placement = slide(key.turned(turns), turns, lock, holes)) return placement;
    }
    return std::nullopt;
}

}  // namespace puzzlelab::lock
