#include "engine/check.hpp"

#include "engine/diagnose.hpp"
#include "engine/search.hpp"
#include "engine/shrink.hpp"

namespace puzzlelab::engine {

Report check(const Subject& subject, const Machine& machine, const Options& options) {
    Findings findings = search(subject, machine, options);
    Report report{.options = options, .cases = findings.cases, .warnings = findings.warnings};
    if (!findings.failure) return report;

    Failure& failure = report.counterexample.emplace(std::move(*findings.failure));
    report.verdict = failure.outcome.verdict;
    if (options.only_input) return report;

    machine.show_status(say("shrinking the counterexample", "반례를 줄이는 중"));
    shrink(subject, machine, findings.quick, failure);
    machine.show_status(say("looking for the cause", "원인을 찾는 중"));
    diagnose(subject, findings.quick, report);
    return report;
}

}  // namespace puzzlelab::engine
