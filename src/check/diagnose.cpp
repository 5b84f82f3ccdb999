#include "check/diagnose.hpp"

#include <algorithm>
#include <map>

#include "check/cases.hpp"

namespace puzzlelab::check {
namespace {

/// Compares the solution with models of it, running it at most once an input.
class Comparison {
public:
    Comparison(const Problem& problem, Runner& runner, Care care, const Failure& failure,
               std::uint64_t seed)
        : problem_(problem),
          runner_(runner),
          care_(care),
          failure_(failure),
          cases_(small_cases(problem, seed, 3000)) {}

    /// They must agree on the counterexample, on every early case, and on the later cases that the
    /// model gets wrong until there have been plenty of those.
    bool matches(const Mistake::Model& model) {
        constexpr std::size_t early_cases = 250;
        constexpr int plenty = 12;
        constexpr int several = 4;

        if (!same_answer(model(failure_.input), failure_.outcome.answer)) return false;
        int wrong = 0;
        for (std::size_t i = 0; i < cases_.size() && (i < early_cases || wrong < plenty); ++i) {
            const std::string input = cases_[i].input();
            if (dispute_over(problem_, input) != nullptr) continue;
            const std::string modelled = model(input);
            const std::string expected = problem_.solve(input, {}).answer;
            const bool is_wrong = !same_answer(modelled, expected);
            if (i >= early_cases && !is_wrong) continue;
            if (!answers(input, expected, modelled)) return false;
            if (is_wrong) ++wrong;
        }
        return wrong >= several;
    }

private:
    bool answers(const std::string& input, const std::string& expected, const std::string& answer) {
        if (!outcomes_.contains(input)) outcomes_[input] = runner_.run(input, expected, care_);
        const Outcome& outcome = outcomes_[input];
        const bool answered =
            outcome.verdict == Verdict::pass || outcome.verdict == Verdict::wrong_answer;
        return answered && same_answer(outcome.answer, answer);
    }

    const Problem& problem_;
    Runner& runner_;
    Care care_;
    const Failure& failure_;
    std::vector<Case> cases_;
    std::map<std::string, Outcome> outcomes_;
};

}  // namespace

void diagnose(const Problem& problem, Runner& runner, Care quick, const Failure& failure,
              Report& report) {
    // A remark means the wrong type or stray output, which is all there is to say.
    if (report.verdict != Verdict::wrong_answer || !failure.outcome.remark.english.empty()) return;
    if (dispute_over(problem, failure.input) != nullptr) return;

    Comparison comparison(problem, runner, quick, failure, report.seed);
    if (comparison.matches([&](const std::string& /*input*/) { return failure.outcome.answer; })) {
        report.remark =
            problem.function
                ? say("It ignores its input: every case gets this same answer. Does solution() use its arguments, and "
                      "return the answer rather than print it?",
                      "입력과 상관없이 항상 같은 답을 냅니다. solution()이 인자를 사용하는지, 답을 출력하지 않고 반환하는지 확인하세요.")
                : say("It ignores its input: every case gets this same answer. Does it read standard input?",
                      "입력과 상관없이 항상 같은 답을 냅니다. 표준 입력을 읽는지 확인하세요.");
        return;
    }
    for (const Mistake& mistake : problem.mistakes) {
        if (std::ranges::any_of(mistake.models, [&](const Mistake::Model& model) {
                return comparison.matches(model);
            })) {
            report.mistakes.push_back(&mistake);
        }
    }
}

}  // namespace puzzlelab::check
