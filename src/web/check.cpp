#include <algorithm>

#include "editing/tokens.hpp"
#include "engine/clues.hpp"
#include "engine/own_problem.hpp"
#include "render/page.hpp"
#include "report/document.hpp"
#include "report/json.hpp"
#include "web/verbs.hpp"
#include "web/workbench.hpp"

namespace puzzlelab::web {
namespace {

using engine::Part;
using engine::Report;

File file_in(const json& call, const char* role) {
    return {call[role]["name"], call[role]["language"], call[role]["source"]};
}

/// Here it has 32 bits, and on the judge 64.
void require_no_long(const File& file) {
    const editing::Code code(file.source, file.language);
    for (int i = 0; file.is_native() && i < code.size(); ++i) {
        const std::string_view text = code[i].text;
        const bool is_type =
            code[i].is("long") && !code[i - 1].is("long") && !code[i + 1].is("long double");
        const bool is_literal = code[i].kind == editing::Token::number &&
                                mentions(text, {"L", "l"}) && !mentions(text, {"LL", "ll", "."});
        const bool is_wide_shift = code[i].is("size_t") && mentions(file.source, {"<< 32", "<<32"});
        if (!is_type && !is_literal && !is_wide_shift) continue;
        throw MachineError(say(
            "It failed here, but '{}' on line {} of {} has only 32 bits in a browser. With 'long long' we can tell.",
            "틀린 답이 나왔지만 {2} {1}행의 '{0}'은 브라우저에서 32비트뿐입니다. 'long long'으로 바꾸면 판정할 수 있습니다.",
            text, code[i].line, file.name));
    }
}

class Checking {
public:
    explicit Checking(const json& call)
        : call_(call), file_(file_in(call, "solution")), is_own_(call.contains("reference")) {}

    json run() {
        Report report{.verdict = engine::Verdict::not_checked};
        bool needs_command = false;
        try {
            report = check_solution();
        } catch (const UserError& error) {
            report.remark = error.message();
        } catch (const MachineError& error) {
            const bool is_starved = dynamic_cast<const engine::Starved*>(&error) != nullptr;
            report.remark = say("We could not tell here. ", "브라우저에서는 판정할 수 없습니다. ") +
                            (is_starved ? shortfall_.reason : error.message());
            needs_command = true;
        }
        report.solution = file_.name;
        render::Section section = report::describe(problem_, report, {});
        json answer{{"result", json::parse(report::to_json_line(report))},
                    {"hasPicture", section.picture.has_value()}};
        if (report.counterexample)
            answer["input"] = as_on_judge(problem_, report.counterexample->input);
        if (needs_command) {
            answer["command"] = command();
            section.summary.push_back(
                {say("command", "명령"), verbatim(command()), render::Entry::literal});
        }
        answer["html"] =
            in_both([&](Language language) { return render::to_html(section, language); });
        return answer;
    }

private:
    [[nodiscard]] std::string command() const {
        if (!is_own_)
            return report::search_command({{"puzzlelab", "check", call_["problem"], file_.name}});
        return report::search_command(
                   {{"puzzlelab", "check", file_.name, "--against", call_["reference"]["name"],
                     "--generator", call_["generator"]["name"]}}) +
               (call_["isFunction"] ? " --function" : "");
    }

    engine::Helper build_helper(Part part, const File& file) {
        const Text title = title_of(part, file.name);
        const bool is_reference = part == Part::reference;
        try {
            const engine::Subject& subject =
                helpers_
                    .emplace_back(problem_, file,
                                  is_reference ? Program::solution : Program::generator, shortfall_)
                    .subject();
            const bool is_lenient = is_reference && !subject.leniencies.empty();
            return {.title = title,
                    .limits = subject.limits,
                    .runtime = subject.runtime,
                    .runner = is_lenient ? subject.leniencies.back().runner : subject.runner,
                    .without_leniency = is_lenient ? subject.runner : nullptr,
                    .calls_function = subject.calls_function,
                    .records_draws = !is_reference && file.language == "python",
                    .mentions_solution = mentions(file.source, {"solution"})};
        } catch (const engine::CompileError& error) {
            error.blame(title);
        } catch (const MachineError& error) {
            throw MachineError(title + verbatim(": ") + error.message());
        }
    }

    void open_own_problem() {
        problem_ = {.limits = engine::lax_limits, .is_own = true};
        if (call_["isFunction"]) problem_.function.emplace();
        engine::OwnParts parts{
            .reference = build_helper(Part::reference, file_in(call_, "reference")),
            .generators = {build_helper(Part::generator, file_in(call_, "generator"))}};
        machine_.show_status(say("trying the problem's programs", "문제의 프로그램을 시험하는 중"));
        problem_ = engine::own_problem(problem_, std::move(parts), machine_);
    }

    Report check_solution() {
        machine_.show_status(say("compiling", "컴파일 중"));
        if (is_own_) {
            open_own_problem();
        } else {
            problem_ = problem_named(call_["problem"]);
        }
        try {
            return check_built(Program(problem_, file_, Program::solution, shortfall_));
        } catch (const engine::CompileError& error) {
            return error.report(problem_, {file_.language});
        }
    }

    Report check_built(const Program& program) {
        Report report = engine::check(program.subject(), machine_, {});
        if (!report.counterexample) return report;
        require_no_long(file_);
        if (is_own_) require_no_long(file_in(call_, "reference"));
        report.source = file_.source;
        engine::note_function(problem_, file_.source, report);
        if (file_.is_native() && is_a_bug(report.verdict)) add_clues(program, report);

        const engine::Subject subject = as_in(report, program.subject());
        Workbench bench(subject, file_, machine_);
        experiment(subject, bench, machine_, call_["wantsFix"], report);
        return report;
    }

    std::optional<int> line_of_trap(const Report& report) {
        const engine::Failure& failure = *report.counterexample;
        try {
            const Program checked(problem_, file_, Program::checked, shortfall_);
            return as_in(report, checked.subject())
                .run(failure.input, failure.expected, engine::Care::final)
                .crash.line;
        } catch (const engine::CompileError&) {
            return std::nullopt;  // Some code links only when it is optimised.
        }
    }

    /// There is no sanitizer here, but clang can stop a run on the line of undefined behaviour.
    void add_clues(const Program& program, Report& report) {
        machine_.show_status(say("running it with checks", "검사 코드를 넣어 다시 실행하는 중"));
        if (const auto line = line_of_trap(report)) {
            report.clues.push_back(
                {*line,
                 say("It does something undefined here, such as using an index outside its array or returning no value.",
                     "배열의 범위를 벗어나거나 값을 반환하지 않는 등 정의되지 않은 동작을 합니다."),
                 engine::Clue::sanitizer});
        }
        std::ranges::copy(engine::warnings_in(program.log(), file_.name),
                          std::back_inserter(report.clues));
    }

    const json& call_;
    File file_;
    bool is_own_;
    engine::Machine machine_ = this_browser();
    Shortfall shortfall_;
    std::list<Program> helpers_;
    Problem problem_;
};

}  // namespace

json check(const json& call) {
    return Checking(call).run();
}

}  // namespace puzzlelab::web
