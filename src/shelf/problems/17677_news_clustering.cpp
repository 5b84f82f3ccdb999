#include "shelf/shelf.hpp"

namespace puzzlelab::shelf::p17677 {

Facts facts() {
    return {
        .title = "how alike are two texts?",
        .korean_title = "뉴스 클러스터링",
        .level = 2,
        .idea = say(
            "Count each text's pairs of letters. The intersection takes the lesser count of each pair, and the union the greater.",
            "두 글자 쌍의 개수를 각각 셉니다. 교집합은 작은 개수를, 합집합은 큰 개수를 취합니다."),
        .cost = "O(n log n)",
        .trap = say(
            "Pairs repeat, so a set is wrong. Drop a pair with a non-letter only after cutting. Two empty sets are alike.",
            "다중집합이므로 set을 쓰면 틀립니다. 영문자가 아닌 글자는 쌍을 만든 뒤에 걸러야 합니다. 둘 다 공집합이면 유사도는 1입니다."),
        .parameters = {"str1", "str2"},
        .examples = {R"("FRANCE" "french" -> 16384)", R"("handshake" "shake hands" -> 65536)",
                     R"("aa1+aa2" "AAAA12" -> 43690)", R"("E=M*C^2" "e=m*c^2" -> 65536)"}};
}

void limits(Bounds& in, std::string& str1, std::string& str2) {
    const std::string letters = printable_after("abA_ B1");
    in.text(str1, {2, 1000}, letters);
    in.text(str2, {2, 1000}, letters);
    if (in.plants(50)) str2 = (str1.substr(in.choose(0, len(str1) - 1)) + str2).substr(0, 1000);
}

std::multiset<std::string> pairs_in(const std::string& text) {
    std::multiset<std::string> pairs;
    for (int i = 1; i < len(text); ++i) {
        const std::string pair = lower_case(text.substr(i - 1, 2));
        if (pair.find_first_not_of(lower_letters) == std::string::npos) pairs.insert(pair);
    }
    return pairs;
}

int solution(const std::string& str1, const std::string& str2) {
    const auto first = pairs_in(str1);
    const auto second = pairs_in(str2);
    Strings shared;
    std::set_intersection(first.begin(), first.end(), second.begin(), second.end(),
                          std::back_inserter(shared));
    const int all = len(first) + len(second) - len(shared);
    return all == 0 ? 65536 : 65536 * len(shared) / all;
}

Entry entry() {
    return shelve(facts(), limits, solution);
}

}  // namespace puzzlelab::shelf::p17677
