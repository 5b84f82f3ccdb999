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

/// Checks solutions one by one, and prints each result as it comes.
class Group {
public:
    Group(const CheckCall& call, const Problem& problem, const engine::Options& options,
          Language language)
        : call_(call), problem_(problem), options_(options), terminal_{language, wants_colour()} {}

    void add(const std::string& name, const std::function<host::Source()>& load) {
        const engine::Report& report = reports_.emplace_back(check_or_say_why(name, load));
        if (!call_.json || call_.report) {
            sections_.push_back(
                report::describe(problem_, report, prepare_retry(call_, problem_, report)));
        }
        const bool is_alone = call_.files.size() + (call_.command ? 1 : 0) == 1;
        const bool is_error =
            report.verdict == engine::Verdict::not_checked && (is_alone || call_.json);
        if (is_error)
            note(mentions(report.remark.english, {name})
                     ? report.remark
                     : verbatim(printable_line(name) + ": ") + report.remark,
                 terminal_.language);
        if (call_.json) {
            print(report::to_json_line(report));
        } else if (!is_error) {
            print((reports_.size() > 1 ? "\n" : "") + terminal_.show(sections_.back()));
        }
    }

    ExitCode finish() {
        if (reports_.size() > 1) {
            sections_.insert(sections_.begin(), report::summarise(reports_));
            if (!call_.json) print("\n" + terminal_.show(sections_.front()));
        }
        if (call_.report) {
            const Text title = verbatim("puzzlelab check " + printable_line(problem_.id));
            save(*call_.report, render::to_page(title, sections_, terminal_.language),
                 terminal_.language);
        }
        return exit_code_;
    }

private:
    engine::Report check_or_say_why(const std::string& name,
                                    const std::function<host::Source()>& load) {
        engine::Report report{.solution = name,
                              .problem = problem_.id,
                              .options = options_,
                              .verdict = engine::Verdict::not_checked};
        StatusLine status("");
        engine::Machine machine = host::this_machine(call_.jobs);
        machine.show_status = [&](const Text& text) {
            status.set(printable_line(name) + ": " + text.in(terminal_.language));
        };
        try {
            const host::Source source = load();
            report.runtime.language = source.toolchain->language;
            report = host::check(problem_, source, call_.settings, workplace_, machine, options_);
            if (report.verdict != engine::Verdict::pass) earn(solution_failed);
        } catch (const UserError& error) {
            report.remark = error.message();
            earn(bad_call);
        } catch (const MachineError& error) {
            report.remark = error.message();
            earn(machine_lacks);
        }
        return report;
    }

    void earn(ExitCode code) { exit_code_ = std::max(exit_code_, code); }

    const CheckCall& call_;
    const Problem& problem_;
    const engine::Options& options_;
    render::Terminal terminal_;
    host::Workplace workplace_;
    std::vector<engine::Report> reports_;
    std::vector<render::Section> sections_;
    ExitCode exit_code_ = done;
};

}  // namespace

ExitCode check_solutions(const CheckCall& call, Language language) {
    const Problem problem = find_problem(call.problem);
    if (call.report) require_extension(*call.report, {".html"});
    if (call.files.empty() && !call.command) {
        throw UserError(
            say("give a solution file, or --run COMMAND", "풀이 파일이나 --run 명령을 지정하세요"));
    }
    engine::Options options = call.options;
    if (call.case_file || call.case_text) {
        options.only_input =
            read_only_input(problem, {call.case_file.value_or("-"), call.case_text}, language);
    }

    Group group(call, problem, options, language);
    for (const std::string& file : call.files) {
        group.add(file, [&] { return host::load_source(file, call.encoding); });
    }
    if (call.command) group.add(*call.command, [&] { return host::shell_source(*call.command); });
    return group.finish();
}

}  // namespace puzzlelab::cli
