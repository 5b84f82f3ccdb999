#include "shelf/shelf.hpp"

namespace puzzlelab::shelf::p42587 {

Facts facts() {
    return {
        .title = "when does a process run?",
        .korean_title = "프로세스",
        .level = 2,
        .idea = say(
            "Go round and round the queue. A process runs when it has the highest priority that is left.",
            "큐를 계속 돌면서 남은 것 중 우선순위가 가장 높은 프로세스를 실행합니다."),
        .cost = "O(n²)",
        .trap = say(
            "Sorting is not enough: among equals, the order depends on where the last one ran.",
            "정렬만으로는 안 됩니다. 우선순위가 같으면 직전에 실행한 위치에 따라 순서가 달라집니다."),
        .parameters = {"priorities", "location"},
        .examples = {"[2,1,3,2] 2 -> 1", "[1,1,9,1,1,1] 0 -> 5"}};
}

void limits(Bounds& in, Ints& priorities, int& location) {
    in.numbers(priorities, {1, 100}, {1, 9});
    in.number(location, {0, len(priorities) - 1});
}

int solution(Ints priorities, int location) {
    for (int at = 0, done = 0; true; at = (at + 1) % len(priorities)) {
        if (priorities[at] < std::ranges::max(priorities)) continue;
        priorities[at] = 0;
        ++done;
        if (at == location) return done;
    }
}

Entry entry() {
    return shelve(facts(), limits, solution);
}

}  // namespace puzzlelab::shelf::p42587
