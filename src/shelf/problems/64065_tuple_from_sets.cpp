#include "shelf/shelf.hpp"

namespace puzzlelab::shelf::p64065 {

Facts facts() {
    return {
        .title = "a tuple from its sets",
        .korean_title = "튜플",
        .level = 2,
        .idea = say(
            "The first member is in every set, the second in all but one, and so on. Sort the numbers by how often they come.",
            "첫 원소는 모든 집합에, 둘째 원소는 하나를 뺀 모든 집합에 있습니다. 나온 횟수가 많은 순으로 정렬합니다."),
        .cost = "O(length)",
        .trap = say(
            "Numbers have several digits, and neither the sets nor their members come in order.",
            "숫자는 여러 자리일 수 있고, 집합과 그 원소는 순서 없이 주어집니다."),
        .parameters = {"s"},
        .examples = {R"("{{2},{2,1},{2,1,3},{2,1,3,4}}" -> [2,1,3,4])",
                     R"("{{1,2,3},{2,1},{1,2,4,3},{2}}" -> [2,1,3,4])",
                     R"("{{20,111},{111}}" -> [111,20])", R"("{{123}}" -> [123])",
                     R"("{{4,2,3},{3},{2,3,4,1},{2,3}}" -> [3,2,4,1])"}};
}

std::string spelled(const Grid& sets) {
    return replaced(replaced(to_json(sets, ","), "[", "{"), "]", "}");
}

Grid sets_in(const std::string& s) {
    Grid sets;
    for (const std::string& set : split(replaced(s.substr(std::min(len(s), 2)), "},{", " "))) {
        sets.emplace_back();
        for (const std::string& member : split(set, ','))
            sets.back().push_back(std::atoi(member.substr(0, 9).c_str()));
    }
    return sets;
}

Ints solution(const std::string& s);

void limits(Bounds& in, std::string& s) {
    Ints tuple = in.is_drawing() ? Ints{} : solution(s);
    in.numbers(tuple, {1, 500}, {1, 100'000});
    in.distinct(tuple);
    Grid sets;
    for (int size = 1; size <= len(tuple); ++size)
        sets.push_back(sorted(Ints(tuple.begin(), tuple.begin() + size)));
    if (in.is_drawing()) {
        for (Ints& set : sets) in.shuffle(set);
        in.shuffle(sets);
        s = spelled(sets);
        return;
    }
    Grid given = sets_in(s);
    in.require(s, spelled(given) == s, "it must be sets of numbers, as in {{2},{2,1}}",
               "{{2},{2,1}}처럼 수의 집합들을 적어야 합니다");
    for (Ints& set : given) std::ranges::sort(set);
    in.require(s, sorted(given) == sorted(sets), "the sets must be those of a tuple",
               "하나의 튜플을 나타내는 집합들이어야 합니다");
}

Ints solution(const std::string& s) {
    std::map<int, int> counts;
    for (const Ints& set : sets_in(s)) {
        for (const int member : set) ++counts[member];
    }
    Ints tuple;
    for (const auto& [member, count] : counts) tuple.push_back(member);
    std::ranges::sort(tuple, std::greater(), [&](int member) { return counts[member]; });
    return tuple;
}

Entry entry() {
    return shelve(facts(), limits, solution);
}

}  // namespace puzzlelab::shelf::p64065
