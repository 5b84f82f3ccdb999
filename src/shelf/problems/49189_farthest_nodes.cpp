#include "shelf/shelf.hpp"

namespace puzzlelab::shelf::p49189 {

Facts facts() {
    return {
        .title = "count the farthest nodes",
        .korean_title = "가장 먼 노드",
        .level = 3,
        .idea = say(
            "Search breadth first from node 1, a layer at a time. The answer is the size of the last layer.",
            "1번 노드에서 한 층씩 BFS를 합니다. 마지막 층의 크기가 답입니다."),
        .cost = "O(n + m)",
        .trap = say("Edges go both ways. A matrix for 20,000 nodes is too large.",
                    "간선은 양방향입니다. 노드가 20,000개라서 인접 행렬은 너무 큽니다."),
        .parameters = {"n", "edge"},
        .examples = {"6 [[3,6],[4,3],[3,2],[1,3],[1,2],[2,4],[5,2]] -> 3"}};
}

void limits(Bounds& in, int& n, Grid& edge) {
    in.size(n, {2, 20'000});
    in.rows(edge, {1, 50'000}, {{1, n}, {1, n}});
    if (in.is_drawing()) in.connected(edge, n, 1);
}

int solution(int n, const Grid& edge) {
    Grid neighbours(n + 1);
    for (const Ints& ends : edge) {
        neighbours[ends[0]].push_back(ends[1]);
        neighbours[ends[1]].push_back(ends[0]);
    }
    Ints depths(n + 1);
    depths[1] = 1;
    for (std::queue<int> queue({1}); !queue.empty(); queue.pop()) {
        for (const int next : neighbours[queue.front()]) {
            if (depths[next] > 0) continue;
            depths[next] = depths[queue.front()] + 1;
            queue.push(next);
        }
    }
    return static_cast<int>(std::ranges::count(depths, std::ranges::max(depths)));
}

Entry entry() {
    return shelve(facts(), limits, solution);
}

}  // namespace puzzlelab::shelf::p49189
