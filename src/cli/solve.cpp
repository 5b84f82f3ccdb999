#include <nlohmann/json.hpp>

#include "cli/console.hpp"
#include "cli/status_line.hpp"
#include "cli/verbs.hpp"
#include "core/error.hpp"
#include "host/huge_pages.hpp"

namespace puzzlelab::cli {

void solve(const SolveCall& call, Language language) {
    const Problem problem = find_problem(call.problem);
    host::prefer_huge_pages();
    Solved solved;
    with_input(problem, call.input, language, [&](std::string_view input) {
        StatusLine status(say("reading", "읽는 중").in(language));
        int shown = -1;
        solved = problem.solve(input, [&](double share) {
            const auto percent = static_cast<int>(100 * share);
            if (std::exchange(shown, percent) == percent) return;
            status.set(say("solving: {}%", "푸는 중: {}%", percent).in(language));
        });
    });

    if (solved.broken_limit) {
        const Text beyond = say("the input is outside the judge's limits ({})",
                                "입력이 채점 사이트의 제한({})을 벗어납니다", *solved.broken_limit);
        if (call.judge_limits) throw UserError(beyond);
        note(beyond + say("; solved all the same", ". 그래도 풀었습니다"), language);
    }
    if (!call.json) return print(solved.answer + "\n");
    nlohmann::ordered_json json{{"problem", problem.id}};
    solved.add_json(json);
    print(json.dump() + "\n");
}

}  // namespace puzzlelab::cli
