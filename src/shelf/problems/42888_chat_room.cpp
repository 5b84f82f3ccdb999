#include "shelf/shelf.hpp"

namespace puzzlelab::shelf::p42888 {

Facts facts() {
    return {
        .title = "a chat room's log, with the last names",
        .korean_title = "오픈채팅방",
        .level = 2,
        .idea = say("First find each id's last nickname. Then write the messages.",
                    "먼저 아이디마다 마지막 닉네임을 구한 뒤 메시지를 만듭니다."),
        .cost = "O(n log n)",
        .trap = say(
            "Entering again changes a nickname too. Rewriting old messages at each change is too slow.",
            "다시 들어올 때도 닉네임이 바뀝니다. 바뀔 때마다 이전 메시지를 고치면 시간 초과입니다."),
        .parameters = {"record"},
        .examples = {
            R"(["Enter uid1234 Muzi","Enter uid4567 Prodo","Leave uid1234","Enter uid1234 Prodo",)"
            R"("Change uid4567 Ryan"] -> ["Prodo님이 들어왔습니다.","Ryan님이 들어왔습니다.","Prodo님이 나갔습니다.",)"
            R"("Prodo님이 들어왔습니다."])"}};
}

void limits(Bounds& in, Strings& record) {
    const std::string letters = any_case_letters + decimal_digits;
    Strings ids;
    std::set<std::string> inside;
    in.list(record, {1, 100'000}, [&](std::string& line) {
        in.spell(line, [&] {
            const bool has_name = in.either({"Enter ", "Leave ", "Change "}) != "Leave ";
            in.word({1, 10}, letters);
            if (!has_name) return;
            in.either({" "});
            in.word({1, 10}, letters);
        });
        Strings words = split(line);
        if (in.is_drawing()) {
            if (!ids.empty() && in.plants(65)) words[1] = in.pick(ids);
            words[0] = !inside.contains(words[1]) ? "Enter"
                       : words[0] == "Leave"      ? "Leave"
                                                  : "Change";
            line = words[0] + " " + words[1] + (words[0] == "Leave" ? "" : " " + words.back());
            ids.push_back(words[1]);
        }
        in.require(
            line, inside.contains(words[1]) == (words[0] != "Enter"),
            "only who is out may enter, and only who is in may leave or change",
            "방 밖의 유저만 들어올 수 있고, 방 안의 유저만 나가거나 닉네임을 바꿀 수 있습니다");
        if (words[0] == "Leave") {
            inside.erase(words[1]);
        } else {
            inside.insert(words[1]);
        }
    });
}

Strings solution(const Strings& record) {
    std::map<std::string, std::string> nicknames;
    for (const std::string& line : record) {
        if (const Strings words = split(line); words[0] != "Leave") nicknames[words[1]] = words[2];
    }
    Strings messages;
    for (const std::string& line : record) {
        if (const Strings words = split(line); words[0] != "Change")
            messages.push_back(nicknames[words[1]] +
                               (words[0] == "Enter" ? "님이 들어왔습니다." : "님이 나갔습니다."));
    }
    return messages;
}

Entry entry() {
    return shelve(facts(), limits, solution);
}

}  // namespace puzzlelab::shelf::p42888
