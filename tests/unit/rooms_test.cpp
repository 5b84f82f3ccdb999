#include <puzzlelab/rooms.hpp>

#include <random>

#include "property.hpp"

namespace puzzlelab::rooms {
namespace {

using Walk = std::vector<Arrow>;

TEST(Rooms, CountsWithEvidence) {
    EXPECT_EQ(solve({}), (Count{.rooms = 0, .points = 1, .lines = 0, .crossings = 0}));
    EXPECT_EQ(solve(Walk{0, 4}), (Count{.rooms = 0, .points = 2, .lines = 1, .crossings = 0}));
    EXPECT_EQ(solve(Walk{1, 4, 7}), (Count{.rooms = 1, .points = 4, .lines = 3, .crossings = 1}));
    EXPECT_EQ(solve(Walk{6, 6, 6, 4, 4, 4, 2, 2, 2, 0, 0, 0, 1, 6, 5, 5, 3, 6, 0}).rooms, 3);
}

TEST(Rooms, FastEqualsNaiveOnEveryWalkOfSixArrows) {
    for (int code = 0; code < 1 << 18; ++code) {
        Walk walk;
        for (int shift = 0; shift < 18; shift += 3) walk.push_back(code >> shift & 7);
        ASSERT_EQ(solve(walk), solve_naive(walk)) << code;
    }
}

TEST(Rooms, FastEqualsNaiveAcrossTilesPagesAndCanvases) {
    expect_property([] {
        std::mt19937 random(any_in(0, 1 << 30));
        Walk walk;
        for (int legs = any_in(1, 5); legs > 0; --legs) {
            walk.insert(walk.end(), any_in(0, 600), static_cast<Arrow>(any_in(0, 7)));
            for (int scribble = any_in(0, 400); scribble > 0; --scribble) {
                walk.push_back(random() % 8);
            }
        }
        RC_ASSERT(solve(walk) == solve_naive(walk));
    });
}

TEST(Rooms, RemembersWhatItDrewBeforeGoingFarAway) {
    for (int arrow = 0; arrow < directions; ++arrow) {
        for (int length = 220; length < 280; ++length) {
            Walk walk{1, 4, 7, 4};
            for (const int each : {arrow, (arrow + 4) % directions})
                walk.insert(walk.end(), length, static_cast<Arrow>(each));
            walk.insert(walk.end(), {1, 4, 7, 4});
            ASSERT_EQ(solve(walk), solve_naive(walk)) << arrow << " " << length;
        }
    }
}

TEST(Rooms, ClosesAHugeTriangleAndReportsProgress) {
    Walk walk;
    for (const Arrow arrow : {0, 2, 5}) walk.insert(walk.end(), 500'000, arrow);
    std::vector<double> shares;
    EXPECT_EQ(solve(walk, [&](double share) { shares.push_back(share); }),
              (Count{.rooms = 1, .points = 1'500'000, .lines = 1'500'000, .crossings = 0}));
    EXPECT_GT(shares.back(), 0.5);
}

TEST(Rooms, RefusesAnInvalidArrow) {
    EXPECT_THROW(solve(Walk{0, 8}), std::invalid_argument);
    EXPECT_THROW(solve_naive(Walk{0, 8}), std::invalid_argument);
}

}  // namespace
}  // namespace puzzlelab::rooms
