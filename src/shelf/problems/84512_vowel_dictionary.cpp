#include "shelf/shelf.hpp"

namespace puzzlelab::shelf::p84512 {

Facts facts() {
    return {
        .title = "a word's place among words of vowels",
        .korean_title = "모음 사전",
        .level = 2,
        .idea = say(
            "Each letter passes its own word, and all the words under each earlier vowel: 781, 156, 31, 6 or 1, by its place.",
            "각 글자는 자기 자신과, 앞선 모음으로 시작하는 단어들을 건너뜁니다. 그 수는 자리에 따라 781, 156, 31, 6, 1입니다."),
        .cost = "O(1)",
        .trap = say(
            "A shorter word comes before the words that it starts, so this is not plain base 5.",
            "짧은 단어가 그것으로 시작하는 단어보다 앞에 오므로 단순한 5진법이 아닙니다."),
        .parameters = {"word"},
        .examples = {R"("AAAAE" -> 6)", R"("AAAE" -> 10)", R"("I" -> 1563)", R"("EIO" -> 1189)"}};
}

void limits(Bounds& in, std::string& word) {
    in.text(word, {1, 5}, "AEIOU");
}

int solution(const std::string& word) {
    int place = 0;
    for (int words_under = 781; const char letter : word) {
        place += 1 + words_under * static_cast<int>(std::string_view("AEIOU").find(letter));
        words_under /= 5;
    }
    return place;
}

Entry entry() {
    return shelve(facts(), limits, solution);
}

}  // namespace puzzlelab::shelf::p84512
