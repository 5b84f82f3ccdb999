#include "shelf/shelf.hpp"

namespace puzzlelab::shelf::p42889 {

Facts facts() {
    return {
        .title = "order the stages by failure rate",
        .korean_title = "실패율",
        .level = 1,
        .idea = say(
            "Count who is stuck at each stage. Those who reached a stage are those at it or beyond.",
            "스테이지마다 멈춘 사람을 셉니다. 도달한 사람은 그 스테이지 이상에 있는 사람입니다."),
        .cost = "O(players + N log N)",
        .trap = say(
            "A stage that no one reached has rate 0, not 0 over 0. Ties go to the lower number.",
            "도달한 사람이 없으면 0으로 나누지 말고 실패율을 0으로 둡니다. 같으면 번호가 작은 것이 먼저입니다."),
        .parameters = {"N", "stages"},
        .examples = {"5 [2,1,2,6,2,4,3,3] -> [3,4,2,1,5]", "4 [4,4,4,4,4] -> [4,1,2,3]"}};
}

void limits(Bounds& in, int& N, Ints& stages) {
    in.size(N, {1, 500});
    in.numbers(stages, {1, 200'000}, {1, N + 1});
}

Ints solution(int N, const Ints& stages) {
    std::vector<long long> stuck(N + 2);
    for (const int stage : stages) ++stuck[stage];
    std::vector<long long> reached(N + 2);
    std::partial_sum(stuck.rbegin(), stuck.rend(), reached.rbegin());
    Ints order(N);
    std::iota(order.begin(), order.end(), 1);
    std::ranges::stable_sort(order, [&](int a, int b) {
        return stuck[a] * std::max(reached[b], 1LL) > stuck[b] * std::max(reached[a], 1LL);
    });
    return order;
}

Entry entry() {
    return shelve(facts(), limits, solution);
}

}  // namespace puzzlelab::shelf::p42889
