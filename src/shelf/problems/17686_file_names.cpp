#include "shelf/shelf.hpp"

namespace puzzlelab::shelf::p17686 {

Facts facts() {
    return {
        .title = "sort file names by their numbers",
        .korean_title = "파일명 정렬",
        .level = 2,
        .idea = say("Sort stably by the head in lower case, and then by the number's value.",
                    "HEAD를 소문자로 바꾼 값, NUMBER의 수 순으로 안정 정렬합니다."),
        .cost = "O(n log n)",
        .trap = say(
            "Ties keep their order, so the tail must not count. A head may hold spaces and dots, and a tail may be empty or hold digits.",
            "같으면 원래 순서를 지켜야 하므로 TAIL로 비교하면 안 됩니다. HEAD에는 공백과 마침표가, TAIL에는 숫자가 올 수 있고 TAIL이 없을 수도 있습니다."),
        .parameters = {"files"},
        .examples = {
            R"(["img12.png","img10.png","img02.png","img1.png","IMG01.GIF","img2.JPG"] )"
            R"(-> ["img1.png","IMG01.GIF","img02.png","img2.JPG","img10.png","img12.png"])",
            R"(["F-5 Freedom Fighter","B-50 Superfortress","A-10 Thunderbolt II","F-14 Tomcat"] )"
            R"(-> ["A-10 Thunderbolt II","B-50 Superfortress","F-5 Freedom Fighter","F-14 Tomcat"])"}};
}

void limits(Bounds& in, Strings& files) {
    const std::string no_digits = "aA -." + any_case_letters.substr(2);
    std::string head;
    in.list(files, {1, 1000}, [&](std::string& file) {
        in.spell(file, [&] {
            in.word(1, any_case_letters);
            in.word(Range(0, 98).drawn(0, 44), no_digits);
            const int head_length = len(file);
            in.word({1, 5}, decimal_digits);
            if (!in.is_drawing() || !in.either({".", "t", ""}).empty())
                in.word(Range(0, 98).drawn(0, 44), no_digits + decimal_digits);
            if (!head.empty() && in.plants(50)) {
                file.replace(0, head_length, in.plants(40) ? lower_case(head) : head);
            } else {
                head = file.substr(0, head_length);
            }
        });
        in.require(file, len(file) <= 100, "it must be at most 100 long",
                   "100글자 이하여야 합니다");
    });
    in.distinct(files);
}

Strings solution(Strings files) {
    std::ranges::stable_sort(files, {}, [](const std::string& file) {
        const std::size_t number = file.find_first_of(decimal_digits);
        return std::pair(lower_case(file.substr(0, number)), std::stoi(file.substr(number, 5)));
    });
    return files;
}

Entry entry() {
    return shelve(facts(), limits, solution);
}

}  // namespace puzzlelab::shelf::p17686
