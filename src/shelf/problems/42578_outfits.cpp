#include "shelf/shelf.hpp"

namespace puzzlelab::shelf::p42578 {

Facts facts() {
    return {
        .title = "how many outfits?",
        .korean_title = "의상",
        .level = 2,
        .idea = say(
            "Each kind gives its count plus one choices. Multiply them, and take off the empty outfit.",
            "종류마다 (개수 + 1)가지를 곱한 뒤 아무것도 입지 않는 경우를 뺍니다."),
        .cost = "O(n log n)",
        .trap = say("Going through every subset of kinds is too slow when there are 30.",
                    "종류가 30개일 때 부분집합을 모두 돌면 시간 초과입니다."),
        .parameters = {"clothes"},
        .examples = {
            R"([["yellow_hat","headgear"],["blue_sunglasses","eyewear"],["green_turban",)"
            R"("headgear"]] -> 5)",
            R"([["crow_mask","face"],["blue_sunglasses","face"],["smoky_makeup","face"]] -> 3)"}};
}

void limits(Bounds& in, Table& clothes) {
    Strings names;
    in.list(clothes, {1, 30}, [&](Strings& item) {
        in.list(item, 2, [&](std::string& word) { in.text(word, {1, 20}, lower_letters + "_"); });
        if (in.plants(45)) item[1] = clothes[in.choose(0, len(names))][1];
        while (in.is_drawing() && std::ranges::count(names, item[0]) > 0 && len(item[0]) < 20)
            item[0] += '_';
        names.push_back(item[0]);
    });
    in.require(clothes, are_distinct(names), "the names must differ", "이름이 중복되면 안 됩니다");
}

int solution(const Table& clothes) {
    std::map<std::string, int> counts;
    for (const Strings& item : clothes) ++counts[item[1]];
    int outfits = 1;
    for (const auto& [kind, count] : counts) outfits *= count + 1;
    return outfits - 1;
}

Entry entry() {
    return shelve(facts(), limits, solution);
}

}  // namespace puzzlelab::shelf::p42578
