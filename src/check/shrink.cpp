#include "check/shrink.hpp"

#include <chrono>
#include <unordered_set>

#include "check/cases.hpp"

namespace puzzlelab::check {
namespace {

struct OutOfWork : std::exception {};

/// One attempt at shrinking, with one way of running the solution.
class Reduction {
public:
    Reduction(const Subject& subject, Runner& runner, Care care, Failure start)
        : subject_(subject),
          runner_(runner),
          care_(care),
          best_(std::move(start)),
          dispute_(dispute_over(subject.problem, best_.input)) {}

    Failure run() {
        try {
            subject_.problem.shrink(
                best_.input, [this](const std::string& input) { return still_fails(input); });
            best_.minimal = Minimal::local;
            try_all_shorter();
        } catch (const OutOfWork&) {
            return best_;  // As far as it got, and labelled so.
        }
        return best_;
    }

private:
    using Clock = std::chrono::steady_clock;

    void try_all_shorter() {
        const auto shorter = subject_.problem.all_shorter(best_.input);
        if (!shorter) return;
        for (const std::string& input : *shorter) {
            if (still_fails(input)) break;  // They come shortest first.
        }
        best_.minimal = Minimal::proven;
    }

    bool still_fails(const std::string& input) {
        spend(20 + std::ssize(input) / 20);
        if (!tried_.insert(input).second) return false;
        const Solved solved = subject_.problem.solve(input, {});
        if (solved.broken_limit || dispute_over(subject_.problem, input) != dispute_) return false;

        // A large input is not for a worker, whose stack and speed differ.
        const bool warm =
            care_ == Care::warm && !subject_.program.serve.empty() && input.size() < 4096;
        spend(1000L * (warm ? 1 : subject_.program.typical_start_ms) + std::ssize(input));
        Outcome outcome = runner_.run(input, solved.answer, warm ? Care::warm : Care::fresh);
        if (outcome.verdict != best_.outcome.verdict) return false;
        best_ = {input, solved.answer, std::move(outcome), best_.family, best_.minimal};
        return true;
    }

    /// Work is reckoned, not measured, so that every machine stops at the same input. The clock
    /// is only for a solution that is far slower than reckoned.
    void spend(std::int64_t microseconds) {
        microseconds_left_ -= microseconds;
        if (microseconds_left_ < 0 || Clock::now() > deadline_) throw OutOfWork();
    }

    const Subject& subject_;
    Runner& runner_;
    Care care_;
    Failure best_;
    const Dispute* dispute_;
    std::unordered_set<std::string> tried_;
    std::int64_t microseconds_left_ = 10'000'000;
    Clock::time_point deadline_ = Clock::now() + std::chrono::seconds(12);
};

}  // namespace

void shrink(const Subject& subject, Runner& runner, Care quick, Failure& failure) {
    const Verdict verdict = failure.outcome.verdict;
    if (verdict != Verdict::wrong_answer && verdict != Verdict::crash) return;

    Failure smaller = Reduction(subject, runner, quick, failure).run();
    if (smaller.input == failure.input) {
        failure.minimal = smaller.minimal;
        return;
    }
    smaller.outcome = runner.run(smaller.input, smaller.expected, Care::final);
    if (smaller.outcome.verdict == verdict) {
        failure = std::move(smaller);
    } else if (quick == Care::warm) {
        shrink(subject, runner, Care::fresh, failure);
    }
}

}  // namespace puzzlelab::check
