#include "shelf/shelf.hpp"

namespace puzzlelab::shelf::p43162 {

Facts facts() {
    return {
        .title = "count the networks",
        .korean_title = "네트워크",
        .level = 3,
        .idea = say(
            "Start with a network for each computer. Each link that joins two of them leaves one fewer.",
            "컴퓨터마다 네트워크 하나로 시작해서, 서로 다른 네트워크를 잇는 연결마다 하나씩 줄입니다."),
        .cost = "O(n²)",
        .trap = say(
            "A link may lead to a computer with a lower number. With union-find, count leaders, not parents.",
            "번호가 더 작은 컴퓨터로 이어지는 연결도 따라가야 합니다. 유니온 파인드에서는 부모가 아니라 대표를 세야 합니다."),
        .parameters = {"n", "computers"},
        .examples = {"3 [[1,1,0],[1,1,0],[0,0,1]] -> 2", "3 [[1,1,0],[1,1,1],[0,1,1]] -> 1"}};
}

void limits(Bounds& in, int& n, Grid& computers) {
    in.size(n, {1, 200});
    in.grid(computers, n, n, {0, 1});
    const bool is_sparse = in.plants(80);
    for (int a = 0; a < n; ++a) {
        if (in.is_drawing()) computers[a][a] = 1;
        in.require(computers, computers[a][a] == 1, "its diagonal must be 1",
                   "대각선은 1이어야 합니다");
        for (int b = 0; b < a; ++b) {
            if (is_sparse && in.choose(0, n) > 2) computers[a][b] = 0;
            if (in.is_drawing()) computers[b][a] = computers[a][b];
            in.require(computers, computers[a][b] == computers[b][a], "it must be symmetric",
                       "대칭 행렬이어야 합니다");
        }
    }
}

int solution(int n, const Grid& computers) {
    Groups groups(n);
    int networks = n;
    for (int a = 0; a < n; ++a) {
        for (int b = 0; b < a; ++b) networks -= computers[a][b] == 1 && groups.join(a, b) ? 1 : 0;
    }
    return networks;
}

Entry entry() {
    return shelve(facts(), limits, solution);
}

}  // namespace puzzlelab::shelf::p43162
