#include "shelf/shelf.hpp"

namespace puzzlelab::shelf::p42860 {

Facts facts() {
    return {
        .title = "spell a name with a joystick",
        .korean_title = "조이스틱",
        .level = 2,
        .idea = say(
            "Letters cost the same in any order. The cursor skips one run of As, and goes twice over the shorter side of it.",
            "글자를 바꾸는 횟수는 순서와 무관합니다. 커서는 연속된 A 구간 하나를 건너뛰고, 그 양쪽 중 짧은 쪽을 왕복합니다."),
        .cost = "O(n²)",
        .trap = say(
            "Going to the nearest letter each time is not always best, and it may pay to start leftwards.",
            "매번 가장 가까운 글자로 가는 것이 최선은 아닙니다. 왼쪽으로 먼저 가는 편이 나을 수도 있습니다."),
        .parameters = {"name"},
        .examples = {R"("JEROEN" -> 56)", R"("JAN" -> 23)"}};
}

void limits(Bounds& in, std::string& name) {
    in.text(name, {1, 20}, upper_letters);
    for (char& letter : name) {
        if (in.plants(45)) letter = 'A';
    }
}

int solution(const std::string& name) {
    int turns = 0;
    int moves = len(name);
    for (int right = 0; right < len(name); ++right) {
        turns += std::min(name[right] - 'A', 'Z' + 1 - name[right]);
        const int left = len(name) - static_cast<int>(std::min(
                                         name.find_first_not_of('A', right + 1), name.size()));
        moves = std::min(moves, left + right + std::min(left, right));
    }
    return turns + moves;
}

Entry entry() {
    return shelve(facts(), limits, solution);
}

}  // namespace puzzlelab::shelf::p42860
