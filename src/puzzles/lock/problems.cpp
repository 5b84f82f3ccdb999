#include <nlohmann/json.hpp>

#include "core/problem.hpp"
#include "puzzles/lock/text.hpp"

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

}  // namespace

std::vector<Problem> problems() {
    return {{.id = "lock",
             .aliases = {"60059", "자물쇠와열쇠"},
             .title = say("fit a key into a lock", "자물쇠와 열쇠"),
             .source = "Programmers 60059",
             .solve = solve_text}};
}

}  // namespace puzzlelab::lock
