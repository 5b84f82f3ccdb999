#include "shelf/shelf.hpp"

namespace puzzlelab::shelf::p17687 {

Facts facts() {
    return {
        .title = "your digits in a counting game",
        .korean_title = "n진수 게임",
        .level = 2,
        .idea = say(
            "Write 0, 1, 2 and so on in base n until there are t × m digits, and take every mth.",
            "0부터 차례로 n진수로 적어 t × m글자를 만든 뒤 m글자마다 하나씩 고릅니다."),
        .cost = "O(tm)",
        .trap = say("0 is one digit, not none. Digits past 9 are capitals.",
                    "0도 한 글자입니다. 10부터는 대문자로 씁니다."),
        .parameters = {"n", "t", "m", "p"},
        .examples = {R"(2 4 2 1 -> "0111")", R"(16 16 2 1 -> "02468ACE11111111")",
                     R"(16 16 2 2 -> "13579BDF01234567")"}};
}

void limits(Bounds& in, int& n, int& t, int& m, int& p) {
    in.number(n, {2, 16});
    in.size(t, {1, 1000});
    in.size(m, {2, 100});
    in.number(p, {1, m});
}

std::string solution(int n, int t, int m, int p) {
    std::string all;
    for (int number = 0; len(all) < t * m; ++number) all += in_base(number, n);
    std::string mine;
    for (int turn = 0; turn < t; ++turn) mine += all[turn * m + p - 1];
    return mine;
}

Entry entry() {
    return shelve(facts(), limits, solution);
}

}  // namespace puzzlelab::shelf::p17687
