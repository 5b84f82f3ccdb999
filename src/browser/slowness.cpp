// The figures are from `scripts/bench site`; docs/contributing/figures.md has them.
#include "browser/slowness.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdint>

namespace puzzlelab::browser {
namespace {

/// Against the command. The most is more than the worst of the benchmark's workloads, and the
/// usual at least about half of their median. Heavy C++ is often no slower here at all.
engine::Slowness slowness_of_runtime(CodeLanguage::Family family) {
    if (family == CodeLanguage::javascript) return {.most = 100, .usual = 8, .for_risk = 2};
    if (family == CodeLanguage::jvm) return {.most = 1000, .usual = 60, .for_risk = 60};
    if (family == CodeLanguage::python) return {.most = 4, .usual = 1.5, .for_risk = 2};
    return {.most = 8, .usual = 1.5, .for_risk = 1};
}

/// Against the benchmark's machine. A quicker device counts as no quicker, since the command would
/// be quicker there too.
double slowness_of_device() {
    using Clock = std::chrono::steady_clock;
    constexpr std::chrono::duration<double> on_that_machine(0.012);
    Clock::duration least = Clock::duration::max();
    for (int round = 0; round < 6; ++round) {
        const Clock::time_point start = Clock::now();
        [[maybe_unused]] volatile std::uint32_t result = 0;
        std::uint32_t state = round + 1;
        for (int i = 0; i < 4'000'000; ++i) state = (state ^ (state >> 7)) * 2654435761U;
        result = state;
        least = std::min(least, Clock::now() - start);
    }
    return std::max(1.0, least / on_that_machine);
}

}  // namespace

std::function<engine::Slowness(const CodeLanguage&)> slowness_in_this_browser() {
    return [device = slowness_of_device()](const CodeLanguage& language) {
        const engine::Slowness runtime = slowness_of_runtime(language.family);
        engine::Slowness here{std::round(device * runtime.most), device * runtime.usual,
                              device * runtime.for_risk};
        if (language.family == CodeLanguage::javascript) here.at_full_speed = std::round(device);
        return here;
    };
}

}  // namespace puzzlelab::browser
