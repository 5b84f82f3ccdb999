#include "report/table.hpp"

#include <algorithm>

#include "report/causes.hpp"
#include "report/document.hpp"

namespace puzzlelab::report {
namespace {

using engine::Report;
using engine::Verdict;

/// Its first sentence, and not too much of that.
Text gist_of(const Text& text) {
    const auto gist = [](const std::string& whole) {
        return printable(whole.substr(0, std::min(whole.find(". "), whole.find('\n'))), 90);
    };
    return {gist(text.english), gist(text.korean)};
}

/// For a failure with no named mistake.
Text few_words_on(const Report& report) {
    if (!report.counterexample) return gist_of(report.remark);
    const engine::Outcome& outcome = report.counterexample->outcome;
    if (report.fix_search && !report.fix_search->changes.empty())
        return say("a fix for {}", "{} 수정안 있음",
                   name_of_line(report, report.fix_search->changes.back().line));
    if (!report.clues.empty())
        return name_of_line(report, report.clues.front().line) + verbatim(": ") +
               gist_of(report.clues.front().message);
    if (const auto& cost = report.cost; cost && cost->hotspot)
        return name_of_line(report, cost->hotspot->line) +
               verbatim(cost->habit ? ": " + cost->habit->id : "");
    if (const auto line = report.crash_line())
        return name_of_line(report, *line) +
               verbatim(": " + printable_line(outcome.crash.exception, 40));
    if (!outcome.remark.empty()) return gist_of(outcome.remark);
    return say("got {}, expected {}", "내 답 {}, 정답 {}",
               spelled_out(printable_line(outcome.answer, 16)),
               spelled_out(printable_line(report.counterexample->expected, 16)));
}

Text notes_on(const Report& report) {
    Text notes = report.mistakes.empty() ? few_words_on(report) : Text{};
    const auto add = [&](const std::string& id) {
        notes += verbatim((notes.empty() ? "" : ", ") + id);
    };
    std::ranges::for_each(engine::ids_of(report.mistakes), add);
    std::ranges::for_each(engine::ids_of(report.warnings), add);
    std::ranges::for_each(report.notes, add, &Note::id);
    return notes;
}

}  // namespace

std::vector<Text> table_header(bool with_problem) {
    std::vector<Text> row{say("solution", "풀이"), say("language", "언어"),
                          say("verdict", "결과"),  say("cases", "테스트 수"),
                          say("problem", "문제"),  say("notes", "비고")};
    if (!with_problem) row.erase(row.end() - 2);
    return row;
}

std::vector<Text> table_row(const Report& report, bool with_problem) {
    const CodeLanguage* const language = report.source.language;
    std::vector<Text> row{verbatim(printable_line(report.source.name)),
                          verbatim(language == nullptr ? "" : language->id),
                          name_of(report.verdict),
                          verbatim(std::to_string(report.cases)),
                          verbatim(printable_line(report.problem)),
                          notes_on(report)};
    if (!with_problem) row.erase(row.end() - 2);
    return row;
}

render::Section summarise(std::span<const Report> reports, const LeftOut& left_out) {
    const bool with_problem = std::ranges::count(reports, reports.front().problem,
                                                 &Report::problem) < std::ssize(reports);
    render::Section section{
        .heading =
            say("{} of {} passed", "{1}개 중 {0}개 통과",
                std::ranges::count(reports, Verdict::pass, &Report::verdict), reports.size()),
        .table = {table_header(with_problem)},
        .is_index = true};
    for (const Report& report : reports) section.table.push_back(table_row(report, with_problem));
    Text reasons;
    for (const auto& [count, reason] :
         {std::pair(left_out.of_unknown_problems,
                    say("of no problem that we know", "어떤 문제인지 모르는 파일")),
          {left_out.of_other_problems, say("of other problems", "다른 문제의 파일")},
          {left_out.in_other_languages,
           say("in a language that we cannot run", "실행할 수 없는 언어의 파일")}}) {
        if (count > 0)
            reasons +=
                verbatim(reasons.empty() ? "" : ", ") + say("{} {}", "{1} {0}개", count, reason);
    }
    if (reasons.empty()) return section;
    Text text = say("Left out {}: {}.", "코드 파일 {2}개를 건너뛰었습니다: {1}.",
                    counted(left_out.total(), "source file"), reasons, left_out.total());
    if (left_out.of_unknown_problems > 0)
        text += say(" --problems DIR adds a collection such as testcase-ac.",
                    " --problems 옵션으로 testcase-ac 같은 문제 모음을 더할 수 있습니다.");
    section.details.push_back({{}, text});
    return section;
}

}  // namespace puzzlelab::report
