#include "report/document.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>

namespace puzzlelab::report {
namespace {

using engine::Failure;
using engine::ids_of;
using engine::Minimal;
using engine::Report;
using engine::Verdict;
using render::Entry;

Text name_of(Verdict verdict) {
    const std::array names{say("pass", "통과"),
                           say("wrong answer", "틀렸습니다"),
                           say("crash", "런타임 에러"),
                           say("timeout", "시간 초과"),
                           say("out of memory", "메모리 초과"),
                           say("too much output", "출력 초과"),
                           say("compile error", "컴파일 에러"),
                           say("not checked", "검사하지 못함")};
    return names.at(static_cast<std::size_t>(verdict));
}

/// A solution's own words, cut to their first and last lines.
Entry excerpt(Text label, const std::string& text) {
    constexpr std::size_t at_each_end = 12;
    std::vector<std::string> lines;
    for (const std::string_view line : lines_of(text)) lines.push_back(printable(line, 240));
    if (lines.size() > 2 * at_each_end + 1) {
        lines.insert(lines.erase(lines.begin() + at_each_end, lines.end() - at_each_end), "...");
    }
    return {std::move(label), verbatim(fmt::format("{}", fmt::join(lines, "\n"))), Entry::literal};
}

Text describe_search(const Report& report, const Failure& failure) {
    const Text found =
        say("Case {} ('{}', seed {}) failed.", "{}번째 테스트('{}', 시드 {})에서 실패했습니다.",
            report.cases, failure.family, report.options.seed);
    if (failure.minimal == Minimal::proven) {
        return found +
               say(" This counterexample is proven minimal: no shorter input fails this way.",
                   " 이렇게 틀리는 입력 가운데 가장 짧은 반례입니다.");
    }
    if (failure.minimal == Minimal::local) {
        return found +
               say(" This counterexample is locally minimal: no single cut keeps it failing.",
                   " 어디를 더 덜어 내도 이렇게 틀리지 않을 만큼 줄인 반례입니다.");
    }
    return found + say(" A smaller counterexample may exist.", " 더 작은 반례가 있을 수 있습니다.");
}

Text advice_on_status(const Report& report) {
    const std::string& language = report.runtime.language;
    return say("The answer is right, but judges also need status 0.",
               "답은 맞지만 종료 코드도 0이어야 합니다.") +
           (language == "c" || language == "cpp"
                ? say(" Write 'int main' and 'return 0'.", " 'int main'과 'return 0'을 쓰세요.")
                : Text{});
}

void add_input(render::Section& section, const Problem& problem, const std::string& input) {
    if (!problem.function) {
        section.entries.push_back({say("input", "입력"),
                                   verbatim(printable(input.substr(0, input.size() - 1))),
                                   Entry::literal});
        return;
    }
    const std::vector<std::string> arguments = problem.function->arguments(input);
    const auto& parameters = problem.function->parameters;
    for (std::size_t i = 0; i < arguments.size(); ++i) {
        section.entries.push_back({parameters.empty() ? say("argument {}", "인자 {}", i + 1)
                                                      : verbatim(parameters[i].name),
                                   verbatim(printable(arguments[i])), Entry::literal});
    }
}

/// Long ones are shown from their first difference.
void add_answers(render::Section& section, const Problem& problem, const Report& report) {
    const Failure& failure = *report.counterexample;
    Difference shown{{}, failure.outcome.answer, failure.expected};
    const auto is_long = [](const std::string& answer) {
        return answer.size() > 200 || lines_of(answer).size() > 6;
    };
    if (report.verdict == Verdict::wrong_answer && !problem.answers_vary &&
        !failure.outcome.malformed && (is_long(shown.got) || is_long(shown.expected))) {
        const bool is_json = problem.function && report.runtime.language != "command";
        shown = (is_json ? json_difference : token_difference)(shown.got, shown.expected).value();
    }
    const bool is_cut = !shown.place.empty();
    if (is_cut)
        section.entries.push_back(
            {{},
             say("The answers first differ at {}. From there:",
                 "{}에서 처음으로 답이 달라집니다. 그 부분부터:", shown.place)});
    const auto add = [&](const Text& label, const std::string& answer) {
        if (!answer.empty()) {
            section.entries.push_back(excerpt(label, is_cut ? printable(answer, 60) : answer));
        } else if (is_cut) {
            section.entries.push_back({label, say("(nothing more)", "(여기서 끝남)")});
        }
    };
    add(problem.answers_vary ? say("one right answer", "정답의 한 예") : say("expected", "정답"),
        shown.expected);
    add(say("got", "내 답"), shown.got);
}

Entry saved_input(const Retry& retry) {
    if (retry.saved_path.empty()) {
        return {
            say("input", "입력"),
            say("too long to show, and {} --json prints it whole.",
                "너무 길어서 저장하려 했으나 실패했습니다. {} --json으로는 전체를 볼 수 있습니다.",
                retry.why_not_saved)};
    }
    return {say("input", "입력"),
            say("too long to show; saved as {}", "너무 길어서 파일로 저장했습니다: {}",
                printable_line(retry.saved_path)),
            Entry::literal};
}

void add_counterexample(render::Section& section, const Problem& problem, const Report& report,
                        const Retry& retry) {
    const Failure& failure = *report.counterexample;
    const std::string& input = failure.input;
    const engine::Outcome& outcome = failure.outcome;
    if (!outcome.remark.empty()) section.entries.push_back({{}, outcome.remark});
    if (outcome.only_status_is_wrong) section.entries.push_back({{}, advice_on_status(report)});
    if (!failure.family.empty()) section.entries.push_back({{}, describe_search(report, failure)});

    if (is_short(input)) {
        add_input(section, problem, input);
    } else {
        section.entries.push_back(saved_input(retry));
    }
    add_answers(section, problem, report);
    if (!outcome.prints.empty()) {
        section.entries.push_back(excerpt(say("it printed", "로그"), outcome.prints));
    }

    if (is_short(input) && problem.explain) section.picture = problem.explain(input);
    for (const Mistake* mistake : report.mistakes) {
        section.closing.push_back(
            {say("mistake", "실수"), verbatim(mistake->id + ". ") + mistake->cause});
        section.closing.push_back({say("cure", "해결"), mistake->cure});
    }
    if (is_short(input) || !retry.saved_path.empty()) {
        section.closing.push_back({say("retry", "재검사"),
                                   verbatim(retry_command(problem, retry, input)), Entry::literal});
    }
}

}  // namespace

render::Section describe(const Problem& problem, const Report& report, const Retry& retry) {
    const engine::Options& options = report.options;
    const bool passed = report.verdict == Verdict::pass;
    render::Section section{
        .heading = verbatim(printable_line(report.solution) + ": ") + name_of(report.verdict),
        .tone = passed                                   ? Role::good
                : report.verdict == Verdict::not_checked ? Role::ink
                                                         : Role::bad};
    if (passed && !options.only_input) {
        section.entries.push_back(
            {{},
             say("No failure in {} (seed {}).",
                 "테스트 {2}개(시드 {1})에서 반례를 찾지 못했습니다.",
                 counted(static_cast<long long>(report.cases), "case"), report.options.seed,
                 grouped(static_cast<long long>(report.cases)))});
    } else if (passed && report.warnings.empty()) {
        section.entries.push_back(
            {{},
             say("Right on this input. Check again without it to search for others.",
                 "이 입력에서는 맞습니다. 입력을 빼고 다시 검사하면 다른 반례를 찾습니다.")});
    }
    if (!report.remark.empty()) section.entries.push_back({{}, report.remark});
    if (!report.compiler_log.empty()) section.entries.push_back(excerpt({}, report.compiler_log));
    if (report.counterexample) add_counterexample(section, problem, report, retry);
    if ((report.verdict == Verdict::crash || report.verdict == Verdict::compile_error) &&
        !report.runtime.version.empty()) {
        section.entries.push_back({say("ran on", "실행 환경"), verbatim(report.runtime.title())});
    }
    for (const Note& note : report.notes) {
        section.entries.push_back({say("note", "참고"), verbatim(note.id + ". ") + note.text});
    }
    for (const Dispute* dispute : report.warnings) {
        const Text hint = options.strict ? Text{}
                                         : say(" --strict makes it a failure.",
                                               " --strict를 붙이면 실패로 처리합니다.");
        section.entries.push_back(
            {say("warning", "경고"), verbatim(dispute->id + ". ") + dispute->explanation + hint});
    }
    return section;
}

render::Section summarise(std::span<const Report> reports) {
    render::Section section{
        .heading =
            say("{} of {} passed", "{1}개 중 {0}개 통과",
                std::ranges::count(reports, Verdict::pass, &Report::verdict), reports.size()),
        .table = {{say("solution", "풀이"), say("language", "언어"), say("verdict", "결과"),
                   say("cases", "테스트 수"), say("notes", "비고")}}};
    for (const Report& report : reports) {
        std::vector<std::string> notes = ids_of(report.mistakes);
        std::ranges::copy(ids_of(report.warnings), std::back_inserter(notes));
        for (const Note& note : report.notes) notes.push_back(note.id);
        section.table.push_back({verbatim(printable_line(report.solution)),
                                 verbatim(report.runtime.language), name_of(report.verdict),
                                 verbatim(std::to_string(report.cases)),
                                 verbatim(fmt::format("{}", fmt::join(notes, ", ")))});
    }
    return section;
}

}  // namespace puzzlelab::report
