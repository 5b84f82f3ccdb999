#include "engine/search/timeouts.hpp"

#include "engine/growth/curve.hpp"
#include "engine/growth/ladder.hpp"
#include "engine/search/cases.hpp"
#include "engine/search/shrink.hpp"

namespace puzzlelab::engine {

std::optional<Trial> tiny_timeout(const Subject& subject, const Machine& machine, Mode quick,
                                  Seconds usual, const Trial& suspect) {
    const Effort::Shrinking& effort = subject.effort.shrinking;
    if (!subject.problem.shrinking || suspect.input.size() >= small_input_bytes ||
        usual > effort.loop_usual)
        return std::nullopt;
    machine.show_status(say("shrinking the counterexample", "반례를 줄이는 중"));
    const Seconds patience =
        effort.loop_patience + Seconds(subject.language.overhead_seconds()) + 3 * usual;
    Trial tiny = reduce(subject.within(patience), machine, quick, suspect);
    tiny.expected = subject.problem.jury.answer(tiny.input);
    return tiny;
}

bool aim_at_efficiency_tests(const Subject& subject, const Machine& machine, Trial& suspect) {
    if (!subject.time.has_efficiency_tests() || !suspect.is_made()) return false;
    if (!suspect.ladder) suspect.ladder = climb(subject, machine, suspect.input);
    if (!subject.time.is_steep(measured(suspect).trend)) return false;
    Sizes& sizes = suspect.ladder->sizes;
    const long long size = subject.time.size_to_confirm(*suspect.ladder->trend);
    std::optional<std::string> input = size > sizes.largest ? sizes.input_of(size) : std::nullopt;
    if (input && !subject.excuses_timeout(*input)) {
        suspect.expected = subject.problem.jury.answer(*input);
        suspect.input = std::move(*input);
        sizes.largest = size;
    }
    return true;
}

std::optional<Trial> least_size_timeout(const Subject& subject, const Machine& machine,
                                        Trial& suspect, int times_allowed) {
    // The name of a curated case says more than a smaller input would.
    if (suspect.origin == Family::curated) return std::nullopt;
    // What only just runs out of time on a slow machine may well pass on the judge.
    if (subject.time.slowness > 1) return std::nullopt;
    if (!suspect.ladder) suspect.ladder = climb(subject, machine, suspect.input);
    if (!suspect.ladder) return std::nullopt;
    const std::optional<long long> size =
        size_that_takes(*suspect.ladder, times_allowed * subject.time.allowed(true));
    const std::optional<std::string> input =
        size ? suspect.ladder->sizes.input_of(*size) : std::nullopt;
    if (!input || input->size() > suspect.input.size() || *input == suspect.input ||
        subject.excuses_timeout(*input))
        return std::nullopt;
    Trial smaller = suspect.with_input(*input, subject.problem.jury);
    smaller.origin = Family::made;
    smaller.is_shrunk = true;
    smaller.cut_from = suspect.input;
    smaller.ladder = suspect.ladder;
    return smaller;
}

}  // namespace puzzlelab::engine
