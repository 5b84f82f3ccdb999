#include <set>

#include "puzzles/rooms/parts.hpp"
#include "puzzles/rooms/walks.hpp"

namespace puzzlelab::rooms {
namespace {

enum class Flaw { none, counts_revisits, one_way_lines, origin_not_marked, closing_line_forgotten };

/// How a solution deals with diagonals that cross.
enum class Crossings { by_half_steps, by_other_diagonal, not_at_all };

/// The usual solution, "a new line that ends on a known point closes a room", and ways to bend it.
struct Habits {
    Flaw flaw = Flaw::none;
    Crossings crossings = Crossings::by_half_steps;
    std::array<Point, directions> table = steps;
    std::function<Point(Point)> key = std::identity();  // By which a point is remembered.
};

int count_rooms(const Walk& walk, const Habits& habits) {
    const auto& [flaw, crossings, table, key] = habits;
    Point pen{0, 0};
    std::set<Point> points;
    std::set<std::pair<Point, Point>> lines;
    if (flaw != Flaw::origin_not_marked) points.insert(key(pen));
    int rooms = 0;

    for (std::size_t i = 0; i < 2 * walk.size();
         i += crossings == Crossings::by_half_steps ? 1 : 2) {
        const Point next = pen + table[walk[i / 2]];
        const bool is_new = flaw == Flaw::counts_revisits || !lines.contains({key(pen), key(next)});
        const bool closes = !points.insert(key(next)).second && is_new;
        const Point corner = key({pen.x, next.y});
        const Point other_corner = key({next.x, pen.y});
        const bool crosses =
            crossings == Crossings::by_other_diagonal && pen.x != next.x && pen.y != next.y &&
            (lines.contains({corner, other_corner}) || lines.contains({other_corner, corner}));
        rooms += static_cast<int>(closes) + static_cast<int>(crosses && is_new);
        if (!closes || flaw != Flaw::closing_line_forgotten) {
            lines.insert({key(pen), key(next)});
            if (flaw != Flaw::one_way_lines) lines.insert({key(next), key(pen)});
        }
        pen = next;
    }
    return rooms;
}

using Models = std::vector<Mistake::Model>;

Mistake::Model model(const Habits& habits) {
    return
        [=](const std::string& input) { return std::to_string(count_rooms(read(input), habits)); };
}

/// With each way to deal with crossings.
void add_models(Models& models, Habits habits) {
    using enum Crossings;
    for (const Crossings crossings : {by_half_steps, by_other_diagonal, not_at_all}) {
        habits.crossings = crossings;
        models.push_back(model(habits));
    }
}

Models models(Flaw flaw) {
    Models all;
    add_models(all, {flaw});
    return all;
}

/// Alone, or together with a second slip, which is then named too.
Models without_crossings() {
    using enum Flaw;
    Models all;
    for (const Flaw flaw :
         {none, counts_revisits, one_way_lines, origin_not_marked, closing_line_forgotten}) {
        all.push_back(model({flaw, Crossings::not_at_all}));
    }
    return all;
}

/// Which points share a key depends on how a solution lays its axes. Few walks show it, so a model
/// that missed crossings too would match on that alone.
Models with_keys(const std::vector<std::function<Point(Point)>>& keys) {
    Models all;
    for (int symmetry = 0; symmetry < symmetries; ++symmetry) {
        Habits habits;
        for (Arrow arrow = 0; arrow < directions; ++arrow)
            habits.table[arrow] = steps[in_symmetry({arrow}, symmetry)[0]];
        for (const auto& key : keys) {
            habits.key = key;
            for (const Crossings way : {Crossings::by_half_steps, Crossings::by_other_diagonal}) {
                habits.crossings = way;
                all.push_back(model(habits));
            }
        }
    }
    return all;
}

Point joined(Point point) {
    const std::uint64_t hash = std::hash<std::string>{}(fmt::format("{}{}", point.x, point.y));
    return {static_cast<int>(hash >> 32), static_cast<int>(hash)};
}

Models packed() {
    std::vector<std::function<Point(Point)>> keys;
    for (const int factor : {10, 31, 100, 1000})
        keys.emplace_back([factor](Point point) { return Point{point.x * factor + point.y, 0}; });
    return with_keys(keys);
}

Mistake wrong_direction(Arrow arrow) {
    Mistake mistake{
        "wrong-direction",
        say("Arrow {} moves the wrong way.", "방향 {}의 이동이 잘못되었습니다.", arrow),
        say("Look at entry {} of the direction table. 0 is up, and the others follow clockwise.",
            "방향 배열의 {}번 값을 확인하세요. 0이 위쪽이고 나머지는 시계 방향 순서입니다.",
            arrow)};
    for (int i = 0; i < 9; ++i) {
        Habits habits;
        habits.table[arrow] = {i / 3 - 1, i % 3 - 1};
        if (habits.table != steps) add_models(mistake.models, habits);
    }
    return mistake;
}

}  // namespace

std::vector<Mistake> mistakes() {
    std::vector<Mistake> all{
        {"ignores-crossings",
         say("Rooms closed by two diagonals that cross in the middle of a cell are missed.",
             "두 대각선이 칸 한가운데에서 교차하며 생기는 방을 놓칩니다."),
         say("Walk each arrow as two half steps, so that the crossing is a point.",
             "한 방향을 두 칸씩 이동하면 교차점도 하나의 점이 됩니다."),
         without_crossings()},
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
         models(Flaw::closing_line_forgotten)},
        {"joined-coordinates",
         say("x and y are joined with nothing between them, so (1, 12) and (11, 2) are one point.",
             "x와 y를 구분자 없이 이어 붙여서 (1, 12)와 (11, 2)가 같은 점이 됩니다."),
         say("Put a comma between them, or use a pair as the key.",
             "사이에 쉼표를 넣거나 (x, y) 쌍을 키로 쓰세요."),
         with_keys({joined})},
        {"packed-coordinates",
         say("x and y are packed into one number too tightly, so two points get the same key.",
             "x와 y를 너무 작은 수를 곱해서 합치는 바람에 서로 다른 점의 키가 같아집니다."),
         say("Use a pair as the key, or x * 1,000,000 + y in 64 bits.",
             "(x, y) 쌍을 키로 쓰거나 64비트 정수로 x * 1,000,000 + y를 쓰세요."),
         packed()}};
    for (Arrow arrow = 0; arrow < directions; ++arrow) all.push_back(wrong_direction(arrow));
    return all;
}

}  // namespace puzzlelab::rooms
