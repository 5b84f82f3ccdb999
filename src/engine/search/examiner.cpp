#include "engine/search/examiner.hpp"

#include <algorithm>
#include <utility>

#include "engine/growth/curve.hpp"
#include "engine/growth/ladder.hpp"
#include "engine/run/time_notes.hpp"
#include "engine/search/timeouts.hpp"

namespace puzzlelab::engine {
namespace {

/// Only an answer is set aside so. A crash says more than its time does.
void count_as_stopped(Outcome& outcome, const TimePolicy& policy) {
    const bool is_wrong = outcome.verdict == Verdict::wrong_answer;
    if (!is_wrong && outcome.verdict != Verdict::pass) return;
    outcome = {.verdict = Verdict::timeout,
               .late = is_wrong ? Outcome::Late::and_wrong : Outcome::Late::but_right,
               .remark = remark_on_late_run(policy, outcome),
               .cpu = outcome.cpu,
               .is_at_full_speed = outcome.is_at_full_speed};
}

}  // namespace

Trial Examiner::run(std::string input, const Family& family, Mode mode) {
    Trial trial = Trial{.family = family.name, .origin = family.origin}.with_input(
        std::move(input), subject_.problem.jury);
    const TimePolicy& policy = subject_.time;
    const Seconds most = family.size == Family::probe
                             ? policy.stretched(subject_.effort.runs.probe) + policy.overhead
                             : Seconds::max();
    trial.outcome = run_again(trial, mode, most);
    constexpr Seconds slow(0.05);
    if (trial.outcome.verdict == Verdict::pass && trial.outcome.cpu > slow) {
        const std::lock_guard lock(cost_mutex_);
        slow_passes_.insert(key_of(trial.input));
    }
    return trial;
}

bool Examiner::has_passed_slowly(const std::string& input) {
    const std::lock_guard lock(cost_mutex_);
    return slow_passes_.contains(key_of(input));
}

Seconds Examiner::time_for(const Trial& trial, Mode mode) const {
    const TimePolicy& policy = subject_.time;
    Seconds time =
        mode == Mode::final ? policy.wait_for(measured(trial)) : policy.allowed(trial.is_made());
    // Where a timeout would be excused, more time is only a longer wait.
    const Seconds if_excused = std::min(policy.limit, policy.far_too_long());
    if (forgives_ && time > if_excused && subject_.excuses_timeout(trial.input)) time = if_excused;
    if (mode != Mode::fresh) return time;

    // Most slow solutions are slow from the start, so a short run is enough to suspect them.
    const Effort::Runs& effort = subject_.effort.runs;
    const Seconds longest_pass = longest_pass_;
    if (policy.has_efficiency_tests() && trial.is_made())
        time = std::min(time, std::max(policy.far_too_long(), 2 * longest_pass));
    return longest_pass > effort.long_pass ? time : std::min(time, effort.fresh);
}

Outcome Examiner::run_again(const Trial& trial, Mode mode, Seconds most) {
    Outcome outcome =
        subject_.with(std::min(most, time_for(trial, mode))).run(trial.input, trial.expected, mode);
    const bool is_settled_by_it = outcome.verdict == Verdict::timeout
                                      ? mode == Mode::final && most == Seconds::max()
                                      : outcome.verdict == Verdict::pass && mode != Mode::warm;
    if (is_settled_by_it) settle_at_full_speed(trial, outcome);
    if (subject_.time.of(outcome).is_late({.cpu = outcome.cpu, .is_made = trial.is_made()},
                                          outcome.verdict == Verdict::pass))
        count_as_stopped(outcome, subject_.time);
    if (outcome.verdict == Verdict::timeout && excused_timeout_ != nullptr) ++stopped_since_excuse_;
    printed_bytes_ += outcome.prints.size();
    if (mode != Mode::warm && outcome.verdict == Verdict::pass) note_cost(trial, outcome);
    return outcome;
}

/// Only a pass or a timeout is taken from there, since nothing else could be looked into.
void Examiner::settle_at_full_speed(const Trial& trial, Outcome& slow) const {
    const TimePolicy& policy = subject_.time;
    Measured run = measured(trial);
    run.cpu = slow.cpu;
    run.was_stopped = slow.verdict == Verdict::timeout;
    if (!policy.needs_full_speed(run) || (forgives_ && subject_.excuses_timeout(trial.input)))
        return;
    Subject quick = subject_.with(policy.at_full_speed().wait_for(run));
    quick.is_at_full_speed = true;
    Outcome outcome = quick.run(trial.input, trial.expected, Mode::final);
    const bool tells = outcome.verdict == Verdict::pass || outcome.verdict == Verdict::timeout;
    if (tells && outcome.ending.lack.empty()) slow = std::move(outcome);
}

void Examiner::note_cost(const Trial& trial, const Outcome& outcome) {
    const TimePolicy policy = subject_.time.of(outcome);
    const bool is_excused =
        !policy.minds_growth_anywhere() && subject_.excuses_timeout(trial.input);
    const std::lock_guard lock(cost_mutex_);
    longest_pass_ = std::max(longest_pass_.load(), outcome.cpu);
    // Times this short are noise, and then the larger input says more.
    const auto rank = [](Seconds cpu, std::size_t bytes) {
        return std::pair(std::max(cpu, Seconds(0.02)), bytes);
    };
    std::optional<Slowest>& slowest = findings_.slowest;
    if (!is_excused && (!slowest || rank(outcome.cpu, trial.input.size()) >
                                        rank(slowest->cpu, slowest->input_bytes))) {
        slowest = {outcome.cpu,        subject_.limits.seconds,
                   outcome.peak_bytes, trial.input.size(),
                   trial.is_made(),    policy.efficiency.value_or(Efficiency{}).slowest_accepted};
        slowest->is_on_slow_runtime = policy.usual_slowness > 2;
    }
    std::optional<Trial>& slow = findings_.slow;
    const auto effort = [](const Outcome& run) { return std::pair(run.is_at_full_speed, run.cpu); };
    if (!is_excused && (!slow || effort(outcome) > effort(slow->outcome)) &&
        (policy.needs_trend(outcome.cpu) || policy.judge({outcome.cpu}) != Speed::fine)) {
        slow = trial;
        slow->outcome = {.cpu = outcome.cpu, .is_at_full_speed = outcome.is_at_full_speed};
    }
    findings_.most_bytes = std::max(findings_.most_bytes, outcome.peak_bytes);
}

void Examiner::examine(const std::string& input, const Text& family) {
    const TimePolicy& policy = subject_.time;
    Trial trial = Trial{.family = family}.with_input(input, subject_.problem.jury);
    if (policy.has_efficiency_tests()) {
        trial.outcome = run_again(trial, Mode::final, policy.far_too_long());
        if (trial.outcome.verdict != Verdict::timeout) return record(std::move(trial));
        // A tiny input is not slow for its size, so there the whole limit has to tell.
        if (input.size() > 100) trial.ladder = climb(subject_, machine_, input);
        if (policy.fails_efficiency_tests(measured(trial))) return record(std::move(trial));
    }
    trial.outcome = run_again(trial, Mode::final);
    record(std::move(trial));
}

void Examiner::weigh_slowest() {
    std::optional<Trial>& slow = findings_.slow;
    if (findings_.failure || !slow) return;
    const TimePolicy policy = subject_.time.of(slow->outcome);
    if (!policy.needs_trend(slow->outcome.cpu)) return;
    if (!slow->ladder) slow->ladder = climb(subject_, machine_, slow->input);
    if (!slow->ladder) return;
    // The run itself is the best point of all, if the others stop short of its size.
    Ladder& ladder = *slow->ladder;
    if (slow->is_made() && !slow->outcome.is_at_full_speed && !ladder.timings.empty() &&
        ladder.timings.back().size < ladder.sizes.largest) {
        std::vector<Timing> timings = ladder.timings;
        timings.push_back({ladder.sizes.largest, slow->outcome.cpu});
        if (const auto trend = trend_of(timings, false, ladder.sizes)) ladder.trend = trend;
    }
    if (policy.fails_efficiency_tests(measured(*slow))) confirm(*slow, Mode::fresh);
}

bool Examiner::look_into(Trial suspect, Mode seen_in) {
    if (!is_suspect(suspect)) return true;
    // Confirming a timeout is a long wait, so we first make sure that the input is fair.
    if (suspect.outcome.verdict == Verdict::timeout &&
        subject_.problem.jury.is_unfair(suspect.input, Verdict::timeout))
        return false;
    machine_.show_status(say("confirming a failure on '{}'",
                             "'{}' 입력에서 난 실패를 다시 확인하는 중", suspect.family));
    const bool is_made = suspect.is_made();
    try {
        confirm(std::move(suspect), seen_in);
        return true;
    } catch (const UserError&) {
        if (is_made) return false;
        throw;
    } catch (const NotMade&) {
        return false;
    }
}

/// Whether a timeout was recorded on another input, on which it is quicker to confirm or to read.
bool Examiner::confirm_smaller_timeout(Trial& suspect) {
    if (suspect.outcome.verdict != Verdict::timeout || !suspect.outcome.ending.lack.empty() ||
        warning_on(suspect))
        return false;
    const auto times_out = [&](std::optional<Trial> smaller) {
        if (!smaller) return false;
        machine_.show_status(say("waiting for the time limit", "제한 시간까지 기다리는 중"));
        smaller->outcome = run_again(*smaller, Mode::final);
        if (smaller->outcome.verdict == Verdict::timeout) record(std::move(*smaller));
        return findings_.failure.has_value();
    };
    const Seconds usual = findings_.slowest ? findings_.slowest->cpu : Seconds{};
    try {
        if (aim_at_efficiency_tests(subject_, machine_, suspect) || goal_ != Goal::smallest)
            return false;
        // Times that were taken on a busy machine predict too small a size, so there are two tries.
        return times_out(tiny_timeout(subject_, machine_, findings_.quick, usual, suspect)) ||
               times_out(least_size_timeout(subject_, machine_, suspect, 2)) ||
               times_out(least_size_timeout(subject_, machine_, suspect, 4));
    } catch (const std::exception&) {
        return false;  // The suspect itself is then tried.
    }
}

void Examiner::confirm(Trial suspect, Mode seen_in) {
    if (confirm_smaller_timeout(suspect)) return;
    Outcome first = std::exchange(suspect.outcome, run_again(suspect, Mode::final));
    if (is_suspect(suspect)) {
        first = {};  // It may hold a large output.
        return record(std::move(suspect));
    }
    suspect.outcome = std::move(first);
    if (!is_a_bug(suspect.outcome.verdict)) {
        // A quick run has only a share of the limits, so it was just slow.
        if (seen_in == Mode::warm && ++false_alarms_ > 1) findings_.quick = Mode::fresh;
    } else if (seen_in == Mode::warm) {
        findings_.quick = Mode::fresh;
        reproduce(std::move(suspect));
    } else {
        suspect.unstable = true;
        record(std::move(suspect));
    }
}

/// For a bug that only a worker has shown. If it shows there every time, the worker is to blame.
/// Otherwise it is one of chance, and should turn up in an ordinary run too.
void Examiner::reproduce(Trial suspect) {
    int repeats = 0;
    while (repeats < 3 && is_a_bug(run_again(suspect, Mode::warm).verdict)) ++repeats;
    if (repeats == 3) return;

    suspect.unstable = true;
    const Effort::Search& effort = subject_.effort.search;
    const Seconds deadline = machine_.now() + effort.reproducing;
    for (int runs = 0; runs < effort.reproducing_runs && machine_.now() < deadline; ++runs) {
        suspect.outcome = run_again(suspect, Mode::fresh);
        if (is_a_bug(suspect.outcome.verdict)) return record(std::move(suspect));
    }
    findings_.notes.push_back({NoteId::unconfirmed});
}

void Examiner::record(Trial trial) {
    if (!is_suspect(trial)) return;
    const Problem& problem = subject_.problem;
    const Verdict verdict = trial.outcome.verdict;
    require_resources(trial.outcome.ending);
    problem.jury.double_check(trial.input, trial.expected);
    if (trial.is_made() && is_a_bug(verdict) && problem.jury.is_unfair(trial.input, verdict))
        throw NotMade();

    const std::optional<Note> warning = warning_on(trial);
    for (const std::optional<Note>& note : {warning, trial.outcome.doubt}) {
        if (is_new(note)) findings_.notes.push_back(*note);
    }
    if (verdict == Verdict::pass) return;
    if (!warning || trial.outcome.warning || (!forgives_ && warning->fails_strict())) {
        findings_.failure = std::move(trial);
        return;
    }
    if (verdict == Verdict::timeout) excused_timeout_ = subject_.excuse(trial.input, trial.outcome);
    if (!findings_.excused) findings_.excused = std::move(trial);
}

bool Examiner::is_pointless(const std::string& input, const Family& family) const {
    if (excused_timeout_ == nullptr) return false;
    // A small case may yet show a bug that is not excused, so a few more of those get their chance.
    const bool has_a_chance = family.size != Family::limit && stopped_since_excuse_ < 3 &&
                              excused_timeout_->forgives != Excuse::anything;
    return !has_a_chance && excused_timeout_->covers(input);
}

bool Examiner::is_suspect(const Trial& trial) const {
    const std::optional<Note> warning = warning_on(trial);
    return is_new(trial.outcome.doubt) ||
           (warning ? is_new(warning) : trial.outcome.verdict != Verdict::pass);
}

std::optional<Note> Examiner::warning_on(const Trial& trial) const {
    const Outcome& outcome = trial.outcome;
    if (outcome.warning || outcome.verdict == Verdict::pass) return outcome.warning;
    const Excuse* const excuse = subject_.excuse(trial.input, outcome);
    return excuse == nullptr ? std::nullopt : std::optional(excuse->warning);
}

}  // namespace puzzlelab::engine
