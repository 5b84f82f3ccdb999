#include "cli/console.hpp"
#include "cli/output_file.hpp"
#include "cli/verbs.hpp"
#include "render/page.hpp"
#include "render/svg.hpp"
#include "render/terminal.hpp"

namespace puzzlelab::cli {

void explain(const ExplainCall& call, Language language) {
    const Problem problem = find_problem(call.problem);
    if (call.output) require_extension(*call.output, {".svg", ".html"});
    with_input(problem, call.input, language, [&](std::string_view input) {
        const render::Section section{.picture = problem.explain(input)};
        const Picture& picture = *section.picture;
        if (!call.output) return print(render::Terminal{language, wants_colour()}.show(picture));
        save(*call.output,
             call.output->ends_with(".svg")
                 ? render::to_svg(picture, language)
                 : render::to_page(picture.title(), {&section, 1}, language),
             language);
    });
}

}  // namespace puzzlelab::cli
