#include "shelf/shelf.hpp"

namespace puzzlelab::shelf::p92343 {

Facts facts() {
    return {
        .title = "gather sheep among wolves",
        .korean_title = "양과 늑대",
        .level = 3,
        .idea = say(
            "A state is the set of nodes visited. From each safe one, add any child of a node in it.",
            "방문한 노드의 집합이 상태입니다. 안전한 상태마다, 방문한 노드의 자식을 하나씩 더해 봅니다."),
        .cost = "O(2ⁿ × n)",
        .trap = say(
            "You may go back and take another branch. As many wolves as sheep is already too many.",
            "되돌아가서 다른 가지로 갈 수 있습니다. 늑대가 양과 같은 수만 되어도 잡아먹힙니다."),
        .parameters = {"info", "edges"},
        .examples =
            {"[0,0,1,1,1,0,1,0,1,0,1,1] [[0,1],[1,2],[1,4],[0,8],[8,7],[9,10],[9,11],[4,3],[6,5],"
             "[4,6],[8,9]] -> 5",
             "[0,1,0,1,1,0,1,0,0,1,0] [[0,1],[0,2],[1,3],[1,4],[2,5],[2,6],[3,7],[4,8],[6,9],"
             "[9,10]] -> 5"},
        .accepted_slowness = Facts::when_large,
        .small_size = 8};
}

void limits(Bounds& in, Ints& info, Grid& edges) {
    in.numbers(info, {2, 17}, {0, 1});
    const int count = len(info);
    in.rows(edges, count - 1, {{0, count - 1}, {1, count - 1}});
    if (in.is_drawing()) {
        info[0] = 0;
        Ints children(count - 1);
        std::iota(children.begin(), children.end(), 1);
        in.shuffle(children);
        Ints free_places{0, 0};
        for (int i = 0; i < count - 1; ++i) {
            std::swap(free_places[edges[i][0] % len(free_places)], free_places.back());
            edges[i] = {std::exchange(free_places.back(), children[i]), children[i]};
            free_places.push_back(children[i]);
        }
        in.shuffle(edges);
    }
    in.require(info, info[0] == 0, "the root must hold a sheep", "루트에는 양이 있어야 합니다");
    Ints parents(count);
    Ints children(count);
    for (const Ints& edge : edges)
        in.require(edges, ++children[edge[0]] <= 2 && ++parents[edge[1]] == 1,
                   "they must make a binary tree", "이진 트리여야 합니다");
    if (!in.is_drawing()) in.connected(edges, count, 0);
}

int solution(const Ints& info, const Grid& edges) {
    std::vector<bool> is_reached(1 << len(info));
    is_reached[1] = true;
    int best = 0;
    for (int visited = 1; visited < len(is_reached); ++visited) {
        if (!is_reached[visited]) continue;
        std::array<int, 2> animals{};
        for (int node = 0; node < len(info); ++node) animals[info[node]] += visited >> node & 1;
        if (animals[1] >= animals[0]) continue;
        best = std::max(best, animals[0]);
        for (const Ints& edge : edges) {
            if ((visited >> edge[0] & 1) == 1) is_reached[visited | 1 << edge[1]] = true;
        }
    }
    return best;
}

Entry entry() {
    return shelve(facts(), limits, solution);
}

}  // namespace puzzlelab::shelf::p92343
