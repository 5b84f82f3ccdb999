// The one place that says how long a solution may take, and what its time means.
//
// The examiner asks `wait_for` how long a deciding run may take. The machine stops it there, which
// makes its outcome a timeout. check.cpp then asks `judge` whether that stands, or whether a pass
// is at risk.
#pragma once

#include <algorithm>
#include <optional>

#include "engine/report.hpp"

namespace puzzlelab::engine {

enum class Speed { fine, at_risk, too_slow, cannot_tell };

/// A run, and what is known of the solution's times on smaller inputs like it.
struct Measured {
    Seconds cpu;
    bool was_stopped = false;  ///< It was still running when our wait was up.
    bool is_made = false;      ///< Its input is one of `Family::made`.
    bool is_endless = false;   ///< It never left one loop, on a tiny input.
    Seconds estimate{};        ///< At the problem's limit, if a curve fits its times.
    std::optional<Trend> trend;
    bool has_refused_habit = false;  ///< Its time goes to one that the judge is known to refuse.
    Outcome::Late late = Outcome::Late::no;
};

Measured measured(const Trial& trial);

struct TimePolicy {
    Seconds limit;  ///< The judge's for this language, or the user's.
    bool is_exact =
        false;            ///< A made input gets no extra time, as under --time-limit and --strict.
    double slowness = 1;  ///< The most times longer that a run may take here than on the judge.
    Seconds longest_wait = Seconds::max();
    std::optional<Efficiency> efficiency;
    Seconds overhead{};  ///< Of ours, in a run of this language. The judge's figures leave it out.
    bool times_only_the_call = false;  ///< Then the overhead is only a warm-up, which never grows.

    /// Beside a steep growth, which no machine explains, it is enough to allow for this much.
    double usual_slowness = 1;

    /// A time is at risk if it may well be near the limit, so there we allow for only this much.
    double slowness_for_risk = 1;

    /// A slow runtime may have a quick one beside it, for a run that it cannot finish.
    std::optional<double> slowness_at_full_speed;

    bool knows_refused_habits = false;  ///< Of this problem, in this language.

    /// For runs on that quick runtime.
    [[nodiscard]] TimePolicy at_full_speed() const;

    /// For the runtime on which this was measured.
    [[nodiscard]] TimePolicy of(const Outcome& outcome) const {
        return outcome.is_at_full_speed ? at_full_speed() : *this;
    }

    /// What a run may take on a machine like the judge's.
    [[nodiscard]] Seconds allowed(bool is_made) const;

    /// Long enough that this machine's slowness cannot explain a timeout, if we can wait so long.
    /// Less where the trend already shows that the efficiency tests would fail it.
    [[nodiscard]] Seconds wait_for(const Measured& run) const;

    /// A budget, for this machine. Nobody would wait out the slowest runtimes in full.
    [[nodiscard]] Seconds stretched(Seconds budget) const {
        return budget * std::min(slowness, 8.0);
    }

    /// Whether a run that finished on a slow machine would most likely have been stopped on the
    /// judge. It then counts as stopped, so that time comes before the answer here as it does
    /// there. A right answer is late sooner, as soon as the judge may have stopped it: that gives
    /// no verdict, where a pass could be false.
    [[nodiscard]] bool is_late(const Measured& run, bool is_right) const;

    /// Whether the quick runtime should run it again: this one could not finish it, or took so long
    /// that it may be near the limit.
    [[nodiscard]] bool needs_full_speed(const Measured& run) const;

    [[nodiscard]] Speed judge(const Measured& run) const;

    // Efficiency tests allow far less than the limit, and do not say how much. A solution fails
    // them here only on two witnesses: it takes several times as long as any that is known to pass,
    // and its time grows more steeply than a right one's. A slow or busy machine changes only the
    // first, so that is enough alone only where no machine could be so slow.

    [[nodiscard]] bool has_efficiency_tests() const;

    /// The first witness: this long is far too long. The limit, where there are no such tests.
    [[nodiscard]] Seconds far_too_long() const;

    /// The second witness.
    [[nodiscard]] bool is_steep(const std::optional<Trend>& trend) const;

    /// Both witnesses at once: by this trend, it will take far too long at the limits.
    [[nodiscard]] bool leaves_no_doubt(const std::optional<Trend>& trend) const;

    [[nodiscard]] bool fails_efficiency_tests(const Measured& run) const;

    /// Machines differ far more in how quickly they shift a list than in other work. So where the
    /// tests are known to refuse such a habit, seeing it takes the place of the first witness.
    [[nodiscard]] bool may_have_refused_habit(const Measured& run) const;

    /// A problem may state a good solution's growth, yet have no efficiency tests. Then too steep a
    /// growth is a risk, even on an input where a timeout would be excused.
    [[nodiscard]] bool minds_growth_anywhere() const {
        return efficiency && !has_efficiency_tests();
    }

    /// Whether a run that finished took so long that its trend matters.
    [[nodiscard]] bool needs_trend(Seconds cpu) const;

    /// A size at which a steep solution should take far too long, or else the largest.
    [[nodiscard]] long long size_to_confirm(const Trend& trend) const;

    /// Whether its growth is a reason why a run is too slow, or at risk.
    [[nodiscard]] bool blames_growth(Seconds cpu, const std::optional<Trend>& trend) const;

private:
    [[nodiscard]] bool is_near_limit(Seconds cpu) const;
    [[nodiscard]] bool is_notable(Seconds cpu) const;
    [[nodiscard]] bool grows_riskily(const Measured& run) const;
    [[nodiscard]] Seconds accepted() const;
    [[nodiscard]] Seconds too_long_on_any_machine() const;
    [[nodiscard]] double cautious_power(const Trend& trend) const;
};

}  // namespace puzzlelab::engine
