#include "engine/diagnose.hpp"

#include <algorithm>
#include <map>

#include "engine/cases.hpp"

namespace puzzlelab::engine {
namespace {

/// Compares the solution with models of it, running it at most once an input.
class Comparison {
public:
    Comparison(const Subject& subject, const Machine& machine, Care care, const Failure& failure,
               std::uint64_t seed)
        : subject_(subject),
          machine_(machine),
          problem_(subject.problem),
          care_(care),
          failure_(failure),
          cases_(small_cases(problem_, seed, 3000)) {}

    /// They must agree on the counterexample, on every early case, and on the later cases that the
    /// model gets wrong until there have been plenty of those.
    bool matches(const Mistake::Model& model) {
        constexpr std::size_t early_cases = 250;
        constexpr int plenty = 12;
        constexpr int several = 4;

        if (!problem_.accepts(failure_.input, failure_.outcome.answer, model(failure_.input))) {
            return false;
        }
        int wrong = 0;
        for (std::size_t i = 0; i < cases_.size() && (i < early_cases || wrong < plenty); ++i) {
            if (machine_.now() > deadline_) return false;
            const std::string input = cases_[i].input();
            if (dispute_over(problem_, input) != nullptr) continue;
            const std::string modelled = model(input);
            const std::string expected = problem_.answer(input);
            const bool is_wrong = !problem_.accepts(input, modelled, expected);
            if (i >= early_cases && !is_wrong) continue;
            if (!answers(input, expected, modelled)) return false;
            if (is_wrong) ++wrong;
        }
        return wrong >= several;
    }

private:
    bool answers(const std::string& input, const std::string& expected, const std::string& answer) {
        if (!outcomes_.contains(input)) outcomes_[input] = subject_.run(input, expected, care_);
        const Outcome& outcome = outcomes_[input];
        const bool answered =
            outcome.verdict == Verdict::pass || outcome.verdict == Verdict::wrong_answer;
        return answered && problem_.accepts(input, outcome.answer, answer);
    }

    const Subject& subject_;
    const Machine& machine_;
    const Problem& problem_;
    Care care_;
    const Failure& failure_;
    std::vector<Case> cases_;
    std::map<std::string, Outcome> outcomes_;
    Seconds deadline_ = machine_.now() + Seconds(15);  // What is not shown by then is not said.
};

}  // namespace

void diagnose(const Subject& subject, const Machine& machine, Care quick, Report& report) {
    const Problem& problem = subject.problem;
    const Failure& failure = *report.counterexample;
    if (report.verdict != Verdict::wrong_answer || failure.outcome.malformed) return;
    if (problem.answers_vary || dispute_over(problem, failure.input) != nullptr) return;

    Comparison comparison(subject, machine, quick, failure, report.options.seed);
    if (comparison.matches([&](const std::string& /*input*/) { return failure.outcome.answer; })) {
        report.remark =
            problem.function
                ? say("It gave this same answer on every case tried. Does solution() return its result, and can that result ever change?",
                      "시험한 모든 입력에서 같은 답을 냈습니다. solution()이 계산한 값을 반환하는지, 그 값이 바뀔 수 있는지 확인하세요.")
                : say("It gave this same answer on every case tried. Does it read standard input, and can its result ever change?",
                      "시험한 모든 입력에서 같은 답을 냈습니다. 표준 입력을 읽는지, 계산한 값이 바뀔 수 있는지 확인하세요.");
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

}  // namespace puzzlelab::engine
