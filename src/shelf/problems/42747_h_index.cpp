#include "shelf/shelf.hpp"

namespace puzzlelab::shelf::p42747 {

Facts facts() {
    return {
        .title = "the h-index",
        .korean_title = "H-Index",
        .level = 2,
        .idea = say(
            "Sort from the most cited down. Count the papers whose citations are at least their rank.",
            "인용 수가 많은 순으로 정렬하고, 인용 수가 자기 순위 이상인 논문을 셉니다."),
        .cost = "O(n log n)",
        .trap = say("h need not be one of the counts, and may be 0 or the number of papers.",
                    "h는 배열에 없는 값일 수 있고, 0이거나 논문 수와 같을 수도 있습니다."),
        .parameters = {"citations"},
        .examples = {"[3,0,6,1,5] -> 3"}};
}

void limits(Bounds& in, Ints& citations) {
    in.numbers(citations, {1, 1000}, {0, 10'000});
}

int solution(Ints citations) {
    std::ranges::sort(citations, std::greater());
    int h = 0;
    while (h < len(citations) && citations[h] > h) ++h;
    return h;
}

Entry entry() {
    return shelve(facts(), limits, solution);
}

}  // namespace puzzlelab::shelf::p42747
