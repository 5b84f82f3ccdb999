#include "engine/check.hpp"

#include <algorithm>

#include "engine/diagnose.hpp"
#include "engine/search.hpp"
#include "engine/shrink.hpp"

namespace puzzlelab::engine {
namespace {

/// A leniency must cure the failure, or get the solution past a crash or a hang.
bool helps(Subject subject, const Leniency& leniency, const Failure& failure) {
    subject.runner = leniency.runner;
    const Outcome outcome = subject.run(failure.input, failure.expected, Care::final);
    return outcome.verdict == Verdict::pass ||
           (failure.outcome.verdict != Verdict::wrong_answer && !outcome.is_like(failure.outcome));
}

/// Switches to the first leniency that helps, if any does.
bool relent(Subject& subject, const Failure& failure, std::vector<Note>& notes) {
    if (failure.unstable) return false;  // It could pass by chance.
    std::vector<Leniency>& left = subject.leniencies;
    for (auto each = left.begin(); each != left.end(); ++each) {
        if (!helps(subject, *each, failure)) continue;
        subject.runner = each->runner;
        notes.push_back(each->note);
        left.erase(left.begin(), each + 1);
        return true;
    }
    return false;
}

/// Searches and shrinks as the judge would run it, and starts again whenever a leniency helps.
Findings find_failure(Subject& subject, const Machine& machine, const Options& options,
                      std::vector<Note>& notes) {
    while (true) {
        Findings findings = search(subject, machine, options);
        if (!findings.failure) return findings;
        Failure& failure = *findings.failure;
        if (relent(subject, failure, notes)) continue;
        if (failure.outcome.verdict == Verdict::crash)
            subject.runtime.require_blameless(failure.outcome.crash.message);
        if (options.only_input || options.only_search) return findings;

        machine.show_status(say("shrinking the counterexample", "반례를 줄이는 중"));
        const std::string found = failure.input;
        shrink(subject, machine, findings.quick, failure);
        if (failure.input == found || !relent(subject, failure, notes)) return findings;
    }
}

/// An input that failed in a search with a leniency may pass by luck without it. Where the two
/// differ, a short search tells which way this solution has to be run.
void settle_leniency(Subject& subject, const Machine& machine, const Options& options,
                     std::vector<Note>& notes) {
    const std::string& input = *options.only_input;
    const auto fails_with = [&](Runner* runner) {
        Subject variant = subject;
        variant.runner = runner;
        return is_a_bug(variant.run(input, subject.problem.answer(input), Care::fresh).verdict);
    };
    if (std::ranges::any_of(subject.leniencies, fails_with, &Leniency::runner) &&
        !fails_with(subject.runner)) {
        find_failure(subject, machine, {.seed = options.seed, .cases = 300}, notes);
    }
}

}  // namespace

Place place_of(int line, const std::vector<Cell>& cells) {
    Place place{std::nullopt, line};
    for (const Cell& cell : cells) {
        if (cell.first_line <= line) place = {cell.number, line - cell.first_line + 1};
    }
    return place;
}

std::optional<int> Report::crash_line() const {
    const auto stop = std::ranges::find(clues, Clue::sanitizer, &Clue::origin);
    if (stop != clues.end()) return stop->line;
    // Kotlin numbers the lines of inlined functions beyond the file's end.
    const std::optional<int> line =
        counterexample ? counterexample->outcome.crash.line : std::nullopt;
    return source.empty() || line <= std::ssize(lines_of(source)) ? line : std::nullopt;
}

Report check(Subject subject, const Machine& machine, const Options& options) {
    Report report{.problem = subject.problem.id,
                  .runtime = subject.runtime,
                  .options = options,
                  .notes = subject.notes};
    std::ranges::copy(subject.problem.notes, std::back_inserter(report.notes));
    if (options.only_input) settle_leniency(subject, machine, options, report.notes);
    Findings findings = find_failure(subject, machine, options, report.notes);
    report.cases = findings.cases;
    report.warnings = findings.warnings;
    if (!findings.failure) {
        report.notes.insert(report.notes.end(), findings.notes.begin(), findings.notes.end());
        return report;
    }

    const Failure& failure = report.counterexample.emplace(std::move(*findings.failure));
    report.verdict = failure.outcome.verdict;
    if (failure.unstable) {
        report.notes.push_back(
            {"unstable",
             say("It does not fail every time on this input. Look for random numbers, the clock, threads, or a value that is read before it is set.",
                 "같은 입력에서도 틀릴 때와 맞을 때가 있습니다. 난수, 시간, 스레드, 초기화하지 않은 값을 살펴보세요.")});
    } else if (!options.only_input && !options.only_search) {
        machine.show_status(say("looking for the cause", "원인을 찾는 중"));
        diagnose(subject, machine, findings.quick, report);
    }
    return report;
}

}  // namespace puzzlelab::engine
