#include "shelf/shelf.hpp"

namespace puzzlelab::shelf::p43236 {

Facts facts() {
    return {
        .title = "remove rocks for the widest least gap",
        .korean_title = "징검다리",
        .level = 4,
        .idea = say(
            "Bisect on the least gap. For a given gap, keep each rock that is far enough from the last one kept.",
            "최소 간격을 이분 탐색합니다. 간격을 정하면, 직전에 남긴 바위에서 그만큼 떨어진 바위만 남깁니다."),
        .cost = "O(n log distance)",
        .trap = say("The gap to the goal counts too, and every rock may go.",
                    "도착 지점까지의 간격도 따져야 하고, 바위를 모두 없앨 수도 있습니다."),
        .parameters = {"distance", "rocks", "n"},
        .examples = {"25 [2,14,11,21,17] 2 -> 4"}};
}

void limits(Bounds& in, int& distance, Ints& rocks, int& n) {
    in.number(distance, {2, 1'000'000'000});
    in.numbers(rocks, {1, 50'000}, {1, distance - 1});
    in.distinct(rocks);
    in.number(n, {1, len(rocks)});
    if (in.plants(60)) n = in.choose(1, (len(rocks) + 1) / 2);
}

int solution(int distance, Ints rocks, int n) {
    rocks.push_back(distance);
    std::ranges::sort(rocks);
    const auto is_possible = [&](int gap) {
        int removed = 0;
        for (int last = 0; const int rock : rocks) {
            if (rock - last >= gap) {
                last = rock;
            } else {
                ++removed;
            }
        }
        return removed <= n;
    };
    int best = 0;
    for (int step = 1 << 29; step > 0; step /= 2) best += is_possible(best + step) ? step : 0;
    return best;
}

Entry entry() {
    return shelve(facts(), limits, solution);
}

}  // namespace puzzlelab::shelf::p43236
