#include "shelf/shelf.hpp"

namespace puzzlelab::shelf::p17679 {

Facts facts() {
    return {
        .title = "clear squares of four blocks",
        .korean_title = "프렌즈4블록",
        .level = 2,
        .idea = say(
            "Mark every square of four, remove the marked blocks together and let the rest fall, until nothing is marked.",
            "2×2를 모두 표시한 뒤 한꺼번에 지우고 블록을 떨어뜨리기를, 지울 것이 없을 때까지 반복합니다."),
        .cost = "O((mn)²)",
        .trap = say(
            "Squares overlap, so remove only after marking all. Four empty cells are no square.",
            "2×2는 겹칠 수 있으니 모두 표시한 뒤에 지워야 합니다. 빈칸 네 개는 지울 대상이 아닙니다."),
        .parameters = {"m", "n", "board"},
        .examples = {R"(4 5 ["CCBDE","AAADE","AAABF","CCBBF"] -> 14)",
                     R"(6 6 ["TTTANT","RRFACC","RRRFCC","TRRRAA","TTMMMF","TMMTTJ"] -> 15)"},
        .small_size = 7};
}

void limits(Bounds& in, int& m, int& n, Strings& board) {
    in.size(m, {2, 30});
    in.size(n, {2, 30});
    in.list(board, m, [&](std::string& row) { in.text(row, n, upper_letters); });
    if (!in.plants(80)) return;
    for (std::string& row : board) {
        for (char& block : row) block = in.plants(90) ? "AABA"[in.choose(0, 3)] : block;
    }
}

int solution(int m, int n, const Strings& board) {
    Strings columns(n);  // From the bottom up, so that they fall by themselves.
    for (int i = m * n - 1; i >= 0; --i) columns[i % n] += board[i / n][i % n];
    int removed = 0;
    for (int before = -1; before < removed;) {
        before = removed;
        Strings marked = columns;
        for (int c = 1; c < n; ++c) {
            for (int r = 0; r + 1 < std::min(len(columns[c - 1]), len(columns[c])); ++r) {
                if (columns[c - 1].substr(r, 2) + columns[c].substr(r, 2) !=
                    std::string(4, columns[c][r]))
                    continue;
                marked[c - 1][r] = marked[c - 1][r + 1] = marked[c][r] = marked[c][r + 1] = '*';
            }
        }
        for (std::string& column : columns = marked)
            removed += static_cast<int>(std::erase(column, '*'));
    }
    return removed;
}

Entry entry() {
    return shelve(facts(), limits, solution);
}

}  // namespace puzzlelab::shelf::p17679
