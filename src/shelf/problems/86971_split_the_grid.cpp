#include "shelf/shelf.hpp"

namespace puzzlelab::shelf::p86971 {

Facts facts() {
    return {
        .title = "cut a tree into even halves",
        .korean_title = "전력망을 둘로 나누기",
        .level = 2,
        .idea = say("Leave out each wire in turn, join the rest, and count one side.",
                    "전선을 하나씩 빼고 나머지를 이은 뒤 한쪽의 크기를 셉니다."),
        .cost = "O(n²)",
        .trap = say("The wires come in no order, and a cut may leave one tower alone.",
                    "전선은 순서 없이 주어지고, 끊으면 송전탑 하나만 남을 수도 있습니다."),
        .parameters = {"n", "wires"},
        .examples = {"9 [[1,3],[2,3],[3,4],[4,5],[4,6],[4,7],[7,8],[7,9]] -> 3",
                     "4 [[1,2],[2,3],[3,4]] -> 0", "7 [[1,2],[2,7],[3,7],[3,4],[4,5],[6,7]] -> 1"}};
}

void limits(Bounds& in, int& n, Grid& wires) {
    in.size(n, {2, 100});
    in.rows(wires, n - 1, {{1, n}, {1, n}});
    in.connected(wires, n, 1);
    for (Ints& wire : wires) {
        if (in.is_drawing()) std::ranges::sort(wire);
        in.require(wires, wire[0] < wire[1], "the lower number must come first",
                   "작은 번호가 먼저 와야 합니다");
    }
}

int solution(int n, const Grid& wires) {
    int best = n;
    for (const Ints& cut : wires) {
        Groups groups(n + 1);
        for (const Ints& wire : wires) {
            if (&wire != &cut) groups.join(wire[0], wire[1]);
        }
        int side = 0;
        for (int tower = 1; tower <= n; ++tower)
            side += groups.leader_of(tower) == groups.leader_of(1) ? 1 : 0;
        best = std::min(best, std::abs(n - 2 * side));
    }
    return best;
}

Entry entry() {
    return shelve(facts(), limits, solution);
}

}  // namespace puzzlelab::shelf::p86971
