#include "engine/causes/edit_screen.hpp"

#include <algorithm>

#include "core/error.hpp"

namespace puzzlelab::engine {

EditScreen::EditScreen(const FailedSolution& failed)
    : failed_(failed),
      effort_(failed.options.effort),
      subject_(failed.without_tests()),
      cases_(small_cases(subject_.problem, failed.options.seed, effort_.fix.screening_cases)),
      patience_(effort_.fix.least_patience) {}

void EditScreen::measure_patience() {
    const Trial& failure = failed_.failure;
    if (!is_a_bug(failure.outcome.verdict)) return;
    Seconds fastest(1);
    for (int i = 0; i < 3; ++i) {
        const Seconds start = failed_.machine.now();
        std::ignore = subject_.run(failure.input, failure.expected, Mode::warm);
        fastest = std::min(fastest, failed_.machine.now() - start);
    }
    patience_ += 4 * fastest;
}

bool EditScreen::cures_counterexample(Runner& runner) {
    return try_input(edited_as(runner, patience_), failed_.failure.input) != Result::failed;
}

bool EditScreen::is_right_on(Runner& runner, const std::string& input) {
    return try_input(edited_as(runner, later_patience()), input) == Result::right;
}

bool EditScreen::survives(Runner& runner) {
    if (!cures_counterexample(runner)) return false;
    const Subject edited = edited_as(runner, later_patience());
    const auto fails_on = [&](const std::string& input) {
        return try_input(edited, input) == Result::failed;
    };
    return std::ranges::none_of(failing_inputs(), fails_on) &&
           std::ranges::none_of(
               cases_, [&](const Case& each) { return try_case(edited, each) == Result::failed; });
}

std::size_t EditScreen::count_right_answers(Subject edited, Seconds time) {
    const std::uint64_t seed = failed_.options.seed;
    std::size_t usual = 0;
    for (const Effort::Step& step : effort_.search.usual)
        usual = std::max(usual, step.size == Family::small ? step.cases : 0);
    std::vector<Case> cases = small_cases(subject_.problem, seed + 1, effort_.fix.unseen_cases);
    std::ranges::copy(small_cases(subject_.problem, seed, usual), std::back_inserter(cases));

    edited.patience = later_patience();
    const Seconds deadline = failed_.machine.now() + time;
    const std::size_t enough = std::min(effort_.search.few_cases, cases.size() / 2);
    std::size_t right = 0;
    for (const Case& each : cases) {
        if (right >= enough && failed_.machine.now() > deadline) break;
        const Result result = try_case(edited, each);
        if (result == Result::failed) return 0;
        if (result == Result::right) ++right;
    }
    return right >= enough ? right : 0;
}

void EditScreen::add_failing_input(const std::string& input) {
    const std::lock_guard lock(mutex_);
    failing_inputs_.insert(failing_inputs_.begin(), input);
}

bool EditScreen::is_slow_anyway(const std::string& input) {
    if (!is_a_bug(failed_.failure.outcome.verdict) || input == failed_.failure.input) return false;
    const std::lock_guard lock(mutex_);
    const auto [known, is_new] = slowness_by_input_.try_emplace(input, false);
    if (!is_new) return known->second;
    Subject unedited = subject_;
    // Far less than an edit gets, so that noise cannot put the two on either side of the line.
    unedited.patience = later_patience() / 4;
    try {
        known->second =
            unedited.run(input, subject_.problem.jury.answer(input), Mode::warm).verdict ==
            Verdict::timeout;
    } catch (const UserError&) {
        return false;  // It finished, with what a checker cannot read.
    }
    return known->second;
}

EditScreen::Result EditScreen::try_input(const Subject& edited, const std::string& input) {
    try {
        const Verdict verdict =
            edited.run(input, subject_.problem.jury.answer(input), Mode::warm).verdict;
        if (verdict == Verdict::pass) return Result::right;
        if (verdict != Verdict::timeout || !is_slow_anyway(input)) return Result::failed;
        least_slow_bytes_ = std::min(least_slow_bytes_.load(), input.size());
        return Result::left_out;
    } catch (const Unanswered&) {
        return Result::left_out;
    } catch (const UserError&) {
        return Result::failed;  // As when it prints what a checker cannot read.
    }
}

EditScreen::Result EditScreen::try_case(const Subject& edited, const Case& each) {
    const std::string input = each.input();
    // Each case that a brute force cannot finish costs a wait, and tells nothing.
    if (input.size() >= least_slow_bytes_) return Result::left_out;
    if (!failed_.options.strict && subject_.may_excuse(input)) return Result::left_out;
    const Result result = try_input(edited, input);
    if (result == Result::failed) add_failing_input(input);
    return result;
}

std::vector<std::string> EditScreen::failing_inputs() {
    const std::lock_guard lock(mutex_);
    return failing_inputs_;
}

Subject EditScreen::edited_as(Runner& runner, Seconds patience) const {
    Subject edited = subject_.with(runner);
    edited.patience = patience;
    return edited;
}

Seconds EditScreen::later_patience() const {
    return std::max(effort_.fix.later_patience, 4 * patience_);
}

}  // namespace puzzlelab::engine
