#include <algorithm>
#include <cmath>

#include "puzzles/rooms/label_spot.hpp"
#include "puzzles/rooms/look.hpp"
#include "puzzles/rooms/parts.hpp"

namespace puzzlelab::rooms {
namespace {

/// What one arrow did. Points are in half steps.
struct Event {
    Arrow arrow;
    Point from;
    Plan::HalfStep to_middle;
    Plan::HalfStep to_end;

    [[nodiscard]] Point middle() const { return from + steps[arrow]; }
    [[nodiscard]] Point to() const { return middle() + steps[arrow]; }
};

Text caption_of(const Event& event, std::size_t index, int rooms_before) {
    const Text arrow =
        say("arrows[{}] = {}, {} to ({}, {}): ", "arrows[{}] = {}, {} 방향, ({}, {}) 도착: ", index,
            event.arrow, name_of(event.arrow), event.to().x / 2, event.to().y / 2);
    const int first = rooms_before + 1;
    if (!event.to_end.new_line) {
        return arrow + say("a retraced line, so nothing new.", "이미 그린 선이라 그대로입니다.");
    }
    if (event.to_middle.room && event.to_end.room) {
        return arrow + say("a mid-cell crossing closes room {}, and a known point room {}.",
                           "교차점에서 {}번 방, 방문한 점에서 {}번 방.", first, first + 1);
    }
    if (event.to_middle.room) {
        return arrow +
               say("a mid-cell crossing closes room {}.", "교차점에서 {}번 방 완성.", first);
    }
    if (event.to_end.room) {
        return arrow + say("a known point closes room {}.", "방문한 점에서 {}번 방 완성.", first);
    }
    return arrow + say("a new point.", "새로운 점입니다.");
}

class Illustrator {
public:
    explicit Illustrator(const Walk& walk)
        : picture_(say("Rooms", "방의 개수"), say("room", "방")), count_(solve(walk)) {
        Plan plan;
        for (const Arrow arrow : walk) {
            const Point from = plan.pen();
            events_.push_back({arrow, from, plan.advance(arrow), plan.advance(arrow)});
            low_ = {std::min(low_.x, plan.pen().x), std::min(low_.y, plan.pen().y)};
            high_ = {std::max(high_.x, plan.pen().x), std::max(high_.y, plan.pen().y)};
        }
        final_rooms_ = plan.final_rooms();
        const int cells = std::max(high_.x - low_.x, high_.y - low_.y) / 2;
        fits_view_ = cells <= 20;
        rows_per_half_step_ = cells <= 7 ? 2 : cells <= 24 ? 1 : 0;
    }

    Picture draw() && {
        begin(say("The pen starts at the ring.", "동그라미에서 시작합니다."), {0, 0});
        draw_paper();
        for (const Event& event : events_) draw_arrow(event);
        begin(say("{0} = {1} - {2} + 1 + {3}.",
                  "방은 {4}개입니다: 선 {5}개 - 점 {6}개 + 1 + 교차점 {7}개.",
                  counted(count_.rooms, "room"), counted(count_.lines, "line"),
                  counted(count_.points, "point"), counted(count_.crossings, "crossing"),
                  count_.rooms, count_.lines, count_.points, count_.crossings),
              events_.empty() ? Point{0, 0} : events_.back().to(), true);
        return std::move(picture_);
    }

private:
    void begin(Text caption, Point pen, bool is_key = false) {
        picture_.begin({std::move(caption), is_key, {spot_of(pen)}});
    }

    void put(Role role, double x, double y, std::string_view text) {
        if (rows_per_half_step_ == 0) return;
        const Spot cell{static_cast<int>(std::lround(x * 2 * rows_per_half_step_)),
                        static_cast<int>(std::lround(-y * rows_per_half_step_))};
        picture_.keep(role, Glyphs{cell, verbatim(text), true});
    }

    void draw_paper() {
        for (int x = low_.x; fits_view_ && x <= high_.x; x += 2) {
            for (int y = low_.y; y <= high_.y; y += 2) {
                picture_.keep(Role::faint, Circle{spot_of({x, y}), 2});
            }
        }
        picture_.keep(Role::hollow, Circle{{0, 0}, 7});
        put(Role::accent, 0, 0, "@");
    }

    void draw_arrow(const Event& event) {
        begin(caption_of(event, &event - events_.data(), rooms_), event.to());
        Line line{{spot_of(event.from), spot_of(event.to())}};
        if (!event.to_end.new_line) return picture_.draw(Role::accent, std::move(line));

        picture_.keep(Role::trail, std::move(line));
        type_line(event);
        if (event.to_middle.room) {
            picture_.keep(Role::bad, Circle{spot_of(event.middle()), 3});
            put(Role::bad, event.middle().x, event.middle().y, "X");
            draw_room(event.to_middle);
        }
        if (event.to_end.room) draw_room(event.to_end);
    }

    void type_line(const Event& event) {
        constexpr std::string_view strokes = "|/-\\";
        const Point step = steps[event.arrow];
        const int cells = 2 * rows_per_half_step_ * (step.y == 0 ? 2 : 1);
        for (int i = 1; i < cells; ++i) {
            const double along = 2.0 * i / cells;
            put(Role::ink, event.from.x + along * step.x, event.from.y + along * step.y,
                strokes.substr(event.arrow % 4, 1));
        }
        if (event.to() != Point{0, 0}) put(Role::ink, event.to().x, event.to().y, "o");
    }

    /// Never that of the room it was cut from, and as unlike its neighbours as can be. Rooms that
    /// stand alone leave the last tint for one that may later enclose them all.
    [[nodiscard]] Role tint_for(const Plan::HalfStep& closing) const {
        std::array choices{Role::tint1, Role::tint2, Role::tint3, Role::tint4};
        std::rotate(choices.begin(), choices.begin() + rooms_ % 3, choices.end() - 1);
        return std::ranges::min(choices, {}, [&](Role tint) {
            const auto has_it = [&](int room) {
                return room > 0 && room <= rooms_ && tints_[room - 1] == tint;
            };
            return std::pair(has_it(closing.split),
                             std::ranges::count_if(closing.neighbours, has_it));
        });
    }

    void draw_room(const Plan::HalfStep& closing) {
        picture_.mark();
        tints_.push_back(tint_for(closing));
        Polygon polygon;
        for (const Point corner : *closing.room) polygon.corners.push_back(spot_of(corner));
        picture_.keep(tints_.back(), std::move(polygon));

        // The number goes where the room will still be after every later split.
        const auto [x, y, clearance] = label_spot(final_rooms_[rooms_]);
        const std::string number = std::to_string(++rooms_);
        const int size = std::min(20, static_cast<int>(clearance * half_step * 4 /
                                                       static_cast<double>(2 + number.size())));
        const Spot centre{static_cast<int>(std::lround(x * half_step)),
                          static_cast<int>(std::lround(-y * half_step))};
        picture_.focus_on(centre);
        picture_.keep(Role::ink, Label{centre, verbatim(number), size});
        if (rows_per_half_step_ > 1 && number.size() <= 2) put(Role::good, x, y, number);
    }

    Picture picture_;
    Count count_;
    std::vector<Event> events_;
    std::vector<Border> final_rooms_;
    std::vector<Role> tints_;
    Point low_{0, 0};
    Point high_{0, 0};
    bool fits_view_;
    int rows_per_half_step_;  // In the terminal; 0 when the drawing is too large for it.
    int rooms_ = 0;
};

}  // namespace

Picture explain(std::string_view text) {
    const Walk walk = read(text);
    if (walk.size() > judge_max_arrows) {
        too_large_to_draw(say("{} arrows", "방향 {}개", grouped(judge_max_arrows)));
    }
    return Illustrator(walk).draw();
}

}  // namespace puzzlelab::rooms
