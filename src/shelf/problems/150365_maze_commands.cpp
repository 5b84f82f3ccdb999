#include "shelf/shelf.hpp"

namespace puzzlelab::shelf::p150365 {

Facts facts() {
    return {
        .title = "the first route of k steps",
        .korean_title = "미로 탈출 명령어",
        .level = 3,
        .idea = say(
            "At each step take the first of d, l, r and u from which the exit can still be reached in the steps that are left.",
            "매번 d, l, r, u 순으로 보면서, 남은 걸음으로 출구에 닿을 수 있는 첫 방향을 고릅니다."),
        .cost = "O(k)",
        .trap = say(
            "It is impossible if k is too small, or differs from the distance by an odd number.",
            "k가 거리보다 작거나 거리와의 차가 홀수이면 불가능합니다."),
        .parameters = {"n", "m", "x", "y", "r", "c", "k"},
        .examples = {R"(3 4 2 3 3 1 5 -> "dllrl")", R"(2 2 1 1 2 2 2 -> "dr")",
                     R"(3 3 1 2 3 3 4 -> "impossible")"}};
}

void limits(Bounds& in, int& n, int& m, int& x, int& y, int& r, int& c, int& k) {
    in.size(n, {2, 50});
    in.size(m, {2, 50});
    in.number(x, {1, n});
    in.number(y, {1, m});
    in.number(r, {1, n});
    in.number(c, {1, m});
    if (in.is_drawing() && x == r && y == c) r = r % n + 1;
    in.require(r, x != r || y != c, "the exit must not be the start",
               "출구는 출발 위치와 달라야 합니다");
    in.size(k, {1, 2500});
    const int distance = std::abs(x - r) + std::abs(y - c);
    if (in.plants(75)) k = std::max(distance, k - (k + distance) % 2);
}

std::string solution(int n, int m, int x, int y, int r, int c, int k) {
    const std::map<char, std::pair<int, int>> steps{
        {'d', {1, 0}}, {'l', {0, -1}}, {'r', {0, 1}}, {'u', {-1, 0}}};
    const auto can_finish = [&](int row, int column, int left) {
        const int spare = left - std::abs(row - r) - std::abs(column - c);
        return row >= 1 && row <= n && column >= 1 && column <= m && spare >= 0 && spare % 2 == 0;
    };
    if (!can_finish(x, y, k)) return "impossible";
    std::string route;
    while (--k >= 0) {
        for (const auto& [letter, step] : steps) {
            if (!can_finish(x + step.first, y + step.second, k)) continue;
            x += step.first;
            y += step.second;
            route += letter;
            break;
        }
    }
    return route;
}

Entry entry() {
    return shelve(facts(), limits, solution);
}

}  // namespace puzzlelab::shelf::p150365
