#include "shelf/shelf.hpp"

namespace puzzlelab::shelf::p258712 {

Facts facts() {
    return {
        .title = "who gets the most gifts?",
        .korean_title = "가장 많이 받은 선물",
        .level = 1,
        .idea = say(
            "Count the gifts between each two, and each friend's index. Compare each pair by the first, and then by the second.",
            "두 사람 사이의 선물 수와 각자의 선물 지수를 셉니다. 쌍마다 선물 수로 비교하고, 같으면 지수로 비교합니다."),
        .cost = "O(gifts + n²)",
        .trap = say("With equal counts and equal indices, no gift is given.",
                    "주고받은 수와 선물 지수가 모두 같으면 아무도 받지 않습니다."),
        .parameters = {"friends", "gifts"},
        .examples = {
            R"(["muzi","ryan","frodo","neo"] ["muzi frodo","muzi frodo","ryan muzi","ryan muzi",)"
            R"("ryan muzi","frodo muzi","frodo ryan","neo muzi"] -> 2)",
            R"(["joy","brad","alessandro","conan","david"] ["alessandro brad","alessandro joy",)"
            R"("alessandro conan","david alessandro","alessandro david"] -> 4)",
            R"(["a","b","c"] ["a b","b a","c a","a c","a c","c a"] -> 0)"}};
}

void limits(Bounds& in, Strings& friends, Strings& gifts) {
    in.list(friends, {2, 50}, [&](std::string& name) { in.text(name, {1, 10}, lower_letters); });
    in.distinct(friends);
    in.pairs_of(gifts, {1, 10'000}, friends);
}

int solution(const Strings& friends, const Strings& gifts) {
    std::map<Strings, int> given;
    std::map<std::string, int> index;
    for (const std::string& gift : gifts) {
        const Strings names = split(gift);
        ++given[names];
        ++index[names[0]];
        --index[names[1]];
    }
    int most = 0;
    for (const std::string& one : friends) {
        int due = 0;
        for (const std::string& other : friends)
            due += std::pair(given[{one, other}], index[one]) >
                           std::pair(given[{other, one}], index[other])
                       ? 1
                       : 0;
        most = std::max(most, due);
    }
    return most;
}

Entry entry() {
    return shelve(facts(), limits, solution);
}

}  // namespace puzzlelab::shelf::p258712
