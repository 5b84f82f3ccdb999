#include "shelf/shelf.hpp"

namespace puzzlelab::shelf::p60058 {

Facts facts() {
    return {
        .title = "mend brackets by a recipe",
        .korean_title = "괄호 변환",
        .level = 2,
        .idea = say(
            "Follow the statement's steps. The first balanced part is right exactly if it starts with an opening bracket.",
            "문제의 절차를 그대로 구현합니다. 처음으로 균형이 맞는 부분은 여는 괄호로 시작할 때만 올바릅니다."),
        .cost = "O(n²)",
        .trap = say("Flip each bracket; do not reverse their order.",
                    "괄호의 방향을 하나씩 바꾸는 것이지 순서를 뒤집는 것이 아닙니다."),
        .parameters = {"p"},
        .examples = {R"x("(()())()" -> "(()())()")x", R"x(")(" -> "()")x",
                     R"x("()))((()" -> "()(())()")x"}};
}

void limits(Bounds& in, std::string& p) {
    in.text(p, {2, 1000}, "()");
    if (in.is_drawing()) p.resize(len(p) / 2 * 2);
    int open = 0;
    for (int i = 0; i < len(p); open += p[i++] == '(' ? 1 : -1) {
        if (in.is_drawing() && std::abs(open) == len(p) - i) p[i] = open > 0 ? ')' : '(';
    }
    in.require(p, open == 0, "it must have as many of each bracket",
               "두 괄호의 개수가 같아야 합니다");
}

std::string solution(const std::string& p) {
    if (p.empty()) return "";
    int end = 1;
    for (int open = 1; open > 0; ++end) open += p[end] == p[0] ? 1 : -1;
    if (p[0] == '(') return p.substr(0, end) + solution(p.substr(end));
    std::string mended = "(" + solution(p.substr(end)) + ")";
    for (int i = 1; i + 1 < end; ++i) mended += p[i] == '(' ? ')' : '(';
    return mended;
}

Entry entry() {
    return shelve(facts(), limits, solution);
}

}  // namespace puzzlelab::shelf::p60058
