#include "engine/search/least_size.hpp"

namespace puzzlelab::engine {

void find_least_size(const Subject& subject, const Machine& machine, const Sizes& sizes,
                     Failure& failure) {
    const Problem& problem = subject.problem;
    const Dispute* const dispute = dispute_over(problem, failure.input);
    bool has_passed = false;
    const auto fails_at = [&](long long size) {
        std::optional<std::string> input = sizes.input_of(size);
        if (!input || input->size() > failure.input.size() ||
            dispute_over(problem, *input) != dispute)
            return false;
        if (*input == failure.input) return true;
        std::string expected = problem.jury.answer(*input);
        Outcome outcome = subject.run(*input, expected, Mode::final);
        has_passed = has_passed || outcome.verdict == Verdict::pass;
        // A number that has overflowed is too high or too low by chance.
        const bool are_both_wrong = outcome.verdict == Verdict::wrong_answer &&
                                    failure.outcome.verdict == Verdict::wrong_answer;
        if (!are_both_wrong && !outcome.is_like(failure.outcome)) return false;
        problem.jury.vouch(*input, expected);
        std::string found = failure.as_found();
        failure = {.input = std::move(*input),
                   .expected = std::move(expected),
                   .outcome = std::move(outcome),
                   .family = failure.family,
                   .is_made = true,
                   .cut_from = std::move(found)};
        return true;
    };

    // From below, so that the dear runs are few.
    long long passing = 0;
    long long failing = sizes.largest;
    for (int halvings = 62; halvings > 0; --halvings) {
        const long long size = sizes.largest >> halvings;
        if (size > passing) (fails_at(size) ? failing : passing) = size;
        if (failing == size) break;
    }
    const Seconds deadline = machine.now() + Seconds(10);
    while (failing - passing > (failure.input.size() > large_text_bytes ? failing / 100 : 1) &&
           failing - passing > 1 && machine.now() < deadline) {
        const long long middle = passing + (failing - passing) / 2;
        (fails_at(middle) ? failing : passing) = middle;
    }
    failure.is_of_least_size = has_passed;
}

}  // namespace puzzlelab::engine
