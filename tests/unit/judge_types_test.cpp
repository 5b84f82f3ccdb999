#include <gtest/gtest.h>

#include <puzzlelab/gears.hpp>
#include <puzzlelab/lock.hpp>
#include <puzzlelab/rooms.hpp>

namespace puzzlelab {
namespace {

TEST(JudgeTypes, Rooms) {
    EXPECT_EQ(rooms::solve(std::vector<int>{1, 4, 7}).rooms, 1);
    EXPECT_EQ(rooms::solve({}).rooms, 0);
    EXPECT_THROW(rooms::solve(std::vector<int>{256}), std::invalid_argument);
    EXPECT_THROW(rooms::solve(std::vector<int>{-1}), std::invalid_argument);
}

TEST(JudgeTypes, Lock) {
    using Rows = std::vector<std::vector<int>>;
    EXPECT_TRUE(lock::solve(Rows{{1}}, Rows{{1, 1}, {1, 0}}));
    EXPECT_FALSE(lock::solve(Rows{{0}}, Rows{{1, 1}, {1, 0}}));
    EXPECT_THROW(lock::solve(Rows{{2}}, Rows{{1}}), std::invalid_argument);
}

TEST(JudgeTypes, Gears) {
    const std::vector<std::string> rows{"10101111", "01111101", "11001110", "00000010"};
    EXPECT_EQ(gears::score(gears::solve(rows, {{3, -1}, {1, 1}}).gears), 7);
    EXPECT_THROW(gears::solve(std::vector<std::string>{"1010111"}, {}), std::invalid_argument);
}

}  // namespace
}  // namespace puzzlelab
