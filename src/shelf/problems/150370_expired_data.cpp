#include "shelf/shelf.hpp"

namespace puzzlelab::shelf::p150370 {

Facts facts() {
    return {
        .title = "which records have expired?",
        .korean_title = "개인정보 수집 유효기간",
        .level = 1,
        .idea = say(
            "Turn each date into a count of days, with 28 a month. A record has expired once its term has been added and today is reached.",
            "한 달을 28일로 보고 날짜를 일수로 바꿉니다. 수집일에 유효기간을 더한 날이 오늘이거나 지났으면 파기합니다."),
        .cost = "O(n)",
        .trap =
            say("It expires on the very day that the term ends. A term may be several years.",
                "유효기간이 끝나는 당일부터 파기합니다. 유효기간은 여러 해에 걸칠 수 있습니다."),
        .parameters = {"today", "terms", "privacies"},
        .examples = {
            R"("2022.05.19" ["A 6","B 12","C 3"] ["2021.05.02 A","2021.07.01 B","2022.02.19 C",)"
            R"("2022.02.20 C"] -> [1,3])",
            R"("2020.01.01" ["Z 3","D 5"] ["2019.01.01 D","2019.11.15 Z","2019.08.02 D",)"
            R"("2019.07.01 D","2018.12.28 Z"] -> [1,4,5])"}};
}

int day_of(const std::string& date) {
    return (std::stoi(date) * 12 + std::stoi(date.substr(5)) - 1) * 28 + std::stoi(date.substr(8)) -
           1;
}

std::string date_of(int day) {
    return fmt::format("{}.{:02}.{:02}", day / 28 / 12, day / 28 % 12 + 1, day % 28 + 1);
}

void limit_date(Bounds& in) {
    in.digits({2000, 2022});
    in.either({"."});
    in.digits({1, 12}, 2);
    in.either({"."});
    in.digits({1, 28}, 2);
}

Ints solution(const std::string& today, const Strings& terms, const Strings& privacies);

void limits(Bounds& in, std::string& today, Strings& terms, Strings& privacies) {
    in.spell(today, [&] { limit_date(in); });
    if (in.plants(80)) today.replace(0, 4, std::to_string(in.choose(2009, 2022)));
    std::string kinds;
    in.list(terms, {1, 20}, [&](std::string& term) {
        in.spell(term, [&] {
            in.word(1, upper_letters);
            in.either({" "});
            in.digits({1, 100});
        });
        while (in.is_drawing() && kinds.find(term[0]) != std::string::npos)
            term[0] = term[0] == 'Z' ? 'A' : static_cast<char>(term[0] + 1);
        in.require(term, kinds.find(term[0]) == std::string::npos, "the kinds must differ",
                   "약관 종류가 중복되면 안 됩니다");
        kinds += term[0];
    });
    in.list(privacies, {1, 100}, [&](std::string& privacy) {
        in.spell(privacy, [&] {
            limit_date(in);
            in.either({" "});
            in.word(1, kinds);
        });
        if (in.is_drawing() && (privacy > today || in.plants(70))) {
            const int last_day =
                day_of(today) - 28 * std::stoi(terms[kinds.find(privacy.back())].substr(2));
            privacy.replace(
                0, 10, date_of(last_day + (in.plants(50) ? in.choose(-1, 1) : in.choose(-40, 27))));
        }
        in.require(privacy, day_of(privacy) <= day_of(today), "it must not be after today",
                   "today보다 늦을 수 없습니다");
    });
    in.require(privacies, !solution(today, terms, privacies).empty(),
               "at least one must have expired", "파기할 개인정보가 하나 이상 있어야 합니다");
}

Ints solution(const std::string& today, const Strings& terms, const Strings& privacies) {
    std::map<char, int> months;
    for (const std::string& term : terms) months[term[0]] = std::stoi(term.substr(2));
    Ints expired;
    for (int i = 0; i < len(privacies); ++i) {
        if (day_of(privacies[i]) + 28 * months[privacies[i].back()] <= day_of(today))
            expired.push_back(i + 1);
    }
    return expired;
}

Entry entry() {
    return shelve(facts(), limits, solution);
}

}  // namespace puzzlelab::shelf::p150370
