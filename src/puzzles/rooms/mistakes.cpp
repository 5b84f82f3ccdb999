#include <set>

#include "puzzles/rooms/parts.hpp"

namespace puzzlelab::rooms {
namespace {

enum class Flaw { none, counts_revisits, one_way_lines, origin_not_marked, closing_line_forgotten };

/// How a solution deals with diagonals that cross.
enum class Crossings { by_half_steps, by_other_diagonal, not_at_all };

/// The usual solution, "a new line that ends on a known point closes a room", with a flaw.
int count_rooms(const Walk& walk, Flaw flaw, Crossings crossings) {
    Point pen{0, 0};
    std::set<Point> points;
    std::set<std::pair<Point, Point>> lines;
    if (flaw != Flaw::origin_not_marked) points.insert(pen);
    int rooms = 0;

    const auto draw_to = [&](Point next) {
        const bool is_new = flaw == Flaw::counts_revisits || !lines.contains({pen, next});
        const bool closes = !points.insert(next).second && is_new;
        const Point corner{pen.x, next.y};
        const Point other_corner{next.x, pen.y};
        const bool crosses =
            crossings == Crossings::by_other_diagonal && pen.x != next.x && pen.y != next.y &&
            (lines.contains({corner, other_corner}) || lines.contains({other_corner, corner}));
        rooms += static_cast<int>(closes) + static_cast<int>(crosses && is_new);
        if (!closes || flaw != Flaw::closing_line_forgotten) {
            lines.insert({pen, next});
            if (flaw != Flaw::one_way_lines) lines.insert({next, pen});
        }
        pen = next;
    };
    for (const Arrow arrow : walk) {
        draw_to(pen + steps[arrow]);
        if (crossings == Crossings::by_half_steps) draw_to(pen + steps[arrow]);
    }
    return rooms;
}

Mistake::Model model(Flaw flaw, Crossings crossings) {
    return [=](const std::string& input) {
        return std::to_string(count_rooms(read(input), flaw, crossings));
    };
}

std::vector<Mistake::Model> models(Flaw flaw) {
    using enum Crossings;
    return {model(flaw, by_half_steps), model(flaw, by_other_diagonal), model(flaw, not_at_all)};
}

}  // namespace

std::vector<Mistake> mistakes() {
    return {{"ignores-crossings",
             say("Rooms closed by two diagonals that cross in the middle of a cell are missed.",
                 "두 대각선이 칸 한가운데에서 교차하며 생기는 방을 놓칩니다."),
             say("Walk each arrow as two half steps, so that the crossing is a point.",
                 "한 방향을 두 칸씩 이동하면 교차점도 하나의 점이 됩니다."),
             {model(Flaw::none, Crossings::not_at_all)}},
            {"counts-revisits",
             say("Every return to a known point counts as a room, even along an old line.",
                 "이미 그린 선을 따라가더라도 방문한 점에 닿기만 하면 방으로 셉니다."),
             say("Remember the lines too, and count only when the line is new.",
                 "선도 함께 기록하고, 처음 그리는 선일 때만 세세요."),
             models(Flaw::counts_revisits)},
            {"one-way-lines",
             say("A line is remembered in one direction only, so walking it back looks new.",
                 "선을 한 방향으로만 기록해서, 되돌아갈 때 새 선으로 착각합니다."),
             say("Store each line both ways: (a, b) and (b, a).",
                 "선을 (a, b)와 (b, a) 양방향으로 기록하세요."),
             models(Flaw::one_way_lines)},
            {"origin-not-marked",
             say("The start is not recorded until the pen returns to it.",
                 "시작점을 방문한 점으로 기록하지 않습니다."),
             say("Mark (0, 0) as visited before the first arrow.",
                 "이동을 시작하기 전에 (0, 0)을 방문 처리하세요."),
             models(Flaw::origin_not_marked)},
            {"closing-line-forgotten",
             say("The line that closes a room is not stored, so drawing it again counts again.",
                 "방을 완성한 선을 기록하지 않아서, 같은 선을 다시 그리면 또 셉니다."),
             say("Store every line, whether or not it closes a room.",
                 "방이 생기든 아니든 모든 선을 기록하세요."),
             models(Flaw::closing_line_forgotten)}};
}

}  // namespace puzzlelab::rooms
