#include "shelf/shelf.hpp"

namespace puzzlelab::shelf::p42839 {

Facts facts() {
    return {
        .title = "primes from scraps of paper",
        .korean_title = "소수 찾기",
        .level = 2,
        .idea = say(
            "Every number that can be made starts some order of the digits. Gather them in a set, and test each.",
            "만들 수 있는 수는 모두 어떤 순열의 앞부분입니다. 집합에 모아서 하나씩 소수인지 확인합니다."),
        .cost = "O(n! √10ⁿ)",
        .trap = say("011 and 11 are the same number, and 0 and 1 are not prime.",
                    "011과 11은 같은 수이고, 0과 1은 소수가 아닙니다."),
        .parameters = {"numbers"},
        .examples = {R"("17" -> 3)", R"("011" -> 2)"},
        .small_size = 4};
}

void limits(Bounds& in, std::string& numbers) {
    in.text(numbers, {1, 7}, decimal_digits);
}

int solution(std::string numbers) {
    std::set<int> made;
    std::ranges::sort(numbers);
    do {
        int number = 0;
        for (const char digit : numbers) made.insert(number = 10 * number + digit - '0');
    } while (std::next_permutation(numbers.begin(), numbers.end()));
    return static_cast<int>(std::ranges::count_if(made, is_prime));
}

Entry entry() {
    return shelve(facts(), limits, solution);
}

}  // namespace puzzlelab::shelf::p42839
