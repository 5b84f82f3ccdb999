// What all shrinking steps share.
#pragma once

#include <algorithm>
#include <functional>
#include <initializer_list>
#include <string>
#include <utility>

#include "core/problem.hpp"

namespace puzzlelab {

/// Holds the smallest failing input so far.
template <class Input>
class Shrinker {
public:
    Shrinker(Input start, std::function<std::string(const Input&)> write, StillFails still_fails)
        : best_(std::move(start)), write_(std::move(write)), still_fails_(std::move(still_fails)) {}

    [[nodiscard]] const Input& best() const { return best_; }

    /// Edits a copy of the best input, and keeps it if it still fails.
    bool attempt(const std::function<void(Input&)>& edit) {
        Input candidate = best_;
        edit(candidate);
        if (candidate == best_ || !still_fails_(write_(candidate))) return false;
        best_ = std::move(candidate);
        return true;
    }

    /// Calls `act(first, end)` on ranges of the `count(best())` items: all of them, then halves,
    /// and so on down to single ones. It goes from the back, so an attempt may remove items.
    void each_range(const std::function<int(const Input&)>& count,
                    const std::function<void(int, int)>& act) {
        for (int length = count(best_); length > 0; length = length == 1 ? 0 : (length + 1) / 2) {
            for (int end = count(best_); end > 0; end = std::min(end - length, count(best_))) {
                act(std::max(0, end - length), end);
            }
        }
    }

    /// Attempts `edit(input, first, end)` on each range.
    void attempt_ranges(const std::function<int(const Input&)>& count,
                        const std::function<void(Input&, int, int)>& edit) {
        each_range(count, [&](int first, int end) {
            attempt([&](Input& input) { edit(input, first, end); });
        });
    }

    /// Runs the steps in order. After one that helps, it starts again from the cheaper ones.
    void settle(std::initializer_list<void (*)(Shrinker&)> steps) {
        for (auto step = steps.begin(); step != steps.end();) {
            const Input before = best_;
            (*step)(*this);
            step = best_ == before ? step + 1 : steps.begin();
        }
    }

private:
    Input best_;
    std::function<std::string(const Input&)> write_;
    StillFails still_fails_;
};

/// Erases items `first` to `end`, unless that would leave none.
template <class Items>
void erase_some(Items& items, int first, int end) {
    if (end - first < std::ssize(items)) items.erase(items.begin() + first, items.begin() + end);
}

}  // namespace puzzlelab
