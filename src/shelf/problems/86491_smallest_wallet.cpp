#include "shelf/shelf.hpp"

namespace puzzlelab::shelf::p86491 {

Facts facts() {
    return {
        .title = "the smallest wallet for all cards",
        .korean_title = "최소직사각형",
        .level = 1,
        .idea = say(
            "Lay every card with its long side across. Multiply the longest long side by the longest short side.",
            "모든 명함을 긴 변이 가로가 되게 놓고, 긴 변의 최댓값과 짧은 변의 최댓값을 곱합니다."),
        .cost = "O(n)",
        .trap = say("Cards may be turned.", "명함은 돌려서 넣을 수 있습니다."),
        .parameters = {"sizes"},
        .examples = {"[[60,50],[30,70],[60,30],[80,40]] -> 4000",
                     "[[10,7],[12,3],[8,15],[14,7],[5,15]] -> 120",
                     "[[14,4],[19,6],[6,16],[18,7],[7,11]] -> 133"}};
}

void limits(Bounds& in, Grid& sizes) {
    in.rows(sizes, {1, 10'000}, {{1, 1000}, {1, 1000}});
}

int solution(const Grid& sizes) {
    int width = 0;
    int height = 0;
    for (const Ints& card : sizes) {
        width = std::max(width, std::ranges::max(card));
        height = std::max(height, std::ranges::min(card));
    }
    return width * height;
}

Entry entry() {
    return shelve(facts(), limits, solution);
}

}  // namespace puzzlelab::shelf::p86491
