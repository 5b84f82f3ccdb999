// The rules: try every turn at every offset. O((M + N)^2 N^2).
#include <puzzlelab/lock.hpp>

namespace puzzlelab::lock {
namespace {

bool opens(const Grid& turned_key, const Grid& lock, int top, int left) {
    for (int row = 0; row < lock.side(); ++row) {
        for (int column = 0; column < lock.side(); ++column) {
            // Two teeth clash; two holes leave the lock's hole open.
            if (lock.has_tooth(row, column) == turned_key.has_tooth(row - top, column - left)) {
                return false;
            }
        }
    }
    return true;
}

}  // namespace

bool fits(const Grid& key, const Grid& lock, Placement placement) {
    // Everything further out is equally clear of the lock, and could overflow.
    const auto near = [&](int offset) { return offset < -key.side() ? -key.side() : offset; };
    return opens(key.turned(placement.turns), lock, near(placement.row), near(placement.column));
}

std::optional<Placement> solve_naive(const Grid& key, const Grid& lock) {
    for (int turns = 0; turns < 4; ++turns) {
        const Grid turned_key = key.turned(turns);
        for (int row = lock.side(); row > -key.side(); --row) {
            for (int column = lock.side(); column > -key.side(); --column) {
                if (opens(turned_key, lock, row, column)) return Placement{turns, row, column};
            }
        }
    }
    return std::nullopt;
}

}  // namespace puzzlelab::lock
