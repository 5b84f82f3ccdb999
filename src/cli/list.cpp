#include <fmt/ranges.h>

#include <algorithm>

#include "cli/console.hpp"
#include "cli/library.hpp"
#include "cli/names.hpp"
#include "cli/verbs.hpp"
#include "core/error.hpp"
#include "render/terminal.hpp"

namespace puzzlelab::cli {
namespace {

render::Table table_of_puzzles() {
    render::Table table{{say("problem", "문제"), say("what it is", "제목"), say("judge", "출처"),
                         say("other names", "다른 이름")}};
    for (const Problem& problem : built_in_problems()) {
        if (problem.guide) continue;
        table.push_back({verbatim(problem.id), problem.title, verbatim(problem.origin()),
                         verbatim(fmt::format("{}", fmt::join(problem.aliases, ", ")))});
    }
    return table;
}

/// In two columns, by the titles that the judge has.
render::Table table_of_shelf() {
    std::vector<Text> cells;
    for (const Problem& problem : built_in_problems()) {
        if (problem.guide)
            cells.push_back(
                verbatim(fmt::format("{:>6} {}", problem.number, problem.title.korean)));
    }
    render::Table table((cells.size() + 1) / 2);
    for (std::size_t i = 0; i < cells.size(); ++i) table[i % table.size()].push_back(cells[i]);
    return table;
}

void add_rows(render::Table& table, const Catalog& problems, const std::string& word) {
    for (const Problem& problem : problems) {
        const Text idea = problem.guide ? problem.guide->idea : Text{};
        const std::string about = problem.id + "/" + problem.number + "/" + problem.title.english +
                                  "/" + problem.title.korean;
        if (!mentions(squeezed(about), {squeezed(word)}) && !has_name(idea.english, word) &&
            !mentions(idea.korean, {word}))
            continue;
        const Text title =
            problem.title.english == problem.title.korean
                ? problem.title
                : Text{problem.title.korean + ": " + problem.title.english, problem.title.korean};
        table.push_back({verbatim(printable_line(problem.id)),
                         verbatim(problem.guide ? std::to_string(problem.guide->level) : ""),
                         title});
    }
}

}  // namespace

void list(const ListCall& call, Language language) {
    const render::Terminal plain{language};
    const std::string root = call.problem.root();
    if (call.word.empty() && !call.problem.problems) {
        const Text heading =
            say("Programmers, by number or title. 'puzzlelab list WORD' searches.",
                "프로그래머스 문제는 번호나 제목으로 지정합니다. 검색: 'puzzlelab list 단어'");
        return print(plain.show(table_of_puzzles()) + "\n" + heading.in(language) + "\n" +
                     plain.show(table_of_shelf()));
    }
    render::Table table{{say("problem", "문제"), say("level", "레벨"), say("what it is", "제목")}};
    if (!call.word.empty()) add_rows(table, built_in_problems(), call.word);
    add_rows(table, problems_under(root), call.word);
    if (table.size() == 1)
        throw UserError(call.word.empty()
                            ? say("there is no problem under {}", "{} 아래에 문제가 없습니다",
                                  printable_line(root))
                            : say("no problem matches '{}'", "'{}'에 해당하는 문제가 없습니다",
                                  printable_line(call.word)));
    print(plain.show(table));
}

}  // namespace puzzlelab::cli
