#include "shelf/shelf.hpp"

namespace puzzlelab::shelf::p17682 {

Facts facts() {
    return {
        .title = "score three darts",
        .korean_title = "다트 게임",
        .level = 1,
        .idea = say(
            "Read from the left, keeping each dart's score. A star doubles the last two, and # negates the last.",
            "왼쪽부터 읽으며 기회마다 점수를 저장합니다. *는 마지막 두 점수를 두 배로, #은 마지막 점수를 음수로 만듭니다."),
        .cost = "O(1)",
        .trap = say("10 has two digits. A star on the first dart has none before it.",
                    "10점은 두 글자입니다. 첫 기회의 *에는 이전 점수가 없습니다."),
        .parameters = {"dartResult"},
        .examples = {R"("1S2D*3T" -> 37)", R"("1D2S#10S" -> 9)", R"("1D2S0T" -> 3)",
                     R"("1S*2T*3S" -> 23)", R"("1D#2S*3S" -> 5)", R"("1T2D3D#" -> -4)",
                     R"("1D2S3T*" -> 59)"}};
}

void limits(Bounds& in, std::string& dartResult) {
    in.spell(dartResult, [&] {
        in.again_and_again(3, [&] {
            in.digits({0, 10});
            in.either({"S", "D", "T"});
            in.either({"*", "#", ""});
        });
    });
}

int solution(const std::string& dartResult) {
    Ints scores{0};
    int points = 0;
    for (const char sign : dartResult) {
        if (sign == '#') {
            scores.back() *= -1;
        } else if (sign == '*') {
            scores.back() *= 2;
            scores[len(scores) - 2] *= 2;
        } else if (sign <= '9') {
            points = 10 * points + sign - '0';
        } else {
            scores.push_back(points * (sign == 'S' ? 1 : points) * (sign == 'T' ? points : 1));
            points = 0;
        }
    }
    return scores[1] + scores[2] + scores[3];
}

Entry entry() {
    return shelve(facts(), limits, solution);
}

}  // namespace puzzlelab::shelf::p17682
