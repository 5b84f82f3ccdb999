#include "shelf/shelf.hpp"

namespace puzzlelab::shelf::p42586 {

Facts facts() {
    return {
        .title = "features that ship together",
        .korean_title = "기능개발",
        .level = 2,
        .idea = say(
            "Round each feature's days up. One that needs no longer than the head of its group ships with it.",
            "기능마다 걸리는 날을 올림으로 구합니다. 묶음의 첫 기능보다 오래 걸리지 않으면 함께 배포됩니다."),
        .cost = "O(n)",
        .trap = say(
            "Round up, and compare with the head of the group, not with the feature just before.",
            "날짜는 올림하고, 바로 앞 기능이 아니라 묶음의 첫 기능과 비교해야 합니다."),
        .parameters = {"progresses", "speeds"},
        .examples = {"[93,30,55] [1,30,5] -> [2,1]",
                     "[95,90,99,99,80,99] [1,1,1,1,1,1] -> [1,3,2]"}};
}

void limits(Bounds& in, Ints& progresses, Ints& speeds) {
    in.numbers(progresses, {1, 100}, {1, 99});
    in.numbers(speeds, len(progresses), {1, 100});
}

Ints solution(const Ints& progresses, const Ints& speeds) {
    Ints releases;
    for (int i = 0, today = 0; i < len(progresses); ++i) {
        const int days = (100 - progresses[i] + speeds[i] - 1) / speeds[i];
        if (days > today) releases.push_back(0);
        today = std::max(today, days);
        ++releases.back();
    }
    return releases;
}

Entry entry() {
    return shelve(facts(), limits, solution);
}

}  // namespace puzzlelab::shelf::p42586
