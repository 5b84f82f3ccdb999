#include "host/solution.hpp"

#include "host/leniencies.hpp"

namespace puzzlelab::host {
namespace {

/// Comments in another encoding do no harm, so it is said only where it may be the cause.
void note_encoding(const Source& source, engine::Report& report) {
    const auto& failure = report.counterexample;
    const bool shows =
        failure && mentions(failure->outcome.answer + failure->outcome.prints, {"\uFFFD"});
    if (source.was_utf8 || (report.verdict != engine::Verdict::compile_error && !shows)) return;
    report.notes.push_back(
        {"not-utf8",
         say("The file is not UTF-8. Save it as UTF-8, or name its encoding, as in --encoding CP949 or --encoding UTF-16.",
             "UTF-8 파일이 아닙니다. UTF-8로 다시 저장하거나 --encoding CP949, --encoding UTF-16처럼 인코딩을 알려 주세요.")});
}

void note_function(const Problem& problem, const Source& source, engine::Report& report) {
    const auto& failure = report.counterexample;
    if (!problem.is_own || problem.function || report.verdict != engine::Verdict::wrong_answer)
        return;
    if (!failure->outcome.answer.empty() || !mentions(source.text, {"solution("})) return;
    report.notes.push_back(
        {"looks-like-a-function",
         say("It has a solution(), but was run as a program. If it and the reference are Programmers-style functions, add --function.",
             "solution()이 있지만 프로그램으로 실행했습니다. 풀이와 정답 코드가 모두 프로그래머스식 함수라면 --function을 붙이세요.")});
}

}  // namespace

engine::Report check(const Problem& problem, const Source& source, const RunSettings& settings,
                     const Workplace& workplace, const engine::Machine& machine,
                     const engine::Options& options) {
    machine.show_status(say("compiling", "컴파일 중"));
    const ScratchFolder folder = workplace.new_folder();
    Limits limits = problem.limits_for(source.toolchain->language);
    Workshop workshop{problem,       limits,
                      folder.path(), std::filesystem::path(to_utf8(source.name)).filename(),
                      source.text,   settings.sanitize};
    workshop.runtime = runtime_of(*source.toolchain, workshop);

    engine::Report report{.problem = problem.id, .runtime = workshop.runtime, .options = options};
    try {
        const Program program = source.toolchain->build(workshop);
        limits.seconds = settings.seconds.value_or(limits.seconds * program.slowdown);
        const Stage stage{program,       workshop.name, limits,
                          folder.path(), machine.jobs,  workplace.orphanage()};
        std::list<ProcessRunner> runners;
        report = engine::check({.problem = problem,
                                .runner = &runners.emplace_back(stage),
                                .limits = limits,
                                .calls_function = problem.function && !program.runs_in_place,
                                .runtime = workshop.runtime,
                                .leniencies = leniencies_for(source, stage, runners)},
                               machine, options);
        report.notes.insert(report.notes.begin(), program.notes.begin(), program.notes.end());
    } catch (const CompileError& error) {
        report.verdict = engine::Verdict::compile_error;
        report.remark = error.message();
        report.compiler_log = error.log();
    }
    workplace.orphanage().kill_daemons();
    report.solution = source.name;
    note_encoding(source, report);
    note_function(problem, source, report);
    return report;
}

}  // namespace puzzlelab::host
