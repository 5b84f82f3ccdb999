#include "check/check.hpp"

#include <regex>

#include "check/diagnose.hpp"
#include "check/interrupt.hpp"
#include "check/search.hpp"
#include "check/shrink.hpp"
#include "core/environment.hpp"
#include "core/files.hpp"
#include "core/input_file.hpp"

namespace puzzlelab::check {
namespace {

namespace fs = std::filesystem;

/// People test with "input.txt", "sample_input.txt", "res/4013.txt" and so on, and leave that in.
std::vector<fs::path> input_names_in(const std::string& source) {
    std::vector<fs::path> names{"input.txt"};
    const std::regex quoted_file(R"(["'`]([^"'`\n]{0,100}\.(txt|in|inp))["'`])");
    for (std::sregex_iterator match(source.begin(), source.end(), quoted_file), end; match != end;
         ++match) {
        const fs::path name = fs::path((*match)[1].str()).relative_path();  // As after __dirname.
        if (name.filename().string().find("out") == std::string::npos) names.push_back(name);
    }
    return names;
}

Program build(const Problem& problem, const Solution& solution, const Options& options,
              const fs::path& folder) {
    const std::string name = fs::path(to_utf8(solution.name)).filename();
    Program program =
        solution.toolchain->build({problem, folder, name, solution.source, options.sanitize});
    program.calls_function = problem.function && !program.runs_in_place;
    program.input_names = input_names_in(solution.source);
    return program;
}

double time_limit(const Judge& judge, const Toolchain& toolchain, const Options& options,
                  const Program& program) {
    if (options.seconds) return *options.seconds;
    const int seconds = judge.gives_slow_languages_longer
                            ? toolchain.factor * judge.seconds + toolchain.extra_seconds
                            : judge.seconds;
    return seconds * program.slowdown;
}

ScratchFolder make_scratch() {
    const std::string parent = environment("TMPDIR");
    try {
        return ScratchFolder(parent.empty() ? "/tmp" : parent);
    } catch (const MachineError& error) {
        throw MachineError(error.message() + say(" TMPDIR sets the scratch folder.",
                                                 " 임시 폴더는 TMPDIR로 정합니다."));
    }
}

}  // namespace

Solution load_solution(const std::string& path) {
    const InputFile file(path);
    const Toolchain& toolchain = toolchain_for(path);
    std::string source = to_utf8(file.bytes());
    const std::string_view byte_order_mark = "\uFEFF";
    if (source.starts_with(byte_order_mark)) source.erase(0, byte_order_mark.size());
    return {path, std::move(source), &toolchain};
}

Solution shell_solution(const std::string& command) {
    return {command, command, &shell_toolchain()};
}

Report check(const Problem& problem, const Solution& solution, const Options& options) {
    // In this order, so that processes go before their folder, and a signal comes through last.
    const InterruptGuard guard;
    const ScratchFolder scratch = make_scratch();
    const Orphanage orphanage;

    Report report{.solution = solution, .seed = options.seed};
    Program program;
    try {
        options.show_status(say("compiling", "컴파일 중"));
        program = build(problem, solution, options, scratch.path());
    } catch (const CompileError& error) {
        report.verdict = Verdict::compile_error;
        report.remark = error.message();
        report.compiler_log = error.log();
        return report;
    }

    const double seconds = time_limit(problem.judge, *solution.toolchain, options, program);
    const Subject subject{problem,        orphanage, std::move(program),
                          scratch.path(), seconds,   options.jobs};
    Runner runner(subject, 0);
    Findings findings = search(subject, runner, options);
    report.cases = findings.cases;
    report.warnings = findings.warnings;
    if (!findings.failure) return report;

    Failure& failure = report.counterexample.emplace(std::move(*findings.failure));
    report.verdict = failure.outcome.verdict;
    if (options.only_input) return report;

    options.show_status(say("shrinking the counterexample", "반례를 줄이는 중"));
    shrink(subject, runner, findings.quick, failure);
    options.show_status(say("looking for the cause", "원인을 찾는 중"));
    diagnose(problem, runner, findings.quick, failure, report);
    return report;
}

}  // namespace puzzlelab::check
