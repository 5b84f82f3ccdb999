#include <nlohmann/json.hpp>

#include "puzzles/gears/parts.hpp"

namespace puzzlelab::gears {
namespace {

struct Finished {
    std::vector<Gear> gears;
    std::size_t moves = 0;
};

std::optional<Text> broken_limit(Form form, const std::vector<Finished>& cases) {
    const Bounds limits = bounds_of(form);
    if (std::ssize(cases) > limits.cases) {
        return say("at most {} cases", "테스트 케이스 {}개 이하", limits.cases);
    }
    for (const auto& [gears, moves] : cases) {
        if (std::ssize(gears) > limits.gears) {
            return say("at most {} gears", "톱니바퀴 {}개 이하", grouped(limits.gears));
        }
        if (moves < 1 || std::cmp_greater(moves, limits.moves)) {
            return say("1 to {} moves", "회전 1번 이상 {}번 이하", grouped(limits.moves));
        }
    }
    return std::nullopt;
}

nlohmann::ordered_json rows_of(const Finished& finished) {
    nlohmann::ordered_json rows;
    for (const Gear gear : finished.gears) rows.push_back(write_gear(gear));
    return rows;
}

Solved solve_text(Form form, std::string_view text, const Progress& progress) {
    std::vector<Finished> cases;
    std::vector<int> answers;
    std::optional<Row> row;
    Listener listener;
    listener.begin_case = [&](auto gears) {
        row.emplace(gears);
        cases.emplace_back();
    };
    listener.moves = [&](auto moves) {
        row->turn_all(moves);
        cases.back().moves += moves.size();
    };
    listener.end_case = [&] {
        cases.back().gears = row->gears();
        answers.push_back(answer_of(form, cases.back().gears));
    };
    read(form, text, listener, progress);

    Solved solved{write_answers(form, answers), broken_limit(form, cases), {}};
    solved.add_json = [form, answers, cases = std::move(cases)](nlohmann::ordered_json& json) {
        if (form == Form::batch) {
            json["answer"] = answers;
            for (const Finished& each : cases) json["gears"].push_back(rows_of(each));
        } else {
            json["answer"] = answers.front();
            json["gears"] = rows_of(cases.front());
        }
    };
    return solved;
}

std::vector<std::vector<Text>> trace(Form form, const std::string& input) {
    std::vector<std::vector<Text>> rows{
        {say("move", "회전"), say("the right gears after it", "회전한 뒤의 올바른 톱니바퀴")}};
    for (auto [gears, moves] : read(form, input)) {
        if (gears.size() > 7) return {};
        for (const Move& move : moves) {
            gears = solve(gears, {&move, 1}).gears;
            std::string digits;
            for (const Gear gear : gears) digits += write_gear(gear) + " ";
            rows.push_back({verbatim(fmt::format("{} {}", move.gear, move.direction)),
                            verbatim(trimmed(digits))});
        }
    }
    return rows;
}

Mistake solves_instead(const Problem& sibling) {
    return {
        .id = "solves-" + sibling.id,
        .cause = say("This is a solution to '{}' ({}), which has another input format.",
                     "입력 형식이 다른 '{}' 문제({})의 풀이입니다.", sibling.id, sibling.origin()),
        .cure = say("Check it with 'puzzlelab check {}'.",
                    "'puzzlelab check {}' 명령으로 검사하세요.", sibling.id),
        .sibling = std::make_shared<Problem>(sibling)};
}

Problem with_form(Form form, Problem problem) {
    problem.limits = form == Form::batch ? Limits{3, 256} : Limits{2, 512};
    problem.jury.objection = [form](const std::string& input) {
        std::vector<Finished> cases;
        for (const Case& each : read(form, input)) cases.push_back({each.gears, each.moves.size()});
        return broken_limit(form, cases);
    };
    problem.jury.answer = [form](auto& input) { return solve_text(form, input, {}).answer; };
    problem.jury.to_plain = [form](std::string_view text) { return write(form, read(form, text)); };
    problem.cases = {.families = cases(form), .sizes = std::bind_front(sizes_like, form)};
    problem.shrinking = {std::bind_front(shrink, form), std::bind_front(all_shorter, form)};
    problem.solver = {std::bind_front(solve_text, form)};
    problem.pictures = {std::bind_front(explain, form), std::bind_front(sketch, form),
                        std::bind_front(trace, form)};
    problem.mistakes = mistakes(form);
    return problem;
}

}  // namespace

std::vector<Problem> problems() {
    const std::vector<Problem> alone{
        with_form(Form::four, {.id = "gears",
                               .aliases = {"14891", "톱니바퀴"},
                               .title = say("four magnetic gears", "톱니바퀴"),
                               .judge = baekjoon(),
                               .number = "14891"}),
        with_form(Form::long_row, {.id = "gears-long",
                                   .aliases = {"15662"},
                                   .title = say("a long row of gears", "톱니바퀴 (2)"),
                                   .judge = baekjoon(),
                                   .number = "15662"}),
        with_form(Form::batch, {.id = "gears-batch",
                                .aliases = {"4013"},
                                .title = say("four gears, many cases", "특이한 자석"),
                                .judge = sw_expert_academy(),
                                .number = "4013"})};
    std::vector<Problem> all = alone;
    for (Problem& problem : all) {
        for (const Problem& sibling : alone) {
            if (sibling.id != problem.id) problem.mistakes.push_back(solves_instead(sibling));
        }
    }
    return all;
}

}  // namespace puzzlelab::gears
