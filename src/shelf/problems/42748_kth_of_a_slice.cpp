#include "shelf/shelf.hpp"

namespace puzzlelab::shelf::p42748 {

Facts facts() {
    return {
        .title = "the kth number of a slice",
        .korean_title = "K번째수",
        .level = 1,
        .idea = say("For each command, copy the slice, sort the copy and take its kth.",
                    "명령마다 구간을 복사해서 정렬하고 k번째 수를 꺼냅니다."),
        .cost = "O(qn log n)",
        .trap = say(
            "Places count from 1. Sort a copy, and as numbers: JavaScript's sort() compares text.",
            "위치는 1부터 셉니다. 복사본을 숫자 기준으로 정렬하세요. JavaScript의 sort()는 문자열로 비교합니다."),
        .parameters = {"array", "commands"},
        .examples = {"[1,5,2,6,3,7,4] [[2,5,3],[4,4,1],[1,7,3]] -> [5,6,3]"}};
}

void limits(Bounds& in, Ints& array, Grid& commands) {
    in.numbers(array, {1, 100}, {1, 100});
    in.list(commands, {1, 50}, [&](Ints& command) {
        in.length(command, 3);
        in.number(command[0], {1, len(array)});
        in.number(command[1], {command[0], len(array)});
        in.number(command[2], {1, command[1] - command[0] + 1});
    });
}

Ints solution(const Ints& array, const Grid& commands) {
    Ints found;
    for (const Ints& command : commands)
        found.push_back(sorted(
            Ints(array.begin() + command[0] - 1, array.begin() + command[1]))[command[2] - 1]);
    return found;
}

Entry entry() {
    return shelve(facts(), limits, solution);
}

}  // namespace puzzlelab::shelf::p42748
