#include "engine/own/disputes.hpp"

namespace puzzlelab::engine {

Dispute unstated_count(MadeInputs& made) {
    return {
        "unstated-limit",
        say("It fails on an input of ours with very many test cases, or a size that nothing bounds. The validator allows that, but the statement may not, and the judge's inputs may be far smaller.",
            "테스트 케이스가 아주 많거나 크기 제한이 없는 입력을 만들어 실행했더니 실패했습니다. 입력 검증기는 이 입력을 허용하지만 실제 채점 데이터는 훨씬 작을 수 있습니다."),
        Dispute::anything, std::bind_front(&MadeInputs::is_doubtful, &made)};
}

bool has_empty_line(const std::string& input) {
    return input.starts_with('\n') || mentions(input, {"\n\n"});
}

Dispute unseen_empty_line(OwnJury& jury) {
    const auto is_unseen = [&jury](const std::string& input) {
        if (!has_empty_line(input)) return false;
        std::string closed_up;
        for (const std::string_view line : lines_of(input)) {
            if (!line.empty()) closed_up.append(line).append("\n");
        }
        try {
            Reference& reference = jury.first_reference();
            // That input is illegal, so the reference may do anything on it.
            return !closed_up.empty() && reference.try_on(closed_up, 1) == Verdict::pass &&
                   reference.answer(closed_up) == reference.answer(input);
        } catch (const UserError&) {
            return false;
        }
    };
    return {
        "empty-line",
        say("It fails on an input with an empty line, which the reference overlooks, so the reference may be the wrong one. See whether the statement allows an empty line or list.",
            "빈 줄이 있는 입력에서 실패했습니다. 다만 정답 코드가 그 빈 줄을 읽지 않고 넘어가므로 정답 코드 쪽이 틀렸을 수도 있습니다. 문제에서 빈 문자열이나 빈 목록을 허용하는지 확인하세요."),
        Dispute::bugs, is_unseen};
}

}  // namespace puzzlelab::engine
