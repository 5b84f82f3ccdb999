#include "shelf/shelf.hpp"

namespace puzzlelab::shelf::p87694 {

Facts facts() {
    return {
        .title = "the shorter way round some rectangles",
        .korean_title = "아이템 줍기",
        .level = 3,
        .idea = say(
            "Walk the outline with the land on your left, and take the shorter way round. A step is on it if land lies on just that side.",
            "땅을 왼쪽에 두고 테두리를 한 바퀴 돌아서 두 방향 중 짧은 쪽을 고릅니다. 그쪽에만 땅이 있는 변이 테두리입니다."),
        .cost = "O(perimeter)",
        .trap = say(
            "Two points of the outline may be a step apart with no edge between. With a grid of points, double the coordinates.",
            "테두리 위의 두 점이 한 칸 거리여도 이어져 있지 않을 수 있습니다. 격자로 푼다면 좌표를 두 배로 늘리세요."),
        .parameters = {"rectangle", "characterX", "characterY", "itemX", "itemY"},
        .examples = {"[[1,1,7,4],[3,2,5,5],[4,3,6,9],[2,6,8,8]] 1 3 7 8 -> 17",
                     "[[1,1,8,4],[2,2,4,9],[3,6,9,8],[6,3,7,7]] 9 7 6 1 -> 11",
                     "[[1,1,5,7]] 1 1 4 7 -> 9", "[[2,1,7,5],[6,4,10,10]] 3 1 7 10 -> 15",
                     "[[2,2,5,5],[1,3,6,4],[3,1,4,6]] 1 4 6 3 -> 10"}};
}

using Point = std::pair<int, int>;

/// Anticlockwise, from the leftmost corner.
std::vector<Point> outline_of(const Grid& rectangle) {
    const auto is_land = [&](int x, int y) {  // In half steps.
        return std::ranges::any_of(rectangle, [&](const Ints& r) {
            return 2 * r[0] < x && x < 2 * r[2] && 2 * r[1] < y && y < 2 * r[3];
        });
    };
    const Ints leftmost = std::ranges::min(rectangle);
    std::vector<Point> outline{{leftmost[0], leftmost[1]}};
    do {
        const auto [x, y] = outline.back();
        for (const auto& [dx, dy] : four_steps) {
            if (is_land(2 * x + dx - dy, 2 * y + dy + dx) &&
                !is_land(2 * x + dx + dy, 2 * y + dy - dx))
                outline.emplace_back(x + dx, y + dy);
        }
    } while (outline.back() != outline.front());
    outline.pop_back();
    return outline;
}

void limit_land(Bounds& in, Grid& rectangle) {
    const int count = len(rectangle);
    for (const int axis : {0, 1}) {
        Ints used;
        for (Ints& each : rectangle) {
            if (in.is_drawing())
                std::tie(each[axis], each[axis + 2]) =
                    Point(std::minmax(each[axis], each[axis + 2]));
            in.require(rectangle, each[axis] < each[axis + 2],
                       "the lower left corner must come first",
                       "왼쪽 아래 좌표가 먼저 와야 합니다");
            used.insert(used.end(), {each[axis], each[axis + 2]});
        }
        in.require(rectangle, are_distinct(used), "no two may share an x or a y",
                   "x나 y 좌표가 같은 직사각형이 있으면 안 됩니다");
    }
    Groups groups(count);
    int parts = count;
    for (int i = 0; i < count * count; ++i) {
        const Ints& a = rectangle[i / count];
        const Ints& b = rectangle[i % count];
        in.require(rectangle, a[0] >= b[0] || a[1] >= b[1] || b[2] >= a[2] || b[3] >= a[3],
                   "none may lie inside another", "다른 직사각형에 포함되면 안 됩니다");
        if (a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3])
            parts -= groups.join(i / count, i % count) ? 1 : 0;
    }
    in.require(rectangle, parts == 1, "they must make one shape", "지형은 하나로 이어져야 합니다");
}

void limits(Bounds& in, Grid& rectangle, int& characterX, int& characterY, int& itemX, int& itemY) {
    in.grid(rectangle, {1, 4}, 4, {1, 50});
    for (int axis = 0; axis < 2 && in.plants(90); ++axis) {
        // Chance seldom gives distinct coordinates that lie close.
        Ints places(in.plants(40) ? 50 : 2 * len(rectangle) + 2);
        std::iota(places.begin(), places.end(), 1);
        in.shuffle(places);
        for (int i = 0; i < 2 * len(rectangle); ++i) rectangle[i / 2][axis + i % 2 * 2] = places[i];
    }
    limit_land(in, rectangle);
    const std::vector<Point> outline = outline_of(rectangle);
    for (const auto& [x, y] : {std::pair(&characterX, &characterY), {&itemX, &itemY}}) {
        if (in.is_drawing()) std::tie(*x, *y) = in.pick(outline);
        in.require(*x, std::ranges::count(outline, Point(*x, *y)) == 1,
                   "the point must be on the outline", "테두리 위의 점이어야 합니다");
    }
    in.require(itemX, itemX != characterX || itemY != characterY, "the item must be elsewhere",
               "아이템은 캐릭터와 다른 곳에 있어야 합니다");
}

int solution(const Grid& rectangle, int characterX, int characterY, int itemX, int itemY) {
    const std::vector<Point> outline = outline_of(rectangle);
    const int apart =
        static_cast<int>(std::abs(std::ranges::find(outline, Point(characterX, characterY)) -
                                  std::ranges::find(outline, Point(itemX, itemY))));
    return std::min(apart, len(outline) - apart);
}

Entry entry() {
    return shelve(facts(), limits, solution);
}

}  // namespace puzzlelab::shelf::p87694
