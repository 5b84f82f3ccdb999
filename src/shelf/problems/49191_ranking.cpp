#include "shelf/shelf.hpp"

namespace puzzlelab::shelf::p49191 {

Facts facts() {
    return {
        .title = "whose rank is certain?",
        .korean_title = "순위",
        .level = 3,
        .idea = say(
            "Close \"beats\" under transitivity (Floyd-Warshall). A rank is certain if it is known against everyone else.",
            "플로이드-워셜로 승패 관계를 모두 이어 붙입니다. 다른 모든 선수와의 승패를 알면 순위가 정해집니다."),
        .cost = "O(n³)",
        .trap = say("The loop over the middle boxer must be the outermost.",
                    "거쳐 가는 선수의 반복문이 가장 바깥에 있어야 합니다."),
        .parameters = {"n", "results"},
        .examples = {"5 [[4,3],[4,2],[3,2],[1,2],[2,5]] -> 2"}};
}

Grid who_beats(int n, const Grid& results) {
    Grid beats(n + 1, Ints(n + 1));
    for (const Ints& result : results) beats[result[0]][result[1]] = 1;
    for (int middle = 1; middle <= n; ++middle) {
        for (Ints& row : beats) {
            for (int loser = 1; row[middle] == 1 && loser <= n; ++loser)
                row[loser] |= beats[middle][loser];
        }
    }
    return beats;
}

void limits(Bounds& in, int& n, Grid& results) {
    in.size(n, {2, 100});
    in.rows(results, Range(1, 4500).drawn(n - 1, 4500), {{1, n}, {1, n}});
    if (in.is_drawing()) {
        Ints order(n);
        std::iota(order.begin(), order.end(), 1);
        in.shuffle(order);
        for (int i = 0; i < len(results); ++i) {
            // Most ranks are certain only through a chain of neighbours.
            const bool is_in_chain = i + 1 < n && in.plants(85);
            const int better =
                is_in_chain ? i + 1 : std::min({results[i][0], results[i][1], n - 1});
            const int worse =
                is_in_chain ? i + 2 : std::max({results[i][0], results[i][1], better + 1});
            results[i] = {order[better - 1], order[worse - 1]};
        }
        in.shuffle(results);
        in.distinct(results);
    }
    const Grid beats = who_beats(n, results);
    for (int boxer = 1; boxer <= n; ++boxer)
        in.require(results, beats[boxer][boxer] == 0, "they must not contradict each other",
                   "경기 결과에 모순이 있으면 안 됩니다");
}

int solution(int n, const Grid& results) {
    const Grid beats = who_beats(n, results);
    int certain = 0;
    for (int boxer = 1; boxer <= n; ++boxer) {
        int known = 0;
        for (int other = 1; other <= n; ++other) known += beats[boxer][other] + beats[other][boxer];
        certain += known == n - 1 ? 1 : 0;
    }
    return certain;
}

Entry entry() {
    return shelve(facts(), limits, solution);
}

}  // namespace puzzlelab::shelf::p49191
