#include "puzzles/rooms/plan.hpp"

#include "puzzles/rooms/walks.hpp"

namespace puzzlelab::rooms {

std::int64_t twice_area(const Border& border) {
    std::int64_t sum = 0;
    Point from = border.back();
    for (const Point to : border) {
        sum += std::int64_t{from.x} * to.y - std::int64_t{to.x} * from.y;
        from = to;
    }
    return sum;
}

Plan::HalfStep Plan::advance(Arrow arrow) {
    const Side forth{pen_, arrow};
    const Side back{pen_ + steps[arrow], opposite(arrow)};
    pen_ = back.from;
    const Junction& start = junctions_[forth.from];
    if ((start.arrows >> arrow & 1) != 0) return {};

    const int around = start.arrows == 0 ? 0 : start.room[clockwise_of(forth).arrow];
    const bool closes = junctions_.contains(back.from);
    for (const Side side : {forth, back}) {
        junctions_[side.from].arrows |= 1U << side.arrow;
        junctions_[side.from].room[side.arrow] = around;
    }
    if (!closes) return {.new_line = true};

    const std::vector<Side> sides = newly_enclosed(forth, back);
    ++rooms_;
    for (const Side side : sides) junctions_[side.from].room[side.arrow] = rooms_;
    HalfStep step{true, corners_of(sides), around};
    for (const Side side : sides)
        step.neighbours.push_back(
            junctions_[side.from + steps[side.arrow]].room[opposite(side.arrow)]);
    return step;
}

Plan::Side Plan::clockwise_of(Side side) const {
    const unsigned arrows = junctions_.at(side.from).arrows;
    do {
        side.arrow = (side.arrow + 1) % directions;
    } while ((arrows >> side.arrow & 1) == 0);
    return side;
}

/// The sharpest left turn keeps the same face on the left.
Plan::Side Plan::next(Side side) const {
    return clockwise_of({side.from + steps[side.arrow], opposite(side.arrow)});
}

std::vector<Plan::Side> Plan::trace(Side start) const {
    std::vector<Side> sides{start};
    for (Side side = next(start); side != start; side = next(side)) sides.push_back(side);
    return sides;
}

/// Walks both faces in step, so the longer border is followed no further than the shorter.
std::vector<Plan::Side> Plan::newly_enclosed(Side one, Side other) const {
    Side on_one = next(one);
    Side on_other = next(other);
    while (on_one != one && on_other != other) {
        on_one = next(on_one);
        on_other = next(on_other);
    }
    if (on_one != one) std::swap(one, other);
    std::vector<Side> shorter = trace(one);
    const bool is_outside = twice_area(corners_of(shorter)) < 0;
    return is_outside ? trace(other) : shorter;
}

Border Plan::corners_of(const std::vector<Side>& sides) {
    Border corners;
    Arrow before = sides.back().arrow;
    for (const Side side : sides) {
        if (side.arrow != before) corners.push_back(side.from);
        before = side.arrow;
    }
    return corners;
}

std::vector<Border> Plan::final_rooms() const {
    std::vector<Border> borders(rooms_);
    for (const auto& [point, junction] : junctions_) {
        for (Arrow arrow = 0; arrow < directions; ++arrow) {
            const int room = junction.room[arrow];
            if (room > 0 && borders[room - 1].empty()) {
                borders[room - 1] = corners_of(trace({point, arrow}));
            }
        }
    }
    return borders;
}

}  // namespace puzzlelab::rooms
