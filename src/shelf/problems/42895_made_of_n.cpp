#include "shelf/shelf.hpp"

namespace puzzlelab::shelf::p42895 {

Facts facts() {
    return {
        .title = "make a number from one digit",
        .korean_title = "N으로 표현",
        .level = 3,
        .idea = say(
            "What k digits can make is the digit written k times, or two smaller makings joined by an operator.",
            "N을 k번 써서 만드는 수는 N을 k번 이어 쓴 수이거나, 더 적게 쓴 두 식을 연산한 결과입니다."),
        .cost = "O(values²)",
        .trap = say(
            "N itself takes 1, and 8 still counts. Both sides of an operator may be expressions.",
            "number가 N이면 답은 1이고, 8번까지는 허용됩니다. 연산자의 양쪽이 모두 식일 수 있습니다."),
        .parameters = {"N", "number"},
        .examples = {"5 12 -> 4", "2 11 -> 3"}};
}

void limits(Bounds& in, int& N, int& number) {
    in.number(N, {1, 9});
    in.number(number, {1, 32'000});
    if (in.plants(60)) number = in.choose(1, 1500);
}

/// By the count of digits, what takes no fewer.
Grid values_from(int digit) {
    Grid values(9);
    std::set<int> seen;
    for (int count = 1, repeated = digit; count <= 8; ++count, repeated = 10 * repeated + digit) {
        const auto add = [&](int value) {
            if (value > 0 && seen.insert(value).second) values[count].push_back(value);
        };
        add(repeated);
        for (int left = 1; left < count; ++left) {
            for (const int a : values[left]) {
                for (const int b : values[count - left])
                    std::ranges::for_each(std::array{a + b, a - b, a * b, a / b}, add);
            }
        }
    }
    return values;
}

int solution(int N, int number) {
    static const std::array by_digit{values_from(1), values_from(2), values_from(3),
                                     values_from(4), values_from(5), values_from(6),
                                     values_from(7), values_from(8), values_from(9)};
    for (int count = 1; count <= 8; ++count) {
        if (std::ranges::count(by_digit[N - 1][count], number) > 0) return count;
    }
    return -1;
}

Entry entry() {
    return shelve(facts(), limits, solution);
}

}  // namespace puzzlelab::shelf::p42895
