#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "puzzles/rooms/parts.hpp"

namespace puzzlelab::rooms {
namespace {

Solved solve_text(std::string_view text, const Progress& progress) {
    const Walk walk = read(text);
    const Count count = solve(walk, progress);
    Solved solved{.answer = std::to_string(count.rooms)};
    if (walk.empty() || walk.size() > judge_max_arrows) {
        solved.broken_limit =
            say("1 to {} arrows", "방향 1개 이상 {}개 이하", grouped(judge_max_arrows));
    }
    solved.add_json = [count](nlohmann::ordered_json& json) {
        json["answer"] = count.rooms;
        json["points"] = count.points;
        json["lines"] = count.lines;
        json["crossings"] = count.crossings;
    };
    return solved;
}

std::vector<std::string> arguments(const std::string& input) {
    return {fmt::format("[{}]", fmt::join(read(input), ", "))};
}

}  // namespace

std::vector<Problem> problems() {
    return {{.id = "rooms",
             .aliases = {"49190", "방의개수"},
             .title = say("rooms enclosed by a walk", "방의 개수"),
             .source = "Programmers 49190",
             .judge = {.seconds = 10, .megabytes = 2048},
             .function = Function{{{"arrows", Function::list}}, Function::integer, arguments},
             .solve = solve_text,
             .to_plain = [](std::string_view text) { return write(read(text)); },
             .explain = explain,
             .families = cases(),
             .mistakes = mistakes(),
             .disputes = disputes(),
             .shrink = shrink,
             .all_shorter = all_shorter}};
}

}  // namespace puzzlelab::rooms
