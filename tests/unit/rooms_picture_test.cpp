#include <algorithm>
#include <random>

#include "property.hpp"
#include "puzzles/rooms/label_spot.hpp"
#include "puzzles/rooms/parts.hpp"

namespace puzzlelab::rooms {
namespace {

Walk any_walk() {
    std::mt19937 random(any_in(0, 1 << 30));
    Walk walk;
    const int stride = any_in(1, 3);
    for (int strokes = any_in(0, 300); strokes > 0; --strokes) {
        walk.insert(walk.end(), 1 + random() % stride, random() % 8);
    }
    return walk;
}

TEST(RoomsPicture, HasAPolygonForEachRoomFromTheStepThatClosesIt) {
    expect_property([] {
        const Walk walk = any_walk();
        const Picture picture = explain(write(walk));
        for (const int step :
             {any_in(0, static_cast<int>(walk.size())), static_cast<int>(walk.size())}) {
            const auto polygons = std::ranges::count_if(picture.shapes(), [&](const Shape& shape) {
                return std::holds_alternative<Polygon>(shape.figure) && shape.shows_in(step);
            });
            RC_ASSERT(polygons == solve(std::span(walk).first(step)).rooms);
        }
    });
}

TEST(RoomsPicture, EveryRoomKeepsSomeAreaWithItsNumberInside) {
    expect_property([] {
        Plan plan;
        for (const Arrow arrow : any_walk()) {
            for (const Plan::HalfStep& half : {plan.advance(arrow), plan.advance(arrow)}) {
                if (half.room) RC_ASSERT(twice_area(*half.room) > 0);
            }
        }
        for (const Border& room : plan.final_rooms()) {
            RC_ASSERT(!room.empty());
            RC_ASSERT(twice_area(room) > 0);
            RC_ASSERT(label_spot(room).clearance > 0.1);
        }
    });
}

TEST(RoomsPicture, ARoomNeverHasTheColourOfTheOneItWasCutFrom) {
    expect_property([] {
        const Walk walk = any_walk();
        const Picture picture = explain(write(walk));
        std::vector<Role> tints{Role::ink};  // Outside.
        for (const Shape& shape : picture.shapes()) {
            if (std::holds_alternative<Polygon>(shape.figure)) tints.push_back(shape.role);
        }
        Plan plan;
        int room = 0;
        for (const Arrow arrow : walk) {
            for (const Plan::HalfStep& half : {plan.advance(arrow), plan.advance(arrow)}) {
                room += static_cast<int>(half.room.has_value());
                if (half.room) RC_ASSERT(tints[room] != tints[half.split]);
            }
        }
    });
}

TEST(RoomsPicture, ACrossedSquareIsFourTriangles) {
    Plan plan;
    for (const Arrow arrow : {0, 2, 4, 6, 1, 6, 3}) {
        plan.advance(arrow);
        plan.advance(arrow);
    }
    const std::vector<Border> rooms = plan.final_rooms();
    ASSERT_EQ(rooms.size(), 4U);
    for (const Border& room : rooms) {
        EXPECT_EQ(std::pair(room.size(), twice_area(room)), std::pair(3UL, 2L));
    }
}

}  // namespace
}  // namespace puzzlelab::rooms
