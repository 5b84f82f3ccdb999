#include "shelf/shelf.hpp"

namespace puzzlelab::shelf::p67256 {

Facts facts() {
    return {
        .title = "which thumb presses each key?",
        .korean_title = "키패드 누르기",
        .level = 1,
        .idea = say(
            "Number the keys from 0 to 11 in reading order, so that division by 3 gives the row and the column. Remember where each thumb is.",
            "키에 0부터 11까지 번호를 붙이면 3으로 나눈 몫과 나머지가 행과 열입니다. 두 엄지의 위치를 기억해 둡니다."),
        .cost = "O(n)",
        .trap = say("Distance is in steps across and down, not in a straight line. 0 lies below 8.",
                    "거리는 직선거리가 아니라 상하좌우 칸 수입니다. 0은 8 아래에 있습니다."),
        .parameters = {"numbers", "hand"},
        .examples = {R"([1,3,4,5,8,2,1,4,5,9,5] "right" -> "LRLLLRLLRRL")",
                     R"([7,0,8,2,8,3,1,5,7,6,2] "left" -> "LRLLRRLLLRR")",
                     R"([1,2,3,4,5,6,7,8,9,0] "right" -> "LLRLLRLLRL")"}};
}

void limits(Bounds& in, Ints& numbers, std::string& hand) {
    in.numbers(numbers, {1, 1000}, {0, 9});
    in.one_of(hand, {"left", "right"});
}

std::string solution(const Ints& numbers, const std::string& hand) {
    std::string thumbs;
    int left = 9;
    int right = 11;
    for (const int number : numbers) {
        const int key = number == 0 ? 10 : number - 1;
        const auto steps_from = [&](int at) {
            return std::abs(at / 3 - key / 3) + std::abs(at % 3 - key % 3);
        };
        const int lead = key % 3 == 1 ? steps_from(right) - steps_from(left) : 1 - key % 3;
        const bool is_left = lead > 0 || (lead == 0 && hand == "left");
        (is_left ? left : right) = key;
        thumbs += is_left ? 'L' : 'R';
    }
    return thumbs;
}

Entry entry() {
    return shelve(facts(), limits, solution);
}

}  // namespace puzzlelab::shelf::p67256
