#include <nlohmann/json.hpp>

#include "core/problem.hpp"
#include "puzzles/rooms/text.hpp"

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

}  // namespace

std::vector<Problem> problems() {
    return {{.id = "rooms",
             .aliases = {"49190", "방의개수"},
             .title = say("rooms enclosed by a walk", "방의 개수"),
             .source = "Programmers 49190",
             .solve = solve_text}};
}

}  // namespace puzzlelab::rooms
