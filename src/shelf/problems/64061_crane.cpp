#include "shelf/shelf.hpp"

namespace puzzlelab::shelf::p64061 {

Facts facts() {
    return {
        .title = "dolls that vanish in pairs",
        .korean_title = "크레인 인형뽑기 게임",
        .level = 1,
        .idea = say(
            "Each column and the basket are stacks. A doll that matches the top of the basket takes it away.",
            "각 열과 바구니를 스택으로 봅니다. 바구니 맨 위와 같은 인형이 오면 둘 다 없앱니다."),
        .cost = "O(n² + moves)",
        .trap = say("Each match removes two dolls. A column may be empty.",
                    "한 번 터질 때 인형은 두 개 사라집니다. 빈 열을 집을 수도 있습니다."),
        .parameters = {"board", "moves"},
        .examples = {
            "[[0,0,0,0,0],[0,0,1,0,3],[0,2,5,0,1],[4,2,4,4,2],[3,5,1,3,1]] [1,5,3,5,1,2,1,4] -> 4"}};
}

void limits(Bounds& in, Grid& board, Ints& moves) {
    const int side = in.length(board, {5, 30});
    in.grid(board, side, side, {0, 100});
    const int kinds = in.plants(80) ? 3 : 101;
    for (int column = 0; column < side; ++column) {
        const int top = in.is_drawing() ? in.choose(0, side) : 0;
        for (int row = 0; row < side; ++row) {
            if (in.is_drawing())
                board[row][column] = row < top ? 0 : std::max(1, board[row][column] % kinds);
            in.require(board, row == 0 || board[row - 1][column] == 0 || board[row][column] > 0,
                       "no doll may hang in the air", "인형은 아래부터 쌓여 있어야 합니다");
        }
    }
    in.numbers(moves, {1, 1000}, {1, side});
}

int solution(const Grid& board, const Ints& moves) {
    Ints tops(len(board));
    Ints basket;
    int vanished = 0;
    for (const int move : moves) {
        int& row = tops[move - 1];
        while (row < len(board) && board[row][move - 1] == 0) ++row;
        if (row == len(board)) continue;
        basket.push_back(board[row++][move - 1]);
        if (len(basket) < 2 || basket.back() != basket[len(basket) - 2]) continue;
        basket.resize(len(basket) - 2);
        vanished += 2;
    }
    return vanished;
}

Entry entry() {
    return shelve(facts(), limits, solution);
}

}  // namespace puzzlelab::shelf::p64061
