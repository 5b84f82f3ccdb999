#include <sched.h>

#include <algorithm>

#include "cli/console.hpp"
#include "cli/output_file.hpp"
#include "cli/report.hpp"
#include "cli/status_line.hpp"
#include "cli/verbs.hpp"
#include "render/page.hpp"
#include "render/terminal.hpp"

namespace puzzlelab::cli {
namespace {

std::vector<check::Solution> load_solutions(const CheckCall& call) {
    std::vector<check::Solution> solutions;
    solutions.reserve(call.files.size() + 1);
    for (const std::string& file : call.files) solutions.push_back(check::load_solution(file));
    if (call.command) solutions.push_back(check::shell_solution(*call.command));
    if (solutions.empty()) {
        throw UserError(
            say("give a solution file, or --run COMMAND", "풀이 파일이나 --run 명령을 지정하세요"));
    }
    return solutions;
}

std::string read_only_input(const Problem& problem, const InputSource& source, Language language) {
    std::string plain;
    with_input(problem, source, language, [&](std::string_view input) {
        if (const auto limit = problem.solve(input, {}).broken_limit) {
            throw UserError(say(
                "the input is outside the judge's limits ({}), where even a right solution may fail",
                "입력이 채점 사이트의 제한({})을 벗어납니다. 이런 입력에서는 맞는 풀이도 틀릴 수 있습니다",
                *limit));
        }
        plain = problem.to_plain(input);
    });
    return plain;
}

int usable_cores() {
    cpu_set_t cores;
    return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

check::Report check_with_status(const Problem& problem, const check::Solution& solution,
                                check::Options options, Language language) {
    StatusLine status("");
    const std::string name = printable_line(solution.name);
    options.show_status = [&](const Text& text) { status.set(name + ": " + text.in(language)); };
    return check::check(problem, solution, options);
}

}  // namespace

ExitCode check_solutions(const CheckCall& call, Language language) {
    const Problem& problem = find_problem(call.problem);
    if (call.report) require_extension(*call.report, {".html"});
    const std::vector<check::Solution> solutions = load_solutions(call);
    check::Options options = call.options;
    options.jobs = call.jobs.value_or(usable_cores());
    if (call.case_file || call.case_text) {
        options.only_input =
            read_only_input(problem, {call.case_file.value_or("-"), call.case_text}, language);
    }

    const render::Terminal terminal{language, wants_colour()};
    std::vector<check::Report> reports;
    std::vector<render::Section> sections;
    for (const check::Solution& solution : solutions) {
        reports.push_back(check_with_status(problem, solution, options, language));
        if (!call.json || call.report) {
            sections.push_back(describe(problem, options, reports.back()));
        }
        print(call.json ? to_json_line(reports.back())
                        : (reports.size() > 1 ? "\n" : "") + terminal.show(sections.back()));
    }
    if (reports.size() > 1) {
        sections.insert(sections.begin(), summarise(reports));
        if (!call.json) print("\n" + terminal.show(sections.front()));
    }
    if (call.report) {
        save(*call.report,
             render::to_page(verbatim("puzzlelab check " + problem.id), sections, language),
             language);
    }

    const auto passed = [](const check::Report& report) {
        return report.verdict == check::Verdict::pass;
    };
    return std::ranges::all_of(reports, passed) ? done : solution_failed;
}

}  // namespace puzzlelab::cli
