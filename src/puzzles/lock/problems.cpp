#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "puzzles/lock/parts.hpp"

namespace puzzlelab::lock {
namespace {

Solved solve_text(std::string_view text, const Progress& progress) {
    const Input input = read(text);
    const std::optional<Placement> placement = solve(input.key, input.lock, progress);
    Solved solved{.answer = write_answer(placement.has_value())};
    if (!judge_allows(input)) {
        solved.broken_limit =
            say("{} <= key's side <= lock's side <= {}", "{} <= 열쇠 크기 <= 자물쇠 크기 <= {}",
                judge_min_side, judge_max_side);
    }
    solved.add_json = [placement](nlohmann::ordered_json& json) {
        json["answer"] = placement.has_value();
        json["placement"] = nullptr;
        if (!placement) return;
        json["placement"] = {
            {"turns", placement->turns}, {"row", placement->row}, {"column", placement->column}};
    };
    return solved;
}

std::string bracketed(const Grid& grid) {
    std::vector<std::string> rows;
    for (auto rest = grid.cells(); !rest.empty(); rest = rest.subspan(grid.side())) {
        rows.push_back(fmt::format("[{}]", fmt::join(rest.first(grid.side()), ", ")));
    }
    return fmt::format("[{}]", fmt::join(rows, ", "));
}

std::vector<std::string> arguments(const std::string& text) {
    const Input input = read(text);
    return {bracketed(input.key), bracketed(input.lock)};
}

}  // namespace

std::vector<Problem> problems() {
    return {{.id = "lock",
             .aliases = {"60059", "자물쇠와열쇠"},
             .title = say("fit a key into a lock", "자물쇠와 열쇠"),
             .source = "Programmers 60059",
             .judge = {.seconds = 10, .megabytes = 2048},
             .function = Function{{{"key", Function::grid}, {"lock", Function::grid}},
                                  Function::boolean,
                                  arguments},
             .solve = solve_text,
             .to_plain = [](std::string_view text) { return write(read(text)); },
             .explain = explain,
             .families = cases(),

             .mistakes = mistakes(),
             .disputes = disputes(),
             .shrink = shrink,
             .all_shorter = all_shorter}};
}

}  // namespace puzzlelab::lock
