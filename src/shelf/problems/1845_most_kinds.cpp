#include "shelf/shelf.hpp"

namespace puzzlelab::shelf::p1845 {

Facts facts() {
    return {.title = "the most kinds in half of them",
            .korean_title = "폰켓몬",
            .level = 1,
            .idea = say("The answer is the number of kinds, or half the count if that is less.",
                        "종류의 수와 N/2 중 작은 값이 답입니다."),
            .cost = "O(n log n)",
            .trap = say("Trying every choice of half takes far too long.",
                        "조합을 모두 만들어 보면 시간 초과입니다."),
            .parameters = {"nums"},
            .examples = {"[3,1,2,3] -> 2", "[3,3,3,2,2,4] -> 3", "[3,3,3,2,2,2] -> 2"}};
}

void limits(Bounds& in, Ints& nums) {
    in.numbers(nums, {2, 10'000}, {1, 200'000});
    if (in.is_drawing() && len(nums) % 2 == 1) nums.pop_back();
    in.require(nums, len(nums) % 2 == 0, "its length must be even", "길이는 짝수여야 합니다");
}

int solution(const Ints& nums) {
    return std::min(len(std::set(nums.begin(), nums.end())), len(nums) / 2);
}

Entry entry() {
    return shelve(facts(), limits, solution);
}

}  // namespace puzzlelab::shelf::p1845
