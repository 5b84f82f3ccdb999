#include "cli/console.hpp"
#include "cli/group.hpp"
#include "cli/output_file.hpp"
#include "cli/verbs.hpp"
#include "core/error.hpp"
#include "engine/build/entry_point.hpp"
#include "render/page.hpp"
#include "render/svg.hpp"
#include "render/terminal.hpp"

namespace puzzlelab::cli {
namespace {

/// An input is read only if it is named, as none is needed.
void show_guide(const ExplainCall& call, const Problem& problem, Language language) {
    const Guide& guide = *problem.guide;
    render::Section section{
        .heading = say("{} {}: {} (level {})", "프로그래머스 {4} {1} (레벨 {3})", problem.origin(),
                       problem.title.korean, problem.title, guide.level, problem.number),
        .summary = {
            {say("function", "함수"), verbatim(engine::signature(problem, engine::cpp_type)),
             render::Entry::literal},
            {say("idea", "풀이법"), guide.idea},
            {say("cost", "복잡도"), verbatim(guide.cost)},
            {say("traps", "함정"), guide.trap}}};
    if (call.input.text || call.input.file != "-") {
        const std::string answer =
            problem.jury.answer(legal_input(problem, Input(call.input, language)));
        section.summary.push_back(
            {say("answer", "정답"), verbatim(printable(answer, 1000)), render::Entry::literal});
    }
    if (!call.output) return print(terminal(language).show(section));
    require_extension(*call.output, {".html"});
    save(*call.output, render::to_page(problem.title, {&section, 1}, language), language);
}

}  // namespace

void explain(const ExplainCall& call, Language language) {
    Choice choice(call.problem);
    if (choice.is_own()) {
        throw UserError(say(
            "'{}' has no picture: only the built-in puzzles do. 'puzzlelab solve' gives its answer.",
            "'{}' 문제에는 그림이 없습니다. 그림은 내장 퍼즐에만 있으며, 정답은 'puzzlelab solve'로 구할 수 있습니다.",
            printable_line(call.problem.name)));
    }
    const Problem& problem = choice.open({}, {}, language);
    if (problem.guide) return show_guide(call, problem, language);
    if (call.output) require_extension(*call.output, {".svg", ".html"});
    Input(call.input, language).read_as(problem, [&](std::string_view input) {
        const render::Section section{.picture = problem.pictures->explain(input)};
        const Picture& picture = *section.picture;
        if (!call.output) return print(terminal(language).show(picture));
        save(*call.output,
             call.output->ends_with(".svg")
                 ? render::to_svg(picture, language)
                 : render::to_page(picture.title(), {&section, 1}, language),
             language);
    });
}

}  // namespace puzzlelab::cli
