#include "shelf/shelf.hpp"

namespace puzzlelab::shelf::p60057 {

Facts facts() {
    return {.title = "the shortest run-length form",
            .korean_title = "문자열 압축",
            .level = 2,
            .idea = say(
                "For each length of unit, cut from the start and add up the runs of equal units.",
                "단위 길이마다 앞에서부터 잘라서, 같은 조각이 이어지는 구간의 길이를 더합니다."),
            .cost = "O(n²)",
            .trap = say("A count may have two or more digits, and the text may be one letter.",
                        "반복 횟수가 두 자리 이상일 수 있고, 문자열이 한 글자일 수도 있습니다."),
            .parameters = {"s"},
            .examples = {R"("aabbaccc" -> 7)", R"("ababcdcdababcdcd" -> 9)", R"("abcabcdede" -> 8)",
                         R"("abcabcabcabcdededededede" -> 14)", R"("xababcdcdababcdcd" -> 17)"}};
}

void limits(Bounds& in, std::string& s) {
    in.text(s, {1, 1000}, lower_letters);
    if (!in.plants(60)) return;
    const int unit = in.choose(1, 4);
    for (int i = unit; i < len(s); ++i) {
        if (in.plants(95)) s[i] = s[i - unit];
    }
}

int solution(const std::string& s) {
    int best = len(s);
    for (int unit = 1; 2 * unit <= len(s); ++unit) {
        int length = 0;
        for (int start = 0, end = 0; start < len(s); start = end) {
            while (end < len(s) && s.compare(start, unit, s, end, unit) == 0) end += unit;
            const int count = (end - start) / unit;
            length += std::min(unit, len(s) - start) + (count > 1 ? len(std::to_string(count)) : 0);
        }
        best = std::min(best, length);
    }
    return best;
}

Entry entry() {
    return shelve(facts(), limits, solution);
}

}  // namespace puzzlelab::shelf::p60057
