#include "shelf/shelf.hpp"

namespace puzzlelab::shelf::p92341 {

Facts facts() {
    return {
        .title = "each car's parking fee",
        .korean_title = "주차 요금 계산",
        .level = 2,
        .idea = say(
            "Add up each car's minutes: on entry those left until 23:59, and on exit as many less. Then charge once.",
            "입차 때 23:59까지 남은 시간을 더하고 출차 때 그만큼 빼서 차량별 시간을 구한 뒤, 요금은 한 번만 계산합니다."),
        .cost = "O(n log n)",
        .trap = say(
            "Charge for the day's total, not for each stay, and round up. A car may come at 00:00, and may never leave.",
            "요금은 누적 시간으로 한 번만 계산하고 올림합니다. 00:00에 들어오거나 끝까지 나가지 않는 차도 있습니다."),
        .parameters = {"fees", "records"},
        .examples = {
            R"([180,5000,10,600] ["05:34 5961 IN","06:00 0000 IN","06:34 0000 OUT",)"
            R"("07:59 5961 OUT","07:59 0148 IN","18:59 0000 IN","19:09 0148 OUT","22:59 5961 IN",)"
            R"("23:00 5961 OUT"] -> [14600,34400,5000])",
            R"([120,0,60,591] ["16:00 3961 IN","16:00 0202 IN","18:00 3961 OUT","18:00 0202 OUT",)"
            R"("23:58 3961 IN"] -> [0,591])",
            R"([1,461,1,10] ["00:00 1234 IN"] -> [14841])"}};
}

void limits(Bounds& in, Ints& fees, Strings& records) {
    in.columns(fees, {{1, 1439}, {0, 100'000}, {1, 1439}, {1, 10'000}});
    in.list(records, {1, 1000}, [&](std::string& record) {
        in.spell(record, [&] {
            in.digits({0, 23}, 2);
            in.either({":"});
            in.digits({0, 59}, 2);
            in.either({" "});
            in.digits({0, 9999}, 4);
            in.either({" IN", " OUT"});
        });
    });
    if (in.is_drawing()) std::ranges::sort(records);
    std::map<std::string, Strings> last_of;
    Strings kept;
    for (const std::string& record : records) {
        Strings now = split(record);
        if (!kept.empty() && in.plants(60)) now[1] = split(in.pick(kept))[1];
        const Strings last = last_of.emplace(now[1], Strings{"", "", "OUT"}).first->second;
        if (in.is_drawing()) now[2] = last[2] == "IN" ? "OUT" : "IN";
        const bool is_possible =
            last[0] != now[0] && last[2] != now[2] && now[0] + now[2] != "23:59IN";
        if (in.is_drawing() && !is_possible) continue;
        in.require(
            records, is_possible,
            "a car must come and go by turns, in different minutes, and not come at 23:59",
            "차량은 서로 다른 시각에 입차와 출차를 번갈아 해야 하고, 23:59에는 입차할 수 없습니다");
        in.require(records, kept.empty() || kept.back().substr(0, 5) <= now[0],
                   "they must be in order of time", "시각 순이어야 합니다");
        kept.push_back(now[0] + " " + now[1] + " " + now[2]);
        last_of[now[1]] = now;
    }
    records = kept;
}

Ints solution(const Ints& fees, const Strings& records) {
    std::map<std::string, int> minutes;
    for (const std::string& record : records) {
        const int until_closing =
            23 * 60 + 59 - 60 * std::stoi(record) - std::stoi(record.substr(3));
        minutes[record.substr(6, 4)] += record.ends_with("IN") ? until_closing : -until_closing;
    }
    Ints charges;
    for (const auto& [car, total] : minutes)
        charges.push_back(fees[1] +
                          (std::max(total - fees[0], 0) + fees[2] - 1) / fees[2] * fees[3]);
    return charges;
}

Entry entry() {
    return shelve(facts(), limits, solution);
}

}  // namespace puzzlelab::shelf::p92341
