#include "shelf/shelf.hpp"

namespace puzzlelab::shelf::p17684 {

Facts facts() {
    return {
        .title = "compress a message with LZW",
        .korean_title = "압축",
        .level = 2,
        .idea = say(
            "Grow a word while the dictionary has it. When it does not, write the word's index and add the longer one.",
            "사전에 있는 동안 단어를 늘립니다. 없으면 직전 단어의 색인을 출력하고 늘린 단어를 등록합니다."),
        .cost = "O(n log n)",
        .trap = say("The last word must be written too.", "마지막에 남은 단어도 출력해야 합니다."),
        .parameters = {"msg"},
        .examples = {
            R"("KAKAO" -> [11,1,27,15])",
            R"("TOBEORNOTTOBEORTOBEORNOT" -> [20,15,2,5,15,18,14,15,20,27,29,31,36,30,32,34])",
            R"("ABABABABABABABAB" -> [1,2,27,29,28,31,30])"}};
}

void limits(Bounds& in, std::string& msg) {
    in.text(msg, {1, 1000}, upper_letters);
}

Ints solution(const std::string& msg) {
    std::map<std::string, int> indices;
    for (const char letter : upper_letters) indices[{letter}] = letter - 'A' + 1;
    Ints written;
    std::string word;
    for (const char letter : msg) {
        if (indices.emplace(word + letter, len(indices) + 1).second)
            written.push_back(indices[std::exchange(word, "")]);
        word += letter;
    }
    written.push_back(indices[word]);
    return written;
}

Entry entry() {
    return shelve(facts(), limits, solution);
}

}  // namespace puzzlelab::shelf::p17684
