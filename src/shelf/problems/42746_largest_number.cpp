#include "shelf/shelf.hpp"

namespace puzzlelab::shelf::p42746 {

Facts facts() {
    return {.title = "the largest number by joining",
            .korean_title = "가장 큰 수",
            .level = 2,
            .idea = say("Put a before b whenever a joined to b is more than b joined to a.",
                        "a를 앞에 붙인 수가 b를 앞에 붙인 수보다 크면 a가 먼저 오도록 정렬합니다."),
            .cost = "O(n log n)",
            .trap = say("Plain string order puts 30 before 3. Nothing but zeros gives \"0\".",
                        "문자열로만 정렬하면 30이 3보다 앞에 옵니다. 모두 0이면 \"0\"입니다."),
            .parameters = {"numbers"},
            .examples = {R"([6,10,2] -> "6210")", R"([3,30,34,5,9] -> "9534330")"}};
}

void limits(Bounds& in, Ints& numbers) {
    in.numbers(numbers, {1, 100'000}, {0, 1000});
    // A number and its own start, such as 121 and 12, are the hard pairs.
    if (len(numbers) > 1 && in.plants(40)) numbers.back() = numbers.front() / 10;
}

std::string solution(const Ints& numbers) {
    Strings parts;
    for (const int number : numbers) parts.push_back(std::to_string(number));
    std::ranges::sort(parts,
                      [](const std::string& a, const std::string& b) { return a + b > b + a; });
    std::string joined;
    for (const std::string& part : parts) joined += part;
    return joined[0] == '0' ? "0" : joined;
}

Entry entry() {
    return shelve(facts(), limits, solution);
}

}  // namespace puzzlelab::shelf::p42746
