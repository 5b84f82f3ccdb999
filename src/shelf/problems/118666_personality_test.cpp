#include "shelf/shelf.hpp"

namespace puzzlelab::shelf::p118666 {

Facts facts() {
    return {
        .title = "score a personality test",
        .korean_title = "성격 유형 검사하기",
        .level = 1,
        .idea = say(
            "Give each question's second letter its choice less 4, which may be negative. Then compare the letters of each pair.",
            "질문마다 두 번째 글자에 (선택지 - 4)점을 줍니다. 음수여도 됩니다. 그런 다음 지표마다 두 글자를 비교합니다."),
        .cost = "O(n)",
        .trap = say("A tie, even at no points, goes to the earlier letter.",
                    "점수가 같으면 둘 다 0점이어도 사전순으로 빠른 글자입니다."),
        .parameters = {"survey", "choices"},
        .examples = {R"(["AN","CF","MJ","RT","NA"] [5,3,2,7,5] -> "TCMA")",
                     R"(["TR","RT","TR"] [7,1,3] -> "RCJA")"}};
}

void limits(Bounds& in, Strings& survey, Ints& choices) {
    in.list(survey, {1, 1000}, [&](std::string& pair) {
        in.one_of(pair, {"RT", "TR", "FC", "CF", "MJ", "JM", "AN", "NA"});
    });
    in.numbers(choices, len(survey), {1, 7});
}

std::string solution(const Strings& survey, const Ints& choices) {
    std::map<char, int> scores;
    for (int i = 0; i < len(survey); ++i) scores[survey[i][1]] += choices[i] - 4;
    std::string type;
    for (const char* const pair : {"RT", "CF", "JM", "AN"})
        type += pair[scores[pair[1]] > scores[pair[0]] ? 1 : 0];
    return type;
}

Entry entry() {
    return shelve(facts(), limits, solution);
}

}  // namespace puzzlelab::shelf::p118666
