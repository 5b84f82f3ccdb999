// Prints a line of JSON for each of the first small cases of each problem of the shelf: its number,
// its arguments and its answer.
#include "engine/search/cases.hpp"

#include <fmt/ranges.h>

#include "shelf/catalog.hpp"

int main() {
    using namespace puzzlelab;
    for (const Problem& problem : shelf::catalog()) {
        for (const engine::Case& each : engine::small_cases(problem, 1, 2000)) {
            const std::string input = each.input();
            fmt::print("[{}, [{}], {}]\n", problem.number, fmt::join(lines_of(input), ", "),
                       problem.jury.answer(input));
        }
    }
}
