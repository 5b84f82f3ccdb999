#pragma once

#include <atomic>
#include <mutex>

#include "engine/search/search.hpp"

namespace puzzlelab::engine {

/// Runs a solution on the inputs that a search brings. A quick run that goes wrong is only a
/// suspect: it enters the findings once an ordinary run confirms it.
class Examiner {
public:
    /// Unless it `forgives`, an excused failure is still a failure, with the warning beside it.
    Examiner(const Subject& subject, const Machine& machine, Goal goal, bool forgives,
             Findings& findings)
        : subject_(subject),
          machine_(machine),
          goal_(goal),
          forgives_(forgives),
          findings_(findings) {}

    // Several jobs may call these five at once.

    [[nodiscard]] Trial run(std::string input, const Family& family, Mode mode);

    /// Whether it failed, or earned a warning or a note that we have not given yet.
    [[nodiscard]] bool is_suspect(const Trial& trial) const;

    /// Whether timeouts on inputs like this have been excused, so that it is not worth the wait.
    [[nodiscard]] bool is_pointless(const std::string& input, const Family& family) const;

    /// A problem with few inputs repeats them, and a slow one is not worth running again.
    [[nodiscard]] bool has_passed_slowly(const std::string& input);

    [[nodiscard]] std::size_t printed_bytes() const { return printed_bytes_; }

    /// Records it if it is confirmed. Returns whether its input is valid: one that we made may not
    /// be.
    bool look_into(Trial suspect, Mode seen_in);

    /// Runs one input to the end, and records what happened.
    void examine(const std::string& input, const Text& family);

    /// After the last case: a run that finished may yet be too slow for efficiency tests.
    void weigh_slowest();

private:
    void record(Trial trial);
    [[nodiscard]] Seconds time_for(const Trial& trial, Mode mode) const;
    [[nodiscard]] Outcome run_again(const Trial& trial, Mode mode, Seconds most = Seconds::max());
    void settle_at_full_speed(const Trial& trial, Outcome& slow) const;
    void note_cost(const Trial& trial, const Outcome& outcome);
    bool confirm_smaller_timeout(Trial& suspect);
    void confirm(Trial suspect, Mode seen_in);
    void reproduce(Trial suspect);
    [[nodiscard]] std::optional<Note> warning_on(const Trial& trial) const;
    [[nodiscard]] bool is_new(const std::optional<Note>& note) const {
        return note && !has_note(findings_.notes, note->id);
    }

    const Subject& subject_;
    const Machine& machine_;
    Goal goal_;
    bool forgives_;
    Findings& findings_;
    std::mutex cost_mutex_;
    std::set<std::string> slow_passes_;  // By their keys.
    std::atomic<Seconds> longest_pass_{Seconds(0)};
    std::atomic<std::size_t> printed_bytes_ = 0;
    int false_alarms_ = 0;  // A limit was broken in a worker, but not in an ordinary run.
    std::atomic<int> stopped_since_excuse_ = 0;
    const Excuse* excused_timeout_ = nullptr;
};

}  // namespace puzzlelab::engine
