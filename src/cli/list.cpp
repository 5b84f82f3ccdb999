#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/console.hpp"
#include "cli/verbs.hpp"
#include "puzzles/catalog.hpp"

namespace puzzlelab::cli {

void list(Language language) {
    const auto row = [](const auto& id, const auto& title, const auto& source,
                        const auto& aliases) {
        return fmt::format("{:<13}{:<26}{:<24}{}\n", id, title, source, aliases);
    };
    std::string table =
        row(say("problem", "문제").in(language), say("what it is", "제목").in(language),
            say("judge", "출처").in(language), say("other names", "다른 이름").in(language));
    for (const Problem& problem : catalog()) {
        table += row(problem.id, problem.title.in(language), problem.source,
                     fmt::format("{}", fmt::join(problem.aliases, ", ")));
    }
    print(table);
}

}  // namespace puzzlelab::cli
