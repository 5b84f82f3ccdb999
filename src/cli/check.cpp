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

std::string legal_input(const Problem& problem, const Input& input) {
    std::string plain;
    input.read_as(problem, [&](std::string_view text) { plain = problem.to_plain(text); });
    if (const auto limit = problem.objection(plain)) {
        throw UserError(say(
            "the input is outside the judge's limits ({}), where even a right solution may fail",
            "입력이 채점 사이트의 제한({})을 벗어납니다. 이런 입력에서는 맞는 풀이도 틀릴 수 있습니다",
            *limit));
    }
    return plain;
}

/// Where flags can define the problem, the first word may be a solution instead.
void take_problem_name(CheckCall& call) {
    const bool may_be_unnamed = call.problem.against || call.problem.generator;
    if (may_be_unnamed) {
        if (call.files.empty()) return;
        const std::filesystem::path first = call.files.front();
        if (std::error_code absent;
            first.has_extension() && !std::filesystem::is_directory(first, absent))
            return;
    } else if (call.files.empty()) {
        throw UserError(say("give a problem and a solution.\nSee 'puzzlelab check --help'.",
                            "문제와 풀이를 지정하세요.\n'puzzlelab check --help'를 참고하세요."));
    }
    call.problem.name = call.files.front();
    call.files.erase(call.files.begin());
}

/// Checks solutions one by one, and prints each result as it comes.
class Group {
public:
    Group(const CheckCall& call, const Problem& problem, const host::Workplace& workplace,
          Language language)
        : call_(call), problem_(problem), workplace_(workplace), terminal_(terminal(language)) {}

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
            note(is_alone ? report.remark : verbatim(printable_line(name) + ": ") + report.remark,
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
            const Text title = verbatim(trimmed("puzzlelab check " + printable_line(problem_.id)));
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
                              .options = call_.options,
                              .verdict = engine::Verdict::not_checked};
        StatusLine status("");
        engine::Machine machine = host::this_machine(call_.jobs);
        machine.show_status = [&](const Text& text) {
            status.set(printable_line(name) + ": " + text.in(terminal_.language));
        };
        try {
            const host::Source source = load();
            report.runtime.language = source.toolchain->language;
            report =
                host::check(problem_, source, call_.settings, workplace_, machine, call_.options);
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
    const host::Workplace& workplace_;
    render::Terminal terminal_;
    std::vector<engine::Report> reports_;
    std::vector<render::Section> sections_;
    ExitCode exit_code_ = done;
};

}  // namespace

ExitCode check_solutions(CheckCall call, Language language) {
    take_problem_name(call);
    Choice choice(call.problem);
    if (call.report) require_extension(*call.report, {".html"});
    if (call.files.empty() && !call.command) {
        throw UserError(
            say("give a solution file, or --run COMMAND", "풀이 파일이나 --run 명령을 지정하세요"));
    }
    std::optional<Input> input;
    host::ProblemUse use{.seed = call.options.seed, .seconds = call.settings.seconds};
    if (call.case_file || call.case_text) {
        use.asked =
            input.emplace(InputSource{call.case_file.value_or("-"), call.case_text}, language)
                .bytes();
    }
    const Problem& problem = choice.open(use, call.jobs, language);
    if (input) call.options.only_input = legal_input(problem, *input);

    Group group(call, problem, choice.workplace(), language);
    for (const std::string& file : call.files) {
        group.add(file, [&] { return host::load_source(file, call.encoding); });
    }
    if (call.command) group.add(*call.command, [&] { return host::shell_source(*call.command); });
    return group.finish();
}

}  // namespace puzzlelab::cli
