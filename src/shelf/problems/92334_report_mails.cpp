#include "shelf/shelf.hpp"

namespace puzzlelab::shelf::p92334 {

Facts facts() {
    return {
        .title = "mails about banned users",
        .korean_title = "신고 결과 받기",
        .level = 1,
        .idea = say(
            "Gather each user's reporters in a set. Every member of a set of k or more gets a mail.",
            "유저마다 신고한 사람을 집합에 모읍니다. 크기가 k 이상인 집합의 사람들이 메일을 받습니다."),
        .cost = "O(n log n)",
        .trap = say(
            "Reporting someone again does not count. Searching a list for each report is too slow.",
            "같은 유저를 다시 신고한 것은 세지 않습니다. 신고마다 리스트를 훑으면 시간 초과입니다."),
        .parameters = {"id_list", "report", "k"},
        .examples = {R"(["muzi","frodo","apeach","neo"] ["muzi frodo","apeach frodo","frodo neo",)"
                     R"("muzi neo","apeach muzi"] 2 -> [2,1,1,0])",
                     R"(["con","ryan"] ["ryan con","ryan con","ryan con","ryan con"] 3 -> [0,0])"}};
}

void limits(Bounds& in, Strings& id_list, Strings& report, int& k) {
    in.list(id_list, {2, 1000}, [&](std::string& id) { in.text(id, {1, 10}, lower_letters); });
    in.distinct(id_list);
    in.pairs_of(report, {1, 200'000}, id_list);
    in.number(k, {1, 200});
    if (in.plants(85)) k = std::min(200, in.choose(1, 1 + len(report) / len(id_list)));
}

Ints solution(const Strings& id_list, const Strings& report, int k) {
    std::map<std::string, std::set<std::string>> reporters;
    for (const std::string& line : report) {
        const Strings ids = split(line);
        reporters[ids[1]].insert(ids[0]);
    }
    std::map<std::string, int> mails;
    for (const auto& [reported, by] : reporters) {
        for (const std::string& id : by) mails[id] += len(by) >= k ? 1 : 0;
    }
    Ints counts;
    for (const std::string& id : id_list) counts.push_back(mails[id]);
    return counts;
}

Entry entry() {
    return shelve(facts(), limits, solution);
}

}  // namespace puzzlelab::shelf::p92334
