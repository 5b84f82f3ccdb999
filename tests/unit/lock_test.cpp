#include <puzzlelab/lock.hpp>

#include <climits>
#include <random>

#include "property.hpp"

namespace puzzlelab::lock {
namespace {

std::vector<Grid> every_grid(int side) {
    std::vector<Grid> grids;
    for (int bits = 0; bits < 1 << side * side; ++bits) {
        std::vector<std::uint8_t> cells(static_cast<std::size_t>(side) * side);
        for (std::size_t i = 0; i < cells.size(); ++i) cells[i] = bits >> i & 1;
        grids.emplace_back(side, cells);
    }
    return grids;
}

Grid random_grid(std::mt19937& random, int side, unsigned percent) {
    std::vector<std::uint8_t> cells(static_cast<std::size_t>(side) * side);
    for (std::uint8_t& cell : cells) cell = random() % 100 < percent ? 1 : 0;
    return {side, cells};
}

TEST(Lock, SolvesTheJudgesExample) {
    const Grid key({{0, 0, 0}, {1, 0, 0}, {0, 1, 1}});
    const Grid lock({{1, 1, 1}, {1, 1, 0}, {1, 0, 1}});
    EXPECT_EQ(solve(key, lock), (Placement{1, 1, 1}));
    EXPECT_TRUE(fits(key, lock, {1, 1, 1}));
    EXPECT_FALSE(fits(key, lock, {0, 1, 1}));
    EXPECT_FALSE(fits(key, lock, {1, INT_MIN, INT_MAX}));
}

TEST(Lock, TurnsClockwise) {
    EXPECT_EQ(Grid({{1, 1}, {0, 0}}).turned(1), Grid({{0, 1}, {0, 1}}));
    EXPECT_EQ(Grid({{1, 1}, {0, 0}}).turned(-1), Grid({{1, 0}, {1, 0}}));
    std::mt19937 random(1);
    const Grid wide = random_grid(random, 131, 50);
    const Grid turned = wide.turned(1);
    for (int row = 0; row < 131; ++row) {
        for (int column = 0; column < 131; ++column) {
            ASSERT_EQ(turned.has_tooth(column, 130 - row), wide.has_tooth(row, column));
        }
    }
}

TEST(Lock, FastEqualsNaiveOnEveryGridUpToThree) {
    std::vector<Grid> grids;
    for (const int side : {1, 2, 3}) {
        for (const Grid& grid : every_grid(side)) grids.push_back(grid);
    }
    for (const Grid& key : grids) {
        for (const Grid& lock : grids) ASSERT_EQ(solve(key, lock), solve_naive(key, lock));
    }
}

TEST(Lock, FastEqualsNaiveOnPlantedFitsAndNearMisses) {
    expect_property([] {
        std::mt19937 random(any_in(0, 1 << 30));
        const Grid key = random_grid(random, any_in(1, 70), any_in(0, 100));
        Grid lock = random_grid(random, any_in(1, 30), 100);
        const Grid turned = key.turned(any_in(0, 3));
        const int top = any_in(-key.side(), lock.side());
        const int left = any_in(-key.side(), lock.side());
        for (int row = 0; row < lock.side(); ++row) {
            for (int column = 0; column < lock.side(); ++column) {
                lock.set(row, column, !turned.has_tooth(row - top, column - left));
            }
        }
        const auto placement = solve(key, lock);
        RC_ASSERT(placement.has_value());
        RC_ASSERT(fits(key, lock, *placement));
        RC_ASSERT(placement == solve_naive(key, lock));

        const int row = any_in(0, lock.side() - 1);
        const int column = any_in(0, lock.side() - 1);
        lock.set(row, column, !lock.has_tooth(row, column));
        RC_ASSERT(solve(key, lock) == solve_naive(key, lock));
    });
}

TEST(Lock, RefusesInvalidGrids) {
    using Rows = std::vector<std::vector<int>>;
    for (const Rows& rows : {Rows{}, Rows{{0, 1}}, Rows{{0, 1}, {0}}, Rows{{256}}}) {
        EXPECT_THROW(Grid{rows}, std::invalid_argument);
    }
    EXPECT_THROW(Grid(1, {2}), std::invalid_argument);
    EXPECT_THROW(Grid(1, {0}).set(0, 1, true), std::invalid_argument);
}

}  // namespace
}  // namespace puzzlelab::lock
