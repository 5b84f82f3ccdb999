#include "engine/run/time_policy.hpp"

#include <algorithm>
#include <cmath>

namespace puzzlelab::engine {
namespace {

// docs/contributing/figures.md has the trial behind these.
constexpr double times_accepted_to_fail = 3.5;
constexpr double times_accepted_on_any_machine = 20;
constexpr Seconds least_on_any_machine(1);  // A JVM may spend a good part of this warming up.
constexpr double times_accepted_to_warn = 3;
constexpr double steeper_by = 0.5;          // Caches and n log n add up to about 0.3 to a power.
constexpr double steeper_by_to_warn = 0.3;  // Where no timeout can follow from it.
constexpr double jump = 2;  // Steeper by this much, yet done in time: the inputs differ in kind.
constexpr Seconds notable_without_tests(0.2);
constexpr Seconds start_up_noise(0.02);  // A run may seem this much quicker than it was.

// A forecast this many times too long leaves no doubt, so a short run is enough to confirm it.
constexpr double beyond_doubt = 4;
constexpr Seconds short_run(0.5);

// On a runtime that is slower still, a loop that the judge ends in a moment looks endless.
constexpr double slowest_to_tell_endless = 50;

}  // namespace

Measured measured(const Trial& trial) {
    return {.cpu = trial.outcome.cpu,
            .was_stopped = trial.outcome.verdict == Verdict::timeout,
            .is_made = trial.is_made(),
            .trend = trial.ladder ? trial.ladder->trend : std::nullopt,
            .late = trial.outcome.late};
}

TimePolicy TimePolicy::at_full_speed() const {
    TimePolicy quick = *this;
    quick.slowness = quick.usual_slowness = quick.slowness_for_risk =
        slowness_at_full_speed.value_or(slowness);
    return quick;
}

Seconds TimePolicy::allowed(bool is_made) const {
    return is_made && !is_exact ? 2 * limit : limit;
}

Seconds TimePolicy::wait_for(const Measured& run) const {
    const Seconds sure = allowed(run.is_made) * slowness;
    // Otherwise a right solution's large input, at a tenth of the limit, should still get to
    // finish.
    const Seconds for_right =
        run.is_made ? std::min(limit / 10 * usual_slowness, longest_wait) : Seconds{};
    const Seconds usual = sure <= longest_wait ? sure : std::max(allowed(run.is_made), for_right);
    if (!has_efficiency_tests() || !run.trend) return usual;
    if (!is_steep(run.trend)) return std::min(usual, too_long_on_any_machine());
    return std::min(
        {usual, far_too_long(), leaves_no_doubt(run.trend) ? short_run + overhead : usual});
}

bool TimePolicy::is_late(const Measured& run, bool is_right) const {
    return slowness > 1 && (run.cpu > allowed(run.is_made) * usual_slowness ||
                            (is_right && run.cpu > limit * slowness_for_risk));
}

Speed TimePolicy::judge(const Measured& run) const {
    if (fails_efficiency_tests(run)) return Speed::too_slow;
    if (run.was_stopped) {
        // One that is late and wrong fails on any machine.
        const bool is_sure = slowness == 1 || run.late == Outcome::Late::and_wrong ||
                             (run.is_endless && slowness <= slowest_to_tell_endless) ||
                             std::max(run.cpu, run.estimate) >= limit * slowness;
        return is_sure ? Speed::too_slow : Speed::cannot_tell;
    }
    const bool is_at_risk =
        is_near_limit(run.cpu) || grows_riskily(run) ||
        (has_efficiency_tests() &&
         run.cpu > times_accepted_to_warn * accepted() * slowness / usual_slowness + overhead);
    return is_at_risk ? Speed::at_risk : Speed::fine;
}

bool TimePolicy::is_near_limit(Seconds cpu) const {
    return cpu > limit / 2 * slowness_for_risk;
}

bool TimePolicy::needs_full_speed(const Measured& run) const {
    return slowness_at_full_speed &&
           (run.was_stopped ? judge(run) == Speed::cannot_tell : is_near_limit(run.cpu));
}

bool TimePolicy::has_efficiency_tests() const {
    return efficiency && efficiency->slowest_accepted > 0;
}

/// Some problems' figures are a few microseconds, which no clock of ours can tell from noise.
Seconds TimePolicy::accepted() const {
    return std::max(Seconds(efficiency->slowest_accepted), start_up_noise) * usual_slowness;
}

Seconds TimePolicy::far_too_long() const {
    if (!has_efficiency_tests()) return limit;
    return std::min(limit * slowness, times_accepted_to_fail * accepted() +
                                          (times_only_the_call ? Seconds{} : overhead));
}

/// Past the judge's plain limit, it is enough to be far too long.
Seconds TimePolicy::too_long_on_any_machine() const {
    const Seconds known(efficiency->slowest_accepted);
    const Seconds on_judge =
        std::min(std::max(times_accepted_on_any_machine * known, least_on_any_machine),
                 std::max(limit, times_accepted_to_fail * known));
    return on_judge * slowness + overhead;
}

bool TimePolicy::is_steep(const std::optional<Trend>& trend) const {
    const double margin = has_efficiency_tests() ? steeper_by : steeper_by_to_warn;
    return efficiency && trend && trend->power() >= efficiency->power + margin;
}

/// Just past the accepted time, the linear part of the work still hides some of the slope.
bool TimePolicy::grows_riskily(const Measured& run) const {
    // So slight a slope may be noise, so a slow runtime gets twice its usual slowness here.
    const Seconds cpu =
        has_efficiency_tests() ? run.cpu / std::min(2.0, slowness / usual_slowness) : run.cpu;
    if (!is_notable(cpu) || !run.trend) return false;
    const double excess = run.trend->power() - efficiency->power;
    const bool is_past_accepted = has_efficiency_tests() && cpu > accepted();
    return excess < jump &&
           (is_steep(run.trend) || (is_past_accepted && excess >= steeper_by_to_warn));
}

bool TimePolicy::blames_growth(Seconds cpu, const std::optional<Trend>& trend) const {
    const Measured run{.cpu = cpu, .trend = trend};
    return is_steep(trend) || grows_riskily(run) || may_have_refused_habit(run);
}

bool TimePolicy::fails_efficiency_tests(const Measured& run) const {
    if (!has_efficiency_tests() || !run.trend) return false;
    if (run.has_refused_habit && may_have_refused_habit(run)) return true;
    const Seconds most = is_steep(run.trend) ? far_too_long() : too_long_on_any_machine();
    // A run that we stopped may show a little less time than it was given.
    return run.was_stopped ? 1.1 * run.cpu >= most || leaves_no_doubt(run.trend) : run.cpu >= most;
}

bool TimePolicy::may_have_refused_habit(const Measured& run) const {
    return knows_refused_habits && has_efficiency_tests() && run.trend &&
           run.trend->power() >= efficiency->power + steeper_by_to_warn;
}

bool TimePolicy::needs_trend(Seconds cpu) const {
    // A slow interpreter shifts a list as quickly as any, so no slowness is allowed for.
    return is_notable(cpu) || (knows_refused_habits && has_efficiency_tests() &&
                               4 * cpu > Seconds(efficiency->slowest_accepted) + overhead);
}

bool TimePolicy::is_notable(Seconds cpu) const {
    if (!efficiency) return false;
    if (!has_efficiency_tests()) return cpu > notable_without_tests * slowness + overhead / 4;
    // A hash table that outgrows the cache looks steep too, so no time that was accepted is
    // doubted.
    return cpu > std::max(accepted() - start_up_noise, accepted() / 2 + overhead / 4);
}

/// One noisy point can make a slope far too steep, so we count on at most one power too many.
double TimePolicy::cautious_power(const Trend& trend) const {
    return std::min(trend.power(), efficiency->power + 1);
}

/// One steep stretch may be a jump: at one size a solution finds its answer at once, and at the
/// next it does not. So it takes two, or a tiny input that does not finish.
bool TimePolicy::leaves_no_doubt(const std::optional<Trend>& trend) const {
    if (!has_efficiency_tests() || !is_steep(trend)) return false;
    const Timing& high = trend->high;
    const bool is_sustained = trend->power_below >= efficiency->power + steeper_by ||
                              (trend->is_cut_off && high.size <= largest_exponential);
    const double growth = static_cast<double>(trend->limit) / static_cast<double>(high.size);
    const Seconds forecast = high.cpu * std::pow(growth, cautious_power(*trend));
    return is_sustained && forecast >= beyond_doubt * far_too_long();
}

long long TimePolicy::size_to_confirm(const Trend& trend) const {
    const double size = static_cast<double>(trend.high.size) *
                        std::pow(3 * far_too_long() / trend.high.cpu, 1 / cautious_power(trend));
    return std::llround(std::min(size, static_cast<double>(trend.limit)));
}

}  // namespace puzzlelab::engine
