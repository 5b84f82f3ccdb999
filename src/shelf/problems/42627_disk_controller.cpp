#include "shelf/shelf.hpp"

namespace puzzlelab::shelf::p42627 {

Facts facts() {
    return {
        .title = "the shortest job first",
        .korean_title = "디스크 컨트롤러",
        .level = 3,
        .idea = say(
            "Whenever the disk is free, heap the jobs that have come and run the shortest. If none has come, wait for the next.",
            "디스크가 빌 때마다 도착한 작업을 힙에 넣고 가장 짧은 것을 실행합니다. 도착한 작업이 없으면 다음 요청까지 기다립니다."),
        .cost = "O(n log n)",
        .trap = say("The jobs do not come sorted, and the disk may stand idle.",
                    "작업은 요청 순으로 주어지지 않으며, 디스크가 쉬는 구간이 있을 수 있습니다."),
        .parameters = {"jobs"},
        .examples = {"[[0,3],[1,9],[3,5]] -> 8"}};
}

void limits(Bounds& in, Grid& jobs) {
    in.rows(jobs, {1, 500}, {{0, 1000}, {1, 1000}});
}

int solution(Grid jobs) {
    std::ranges::sort(jobs);
    std::multiset<std::pair<int, int>> waiting;
    int total = 0;
    for (int next = 0, now = 0; next < len(jobs) || !waiting.empty();
         waiting.erase(waiting.begin())) {
        if (waiting.empty()) now = std::max(now, jobs[next][0]);
        for (; next < len(jobs) && jobs[next][0] <= now; ++next)
            waiting.emplace(jobs[next][1], jobs[next][0]);
        now += waiting.begin()->first;
        total += now - waiting.begin()->second;
    }
    return total / len(jobs);
}

Entry entry() {
    return shelve(facts(), limits, solution);
}

}  // namespace puzzlelab::shelf::p42627
