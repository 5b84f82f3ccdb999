#include "shelf/shelf.hpp"

namespace puzzlelab::shelf::p150369 {

Facts facts() {
    return {
        .title = "deliver and collect with one truck",
        .korean_title = "택배 배달과 수거하기",
        .level = 2,
        .idea = say(
            "From the far end, keep the boxes that lie at or beyond each house. They decide how many trips must go that far.",
            "먼 집부터 보면서 그 집 이후의 상자 수를 누적합니다. 그 수가 그 집까지 가야 하는 횟수를 정합니다."),
        .cost = "O(n)",
        .trap = say("The distance needs 64 bits. The farthest houses may have nothing to do.",
                    "거리에는 64비트 정수가 필요합니다. 먼 집에 배달도 수거도 없을 수 있습니다."),
        .parameters = {"cap", "n", "deliveries", "pickups"},
        .examples = {"4 5 [1,0,3,1,2] [0,3,0,4,0] -> 16",
                     "2 7 [1,0,2,0,1,0,2] [0,2,0,1,0,2,0] -> 30"}};
}

void limits(Bounds& in, int& cap, int& n, Ints& deliveries, Ints& pickups) {
    in.number(cap, {1, 50});
    in.size(n, {1, 100'000});
    in.numbers(deliveries, n, {0, 50});
    in.numbers(pickups, n, {0, 50});
}

long long solution(int cap, int n, const Ints& deliveries, const Ints& pickups) {
    long long distance = 0;
    for (int house = n - 1, out = 0, back = 0; house >= 0; --house) {
        out += deliveries[house];
        back += pickups[house];
        distance += 2 * ((std::max(out, back) + cap - 1) / cap);
    }
    return distance;
}

Entry entry() {
    return shelve(facts(), limits, solution);
}

}  // namespace puzzlelab::shelf::p150369
