#include "shelf/shelf.hpp"

namespace puzzlelab::shelf::p81302 {

Facts facts() {
    return {
        .title = "do they sit far enough apart?",
        .korean_title = "거리두기 확인하기",
        .level = 2,
        .idea = say(
            "Two people are too close exactly if some cell that is no partition has two people among itself and its neighbours.",
            "파티션이 아닌 어떤 칸과 그 상하좌우에 사람이 둘 이상 있을 때, 그때만 거리두기 위반입니다."),
        .cost = "O(1)",
        .trap = say("Across a diagonal, both cells between must be partitions.",
                    "대각선에 앉았다면 사이의 두 칸이 모두 파티션이어야 합니다."),
        .parameters = {"places"},
        .examples = {
            R"([["POOOP","OXXOX","OPXPX","OOXOX","POXXP"],["POOPX","OXPXP","PXXXO","OXXXO",)"
            R"("OOOPP"],["PXOPX","OXOXP","OXPOX","OXXOP","PXPOX"],["OOOXX","XOOOX","OOOXX",)"
            R"("OXOOX","OOOOO"],["PXPXP","XPXPX","PXPXP","XPXPX","PXPXP"]] -> [1,0,1,1,1])"}};
}

void limits(Bounds& in, Table& places) {
    in.list(places, 5, [&](Strings& room) {
        in.list(room, 5, [&](std::string& row) { in.text(row, 5, "OPX"); });
        // With a third of the seats taken, hardly any room would pass.
        for (int i = 0; i < 25; ++i) {
            if (room[i / 5][i % 5] == 'P' && in.plants(65)) room[i / 5][i % 5] = 'X';
        }
    });
}

bool keeps_apart(const Strings& room) {
    for (int row = 0; row < 5; ++row) {
        for (int column = 0; column < 5; ++column) {
            std::string near{room[row][column]};
            for (const auto& [down, right] : four_steps) {
                if (is_inside(room, row + down, column + right))
                    near += room[row + down][column + right];
            }
            if (near[0] != 'X' && std::ranges::count(near, 'P') > 1) return false;
        }
    }
    return true;
}

Ints solution(const Table& places) {
    Ints verdicts;
    for (const Strings& room : places) verdicts.push_back(keeps_apart(room) ? 1 : 0);
    return verdicts;
}

Entry entry() {
    return shelve(facts(), limits, solution);
}

}  // namespace puzzlelab::shelf::p81302
