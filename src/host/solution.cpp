#include "host/solution.hpp"

#include <regex>

#include "host/environment.hpp"
#include "host/files.hpp"
#include "host/input_file.hpp"
#include "host/interrupt.hpp"
#include "host/process_runner.hpp"

namespace puzzlelab::host {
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

engine::Report check(const Problem& problem, const Solution& solution, const RunSettings& settings,
                     const engine::Machine& machine, const engine::Options& options) {
    // In this order, so that processes go before their folder, and a signal comes through last.
    const InterruptGuard guard;
    const ScratchFolder scratch = make_scratch();
    const Orphanage orphanage;

    engine::Report report{.options = options};
    try {
        machine.show_status(say("compiling", "컴파일 중"));
        Limits limits = problem.limits_for(solution.toolchain->language);
        Program program = solution.toolchain->build({problem, limits, scratch.path(),
                                                     fs::path(to_utf8(solution.name)).filename(),
                                                     solution.source, settings.sanitize});
        program.input_names = input_names_in(solution.source);
        limits.seconds = settings.seconds.value_or(limits.seconds * program.slowdown);
        ProcessRunner runner({program, limits, scratch.path(), machine.jobs, orphanage});
        const bool calls_function = problem.function && !program.runs_in_place;
        report = engine::check({problem, runner, limits, calls_function}, machine, options);
    } catch (const CompileError& error) {
        report.verdict = engine::Verdict::compile_error;
        report.remark = error.message();
        report.compiler_log = error.log();
    }
    report.solution = solution.name;
    report.language = solution.toolchain->language;
    return report;
}

}  // namespace puzzlelab::host
