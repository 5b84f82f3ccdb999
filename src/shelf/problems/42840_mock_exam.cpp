#include "shelf/shelf.hpp"

namespace puzzlelab::shelf::p42840 {

Facts facts() {
    return {
        .title = "who guesses best?",
        .korean_title = "모의고사",
        .level = 1,
        .idea = say("Each guesser repeats a pattern, so index it by the remainder.",
                    "세 사람의 찍는 패턴이 반복되므로 나머지 연산으로 비교합니다."),
        .cost = "O(n)",
        .trap = say(
            "The patterns have 5, 8 and 10 answers. Several may tie, even at none right.",
            "패턴의 길이는 5, 8, 10입니다. 모두 0점일 때를 포함해 동점자가 여럿일 수 있습니다."),
        .parameters = {"answers"},
        .examples = {"[1,2,3,4,5] -> [1]", "[1,3,2,4,2] -> [1,2,3]"}};
}

void limits(Bounds& in, Ints& answers) {
    in.numbers(answers, {1, 10'000}, {1, 5});
}

Ints solution(const Ints& answers) {
    const Grid patterns{{1, 2, 3, 4, 5}, {2, 1, 2, 3, 2, 4, 2, 5}, {3, 3, 1, 1, 2, 2, 4, 4, 5, 5}};
    Ints scores;
    for (const Ints& pattern : patterns) {
        int& score = scores.emplace_back();
        for (int i = 0; i < len(answers); ++i)
            score += answers[i] == pattern[i % len(pattern)] ? 1 : 0;
    }
    Ints best;
    for (int i = 0; i < len(scores); ++i) {
        if (scores[i] == std::ranges::max(scores)) best.push_back(i + 1);
    }
    return best;
}

Entry entry() {
    return shelve(facts(), limits, solution);
}

}  // namespace puzzlelab::shelf::p42840
