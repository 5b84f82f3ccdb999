#include "engine/helper.hpp"

#include "core/error.hpp"

namespace puzzlelab::engine {

Text title_of(Part part, std::string_view file) {
    const Text noun = part == Part::reference   ? say("the reference", "정답 코드")
                      : part == Part::validator ? say("the validator", "입력 검증기")
                      : part == Part::checker   ? say("the checker", "채점 프로그램")
                                                : say("the generator", "입력 생성기");
    return noun + verbatim(" " + printable_line(file));
}

Evidence Helper::run(const Request& request) const {
    Evidence evidence = runner->run(request, quick);
    const bool finished =
        evidence.ending.succeeded() && !(calls_function && evidence.returned.empty());
    return finished ? evidence : runner->run(request, Care::final);
}

void Helper::require_success(const Evidence& evidence, const Text& occasion) const {
    if (evidence.misfit) {
        blame(say("declares parameters that do not fit the arguments {}",
                  "선언한 매개변수가 인자와 맞지 않습니다. {}", occasion));
    }
    const Crash crash = evidence.ending.succeeded() ? Crash{} : runtime.read_crash(evidence.err);
    const auto [verdict, remark] = judge_ending(evidence, limits, calls_function, crash);
    if (verdict == Verdict::pass) return;
    if (evidence.ending.kind == Ending::starved) too_busy_to_tell();
    try {
        runtime.require_blameless(crash.message);
    } catch (const MachineError& error) {
        throw MachineError(title + verbatim(": ") + error.message());
    }
    blame(say("failed {}\n{}", "실행에 실패했습니다. {}\n{}", occasion, remark), evidence.err);
}

void Helper::blame(const Text& fault, std::string_view log) const {
    constexpr std::size_t shown = 1500;
    const std::string end =
        trimmed(printable(log.substr(log.size() - std::min(log.size(), shown))));
    throw UserError(title + Text{" ", ": "} + fault + verbatim(end.empty() ? "" : "\n" + end));
}

std::string Helper::answer_in(const Evidence& evidence) const {
    return trimmed(calls_function ? evidence.returned : evidence.out);
}

Text on_input(const std::string& input) {
    return say("on this input:\n{}", "입력:\n{}", trimmed(printable(input, 400)));
}

}  // namespace puzzlelab::engine
