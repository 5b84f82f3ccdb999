#include "shelf/shelf.hpp"

namespace puzzlelab::shelf::p92342 {

Facts facts() {
    return {
        .title = "win at archery by the most",
        .korean_title = "양궁대회",
        .level = 2,
        .idea = say(
            "Try each set of rings to win, with one arrow more than the rival on each. Spare arrows go to 0.",
            "이길 점수의 집합을 모두 시도합니다. 그 점수에는 상대보다 한 발 더 쏘고, 남는 화살은 0점에 쏩니다."),
        .cost = "O(2¹⁰)",
        .trap = say(
            "A ring that neither hits is nobody's, and a draw loses. Ties go to more arrows on the lowest ring.",
            "둘 다 못 맞힌 점수는 아무도 얻지 못하고, 비기면 집니다. 점수 차가 같으면 낮은 점수를 더 많이 맞힌 쪽이 답입니다."),
        .parameters = {"n", "info"},
        .examples = {"5 [2,1,1,1,0,0,0,0,0,0,0] -> [0,2,2,0,1,0,0,0,0,0,0]",
                     "1 [1,0,0,0,0,0,0,0,0,0,0] -> [-1]",
                     "9 [0,0,1,2,0,1,1,1,1,1,1] -> [1,1,2,0,1,2,2,0,0,0,0]",
                     "10 [0,0,0,0,0,0,0,0,3,4,3] -> [1,1,1,1,1,1,1,1,0,0,2]"},
        .small_size = 5};
}

void limits(Bounds& in, int& n, Ints& info) {
    in.size(n, {1, 10});
    in.numbers(info, 11, {0, n});
    if (in.is_drawing()) {
        info.assign(11, 0);
        const int rings = in.choose(2, 10);
        for (int i = 0; i < n; ++i) ++info[in.choose(0, rings)];
    }
    in.require(info, std::accumulate(info.begin(), info.end(), 0) == n, "it must add up to n",
               "합이 n이어야 합니다");
}

Ints solution(int n, const Ints& info) {
    std::pair<int, Ints> best{0, {}};  // The lead, and the arrows from ring 0 up.
    for (int won = 0; won < 1 << 10; ++won) {
        std::pair<int, Ints> plan{0, Ints(11)};
        auto& [lead, arrows] = plan;
        arrows[0] = n;
        for (int ring = 1; ring <= 10; ++ring) {
            const int rival = info[10 - ring];
            arrows[ring] = (won >> (ring - 1) & 1) * (rival + 1);
            arrows[0] -= arrows[ring];
            lead += arrows[ring] > 0 ? ring : rival > 0 ? -ring : 0;
        }
        if (arrows[0] >= 0) best = std::max(best, plan);
    }
    return best.first > 0 ? Ints(best.second.rbegin(), best.second.rend()) : Ints{-1};
}

Entry entry() {
    return shelve(facts(), limits, solution);
}

}  // namespace puzzlelab::shelf::p92342
