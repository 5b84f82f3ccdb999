#include "shelf/shelf.hpp"

namespace puzzlelab::shelf::p43165 {

Facts facts() {
    return {.title = "signs that give the target",
            .korean_title = "타겟 넘버",
            .level = 2,
            .idea = say("Number by number, count the ways to reach each sum.",
                        "수를 하나씩 보면서 각 합을 만드는 방법의 수를 셉니다."),
            .cost = "O(n × sum)",
            .trap = say("Reaching the target early does not count: every number must be used.",
                        "도중에 타겟이 되어도 세면 안 됩니다. 모든 수를 써야 합니다."),
            .parameters = {"numbers", "target"},
            .examples = {"[1,1,1,1,1] 3 -> 5", "[4,1,2,1] 4 -> 2"},
            .small_size = 9};
}

void limits(Bounds& in, Ints& numbers, int& target) {
    in.numbers(numbers, {2, 20}, {1, 50});
    in.number(target, {1, 1000});
    if (!in.plants(85)) return;
    int sum = 0;
    for (const int number : numbers) sum += in.choose(0, 1) == 0 ? number : -number;
    target = std::max(1, std::abs(sum));
}

int solution(const Ints& numbers, int target) {
    std::map<int, int> ways{{0, 1}};
    for (const int number : numbers) {
        for (const auto& [sum, count] : std::exchange(ways, {})) {
            ways[sum + number] += count;
            ways[sum - number] += count;
        }
    }
    return ways[target];
}

Entry entry() {
    return shelve(facts(), limits, solution);
}

}  // namespace puzzlelab::shelf::p43165
