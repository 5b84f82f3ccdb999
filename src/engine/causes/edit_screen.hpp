// Rules out edits on small cases. That is quick, as nearly all fail at once: on the counterexample,
// or on a case on which another edit has failed.
#pragma once

#include <atomic>
#include <mutex>

#include "engine/causes/failed_solution.hpp"
#include "engine/search/cases.hpp"

namespace puzzlelab::engine {

/// Several threads may use it at once.
class EditScreen {
public:
    explicit EditScreen(const FailedSolution& failed);

    /// Edits often loop, so they get only a few times what the solution itself takes.
    void measure_patience();

    bool cures_counterexample(Runner& runner);
    bool is_right_on(Runner& runner, const std::string& input);
    bool survives(Runner& runner);  ///< The counterexample, and all the small cases.

    /// For an edit whose whole check ended early, at a limit: how many more small cases it gets
    /// right, in at most that time. 0 if it fails one, or finishes too few to tell.
    std::size_t count_right_answers(Subject edited, Seconds time);

    /// Later edits meet it first.
    void add_failing_input(const std::string& input);

    /// Whether a wrong solution is slow on this input with no edit too.
    bool is_slow_anyway(const std::string& input);

private:
    enum class Result { right, failed, left_out };

    Result try_input(const Subject& edited, const std::string& input);
    Result try_case(const Subject& edited, const Case& each);
    std::vector<std::string> failing_inputs();
    [[nodiscard]] Subject edited_as(Runner& runner, Seconds patience) const;
    [[nodiscard]] Seconds later_patience() const;

    const FailedSolution& failed_;
    const Effort& effort_;
    Subject subject_;
    std::vector<Case> cases_;
    Seconds patience_;
    std::mutex mutex_;
    std::vector<std::string> failing_inputs_;  // The latest first.
    std::map<std::string, bool> slowness_by_input_;
    std::atomic<std::size_t> least_slow_bytes_ = SIZE_MAX;
};

}  // namespace puzzlelab::engine
