#include "engine/causes/reruns.hpp"

namespace puzzlelab::engine {
namespace {

bool passes(const Subject& subject, const std::string& input) {
    return subject.run_ordinary(input).verdict == Verdict::pass;
}

}  // namespace

std::vector<Note> try_pypy(const Failed& failed) {
    const Problem& problem = failed.subject.problem;
    Source source = failed.solution.source;
    const bool may_be_offered =
        problem.judge.name.empty() || problem.judge.allowances.contains("pypy");
    const Verdict verdict = failed.failure.outcome.verdict;
    if (source.dialect() != "python" ||
        (verdict != Verdict::timeout && verdict != Verdict::memory) || !may_be_offered)
        return {};
    source.interpreter = "pypy3";
    try {
        const Solution under_pypy = build_solution(problem, source, failed.options, failed.machine);
        failed.machine.show_status(say("running it in PyPy", "PyPy로 다시 실행하는 중"));

        const Subject subject =
            under_pypy.as_on_judge.with(failed.subject.help)
                .within(failed.failure.may_be_endless() ? Seconds(1.5) : Seconds::max());
        if (!passes(subject, failed.failure.as_found())) return {};
    } catch (const Error&) {
        return {};  // Most machines have no PyPy.
    }
    return {
        {"needs-pypy",
         say("PyPy answers the failing input within its limits. Submit it as PyPy3, and check it with --python pypy3.",
             "PyPy로 실행하면 실패한 입력도 제한 안에서 통과합니다. PyPy3로 제출하고, 검사할 때는 --python pypy3를 붙이세요.")}};
}

std::vector<Note> try_other_hash_seeds(const Failed& failed) {
    const Source& source = failed.solution.source;
    if (source.language->family != CodeLanguage::python ||
        !mentions(source.text, {"set", "{", "hash"}) || !is_a_bug(failed.failure.outcome.verdict) ||
        failed.failure.unstable)
        return {};
    Subject subject = failed.subject;
    const Seconds deadline = failed.machine.now() + Seconds(0.2);
    for (subject.variation = 1;
         subject.variation <= 6 && (subject.variation <= 3 || failed.machine.now() < deadline);
         ++subject.variation) {
        if (!passes(subject, failed.failure.input)) continue;
        return {
            {"set-order",
             say("It is right in some runs and wrong in others. Python orders a set of strings anew in each run; sort it, or use a list.",
                 "실행할 때마다 맞기도 하고 틀리기도 합니다. Python에서 문자열 set의 순서는 실행마다 달라집니다. 정렬하거나 리스트를 쓰세요.")}};
    }
    return {};
}

}  // namespace puzzlelab::engine
