#pragma once

#include <mutex>
#include <utility>

#include "engine/helper.hpp"

namespace puzzlelab::engine {

/// Takes the place of a helper's runner, and keeps the time that its runs take.
class TimedRunner : public Runner {
public:
    TimedRunner(Helper& helper, std::function<Seconds()> now)
        : title_(helper.title), inner_(*std::exchange(helper.runner, this)), now_(std::move(now)) {}

    Evidence run(const Request& request, Care care) override {
        const Seconds start = now_();
        Evidence evidence = inner_.run(request, care);
        const std::lock_guard lock(mutex_);
        total_ += now_() - start;
        ++runs_;
        return evidence;
    }

    [[nodiscard]] Seconds typical_cost(Care care) const override {
        return inner_.typical_cost(care);
    }
    [[nodiscard]] Seconds total() const { return total_; }

    [[nodiscard]] Text describe() const {
        return say("Much of the time went to {}, at {:.2g} s a run.",
                   "{} 실행에 한 번에 {:.2g}초씩 걸렸습니다.", title_, total_.count() / runs_);
    }

private:
    Text title_;
    Runner& inner_;
    std::function<Seconds()> now_;
    std::mutex mutex_;
    Seconds total_{};
    int runs_ = 0;
};

}  // namespace puzzlelab::engine
