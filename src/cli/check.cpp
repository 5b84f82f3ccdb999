#include <algorithm>

#include "cli/console.hpp"
#include "cli/output_file.hpp"
#include "cli/retry.hpp"
#include "cli/status_line.hpp"
#include "cli/verbs.hpp"
#include "host/machine.hpp"
#include "render/page.hpp"
#include "render/terminal.hpp"
#include "report/document.hpp"
#include "report/json.hpp"

namespace puzzlelab::cli {
namespace {

std::vector<host::Solution> load_solutions(const CheckCall& call) {
    std::vector<host::Solution> solutions;
    solutions.reserve(call.files.size() + 1);
    for (const std::string& file : call.files) solutions.push_back(host::load_solution(file));
    if (call.command) solutions.push_back(host::shell_solution(*call.command));
    if (solutions.empty()) {
        throw UserError(
            say("give a solution file, or --run COMMAND", "풀이 파일이나 --run 명령을 지정하세요"));
    }
    return solutions;
}

std::string read_only_input(const Problem& problem, const InputSource& source, Language language) {
    std::string plain;
    with_input(problem, source, language, [&](std::string_view input) {
        plain = problem.to_plain(input);
        if (const auto limit = problem.objection(plain)) {
            throw UserError(say(
                "the input is outside the judge's limits ({}), where even a right solution may fail",
                "입력이 채점 사이트의 제한({})을 벗어납니다. 이런 입력에서는 맞는 풀이도 틀릴 수 있습니다",
                *limit));
        }
    });
    return plain;
}

engine::Report check_with_status(const CheckCall& call, const Problem& problem,
                                 const host::Solution& solution, const engine::Options& options,
                                 Language language) {
    StatusLine status("");
    const std::string name = printable_line(solution.name);
    engine::Machine machine = host::this_machine(call.jobs);
    machine.show_status = [&](const Text& text) { status.set(name + ": " + text.in(language)); };
    return host::check(problem, solution, call.settings, machine, options);
}

}  // namespace

ExitCode check_solutions(const CheckCall& call, Language language) {
    const Problem problem = find_problem(call.problem);
    if (call.report) require_extension(*call.report, {".html"});
    const std::vector<host::Solution> solutions = load_solutions(call);
    engine::Options options = call.options;
    if (call.case_file || call.case_text) {
        options.only_input =
            read_only_input(problem, {call.case_file.value_or("-"), call.case_text}, language);
    }

    const render::Terminal terminal{language, wants_colour()};
    std::vector<engine::Report> reports;
    std::vector<render::Section> sections;
    for (const host::Solution& solution : solutions) {
        reports.push_back(check_with_status(call, problem, solution, options, language));
        if (!call.json || call.report) {
            sections.push_back(report::describe(problem, reports.back(),
                                                prepare_retry(call, problem, reports.back())));
        }
        print(call.json ? report::to_json_line(reports.back())
                        : (reports.size() > 1 ? "\n" : "") + terminal.show(sections.back()));
    }
    if (reports.size() > 1) {
        sections.insert(sections.begin(), report::summarise(reports));
        if (!call.json) print("\n" + terminal.show(sections.front()));
    }
    if (call.report) {
        save(*call.report,
             render::to_page(verbatim("puzzlelab check " + problem.id), sections, language),
             language);
    }

    const auto passed = [](const engine::Report& report) {
        return report.verdict == engine::Verdict::pass;
    };
    return std::ranges::all_of(reports, passed) ? done : solution_failed;
}

}  // namespace puzzlelab::cli
