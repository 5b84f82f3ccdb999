#include "host/solution.hpp"

#include <list>

#include "host/process_runner.hpp"

namespace puzzlelab::host {
namespace {

/// Each includes those before it. The runners are kept in `runners`.
std::vector<engine::Leniency> leniencies_for(const Source& source, Stage stage,
                                             std::list<ProcessRunner>& runners) {
    std::vector<engine::Leniency> leniencies;
    Program& program = stage.program;
    if (!program.runs_in_place) program.input_names = data_files_in(source.text);
    if (!program.input_names.empty()) {
        leniencies.push_back(
            {{"input-file",
              say("It reads its input from a file, which we supplied. The judge gives only standard input.",
                  "입력을 파일에서 읽고 있어서 그 파일을 만들어 주고 실행했습니다. 채점 사이트는 표준 입력만 줍니다.")},
             &runners.emplace_back(stage)});
    }
    if (program.has_test_code) {
        for (Command* command : {&program.once, &program.serve})
            command->emplace_back("--skip-tests");
        leniencies.push_back(
            {{"test-code",
              say("Its top-level test code gets in the way, so we skipped it. Remove it before you submit.",
                  "함수 밖의 테스트 코드가 결과에 영향을 줘서 빼고 실행했습니다. 제출하기 전에 지우세요.")},
             &runners.emplace_back(stage)});
    }
    return leniencies;
}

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
    return report;
}

}  // namespace puzzlelab::host
