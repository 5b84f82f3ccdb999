#include "shelf/shelf.hpp"

namespace puzzlelab::shelf::p87946 {

Facts facts() {
    return {
        .title = "the most dungeons in a day",
        .korean_title = "피로도",
        .level = 2,
        .idea = say(
            "There are at most 8, so try each one that can be entered next, in a depth-first search.",
            "던전이 8개 이하이므로, 들어갈 수 있는 던전을 모두 DFS로 시도합니다."),
        .cost = "O(n!)",
        .trap = say(
            "No greedy order of taking them is always right. Having exactly enough is enough.",
            "어떤 기준으로 정렬해서 욕심껏 골라도 반례가 있습니다. 피로도가 딱 맞아도 들어갈 수 있습니다."),
        .parameters = {"k", "dungeons"},
        .examples = {"80 [[80,20],[50,40],[30,10]] -> 3"},
        .small_size = 5};
}

void limits(Bounds& in, int& k, Grid& dungeons) {
    in.number(k, {1, 5000});
    in.rows(dungeons, {1, 8}, {{1, 1000}, {1, 1000}});
    for (Ints& dungeon : dungeons) {
        if (in.is_drawing()) std::ranges::sort(dungeon, std::greater());
        in.require(dungeons, dungeon[0] >= dungeon[1], "none may use more than it needs",
                   "소모 피로도가 최소 필요 피로도보다 클 수 없습니다");
    }
    if (in.plants(50)) k = dungeons.front()[0] + dungeons.back()[1];
}

int most_visits(int k, const Grid& dungeons, int visited) {
    int best = 0;
    for (int i = 0; i < len(dungeons); ++i) {
        if ((visited >> i & 1) == 0 && k >= dungeons[i][0])
            best = std::max(best, 1 + most_visits(k - dungeons[i][1], dungeons, visited | 1 << i));
    }
    return best;
}

int solution(int k, const Grid& dungeons) {
    return most_visits(k, dungeons, 0);
}

Entry entry() {
    return shelve(facts(), limits, solution);
}

}  // namespace puzzlelab::shelf::p87946
