#include "shelf/shelf.hpp"

namespace puzzlelab::shelf::p42842 {

Facts facts() {
    return {
        .title = "a carpet's sides",
        .korean_title = "카펫",
        .level = 2,
        .idea = say(
            "The border gives the sum of the sides. Try each height until the middle has the right area.",
            "테두리의 칸 수로 가로와 세로의 합을 알 수 있습니다. 가운데 넓이가 맞을 때까지 세로를 늘려 봅니다."),
        .cost = "O(brown)",
        .trap = say("The most nearly square pair of divisors is not always the one.",
                    "차이가 가장 작은 약수 쌍이 항상 답인 것은 아닙니다."),
        .parameters = {"brown", "yellow"},
        .examples = {"10 2 -> [4,3]", "8 1 -> [3,3]", "24 24 -> [8,6]"},
        .small_size = 60};
}

Ints solution(int brown, int yellow);

void limits(Bounds& in, int& brown, int& yellow) {
    in.size(brown, {8, 5000});
    in.number(yellow, {1, 2'000'000});
    if (in.is_drawing()) {
        const int inner_sides = brown / 2 - 2;
        const int height = in.choose(1, inner_sides / 2);
        brown -= brown % 2;
        yellow = height * (inner_sides - height);
    }
    in.require(yellow, !solution(brown, yellow).empty(), "no carpet has these counts",
               "이 개수로는 카펫을 만들 수 없습니다");
}

Ints solution(int brown, int yellow) {
    for (int height = 3, width = brown / 2 - 1; height <= width; ++height, --width) {
        if ((width - 2) * (height - 2) == yellow && width * height == brown + yellow)
            return {width, height};
    }
    return {};
}

Entry entry() {
    return shelve(facts(), limits, solution);
}

}  // namespace puzzlelab::shelf::p42842
