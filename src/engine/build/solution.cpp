#include "engine/build/solution.hpp"

#include <algorithm>

namespace puzzlelab::engine {

Solution build_solution(const Problem& problem, const Source& source, const Options& options,
                        const Machine& machine, Role role) {
    Limits limits = problem.judge.limits_for(source.dialect(), problem.limits);
    limits.megabytes = options.megabytes.value_or(limits.megabytes);
    const bool sanitize = options.sanitize && source.language->has_sanitizers;
    if (sanitize) limits = with_instruments(limits);
    limits.seconds = options.seconds.value_or(limits.seconds);

    machine.show_status(say("compiling", "컴파일 중"));
    std::unique_ptr<Program> owned = machine.build({problem, source, role, limits, sanitize});
    Program& program = *owned;
    if (const auto note = program.runtime.note_on_judge()) program.notes.push_back(*note);
    const Slowness slowness = machine.slowness(*source.language);
    const auto is_refused = [&](const Mistake& each) {
        return each.is_refused_in(source.language->id);
    };
    return {source,
            std::move(owned),
            {.problem = problem,
             .runner = &program,
             .limits = limits,
             .time = {.limit = Seconds(limits.seconds),
                      .is_exact = options.strict || options.seconds,
                      .slowness = slowness.most,
                      .longest_wait = options.effort.runs.longest_final_wait,
                      // The user's own limit takes the place of the judge's, and sanitizers spoil
                      // the times.
                      .efficiency = options.seconds || sanitize ? std::nullopt : problem.efficiency,
                      .overhead = Seconds(source.language->overhead_seconds()),
                      .times_only_the_call = program.times_only_the_call,
                      .usual_slowness = slowness.usual,
                      .slowness_for_risk = slowness.for_risk,
                      .slowness_at_full_speed = slowness.at_full_speed,
                      .knows_refused_habits = std::ranges::any_of(problem.mistakes, is_refused)},
             .effort = options.effort,
             .language = *source.language,
             .runtime = program.runtime,
             .strict = options.strict},
            leniencies_for(source, program)};
}

}  // namespace puzzlelab::engine
