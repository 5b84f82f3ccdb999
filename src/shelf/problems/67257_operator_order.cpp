#include "shelf/shelf.hpp"

namespace puzzlelab::shelf::p67257 {

Facts facts() {
    return {
        .title = "the best order of operators",
        .korean_title = "수식 최대화",
        .level = 2,
        .idea =
            say("Try all six orders. For each, fold one operator at a time from the left.",
                "여섯 가지 우선순위를 모두 시도합니다. 연산자를 한 종류씩 왼쪽부터 계산합니다."),
        .cost = "O(n²)",
        .trap = say(
            "Equal operators go from the left. Values need 64 bits, and a result counts without its sign.",
            "같은 연산자는 왼쪽부터 계산합니다. 64비트 정수가 필요하고, 결과는 절댓값으로 비교합니다."),
        .parameters = {"expression"},
        .examples = {R"("100-200*300-500+20" -> 60420)", R"("50*6-3*2" -> 300)"}};
}

/// Nothing if some step goes beyond 64 bits.
std::optional<long long> value_of(const std::string& expression, const std::string& order) {
    std::vector<long long> values{0};
    std::string signs;
    for (const char letter : expression) {
        if (letter >= '0') {
            values.back() = 10 * values.back() + letter - '0';
        } else {
            signs += letter;
            values.push_back(0);
        }
    }
    for (const char sign : order) {
        for (std::size_t i = 0; (i = signs.find(sign)) != std::string::npos; signs.erase(i, 1)) {
            const long long right = sign == '-' ? -values[i + 1] : values[i + 1];
            const bool overflows = sign == '*'
                                       ? __builtin_mul_overflow(values[i], right, &values[i])
                                       : __builtin_add_overflow(values[i], right, &values[i]);
            if (overflows || values[i] == LLONG_MIN) return std::nullopt;
            values.erase(values.begin() + static_cast<int>(i) + 1);
        }
    }
    return values[0];
}

const Strings orders{"+-*", "+*-", "-+*", "-*+", "*+-", "*-+"};

void limits(Bounds& in, std::string& expression) {
    in.spell(expression, [&] {
        in.digits({0, 999});
        in.again_and_again(Range(1, 49).drawn(1, 24), [&] {
            // With more products than this, JavaScript could lose digits.
            const bool has_enough = in.is_drawing() && std::ranges::count(expression, '*') == 3;
            in.either(has_enough ? Strings{"+", "-"} : Strings{"+", "-", "*"});
            in.digits({0, 999});
        });
    });
    in.require(expression, len(expression) <= 100, "it must be at most 100 long",
               "100글자 이하여야 합니다");
    for (const std::string& order : orders)
        in.require(expression, value_of(expression, order).has_value(),
                   "every value must fit in 64 bits", "모든 계산값이 64비트 범위 안이어야 합니다");
}

long long solution(const std::string& expression) {
    long long best = 0;
    for (const std::string& order : orders)
        best = std::max(best, std::abs(*value_of(expression, order)));
    return best;
}

Entry entry() {
    return shelve(facts(), limits, solution);
}

}  // namespace puzzlelab::shelf::p67257
