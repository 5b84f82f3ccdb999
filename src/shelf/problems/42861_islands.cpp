#include "shelf/shelf.hpp"

namespace puzzlelab::shelf::p42861 {

Facts facts() {
    return {
        .title = "join the islands cheaply",
        .korean_title = "섬 연결하기",
        .level = 3,
        .idea = say(
            "Take the bridges from the cheapest up, and build each that joins two groups (Kruskal).",
            "싼 다리부터 보면서 서로 다른 집합을 잇는 다리만 놓습니다(크루스칼)."),
        .cost = "O(m log m)",
        .trap = say(
            "Two islands that both have a bridge may still be apart. Join the groups' leaders, not the islands.",
            "두 섬에 모두 다리가 있어도 서로 연결된 것은 아닐 수 있습니다. 섬이 아니라 집합의 대표끼리 합쳐야 합니다."),
        .parameters = {"n", "costs"},
        .examples = {"4 [[0,1,1],[0,2,2],[1,2,5],[1,3,1],[2,3,8]] -> 4"}};
}

void limits(Bounds& in, int& n, Grid& costs) {
    in.size(n, Range(1, 100).drawn(2, 100));
    in.rows(costs, {n - 1, n * (n - 1) / 2},
            {{0, n - 1}, {0, n - 1}, at_least(0).drawn(1, 10'000)});
    in.connected(costs, n, 0);
}

int solution(int n, Grid costs) {
    std::ranges::sort(costs, {}, [](const Ints& bridge) { return bridge[2]; });
    Groups groups(n);
    long long total = 0;
    for (const Ints& bridge : costs) total += groups.join(bridge[0], bridge[1]) ? bridge[2] : 0;
    return static_cast<int>(total);
}

Entry entry() {
    return shelve(facts(), limits, solution);
}

}  // namespace puzzlelab::shelf::p42861
