#include "report/cost.hpp"

#include <array>
#include <cmath>

#include "engine/growth/curve.hpp"

namespace puzzlelab::report {
namespace {

using engine::Cost;

Text duration_in_words(engine::Seconds time) {
    constexpr double hour = 3600;
    constexpr double year = 365 * 24 * hour;
    const double seconds = time.count();
    if (seconds < 99) return say("{:.2g} s", "{:.2g}초", seconds);
    if (seconds < 1.6 * hour) return say("{:.0f} min", "{:.0f}분", seconds / 60);
    if (seconds < 48 * hour) return say("{:.0f} hours", "{:.0f}시간", seconds / hour);
    if (seconds < 2 * year) return say("{:.0f} days", "{:.0f}일", seconds / 24 / hour);
    return seconds < 1000 * year ? say("{:.0f} years", "{:.0f}년", seconds / year)
                                 : say("1,000 years or more", "1,000년 이상");
}

Text curve_of(const engine::Growth& growth) {
    if (growth.is_exponential) {
        const double factor = std::exp(growth.exponent);
        return say("Exponential, {} times for each step in n",
                   "n이 1 늘 때마다 {}배씩 지수적으로 증가",
                   fmt::format("{:.{}g}", factor, factor < 1.1 ? 3 : 2));
    }
    if (growth.is_lower_bound)
        return say("At least n^{:.1f}", "적어도 n^{:.1f}에 비례", growth.exponent);
    constexpr std::array powers{"", "", "²", "³", "⁴", "⁵", "⁶", "⁷"};
    const double power = engine::snapped(growth.exponent);
    const long whole = std::lround(power);
    const bool is_whole = whole < std::ssize(powers) && power == static_cast<double>(whole);
    return say("About n{}", "대략 n{}에 비례",
               is_whole ? powers.at(whole) : fmt::format("^{:.1f}", growth.exponent));
}

Text describe_growth(const Cost& cost) {
    const engine::Growth& growth = *cost.growth;
    const engine::Timing& low = growth.timings.front();
    const engine::Timing& high = growth.timings.back();
    const Text last = duration_in_words(high.cpu);
    Text text = say(
        "{}: {} at n = {}, and {} at {}.", "{0}합니다. n = {2}일 때 {1}, {4}일 때 {3} 걸렸습니다.",
        curve_of(growth), duration_in_words(low.cpu), grouped(low.size),
        growth.is_lower_bound ? say("over {}", "{} 넘게", last) : last, grouped(high.size));
    if (const auto& estimate = growth.estimate) {
        const Text bar = cost.slowest_accepted > 0
                             ? Text{}
                             : say("; the limit is {:g} s", "(제한 {:g}초)", cost.limits.seconds);
        text += say(" At {}, an estimated {}{}.", " {}일 때는 {} 걸릴 것으로 추정합니다{}.",
                    grouped(estimate->size), duration_in_words(estimate->cpu), bar);
    }
    return text;
}

Text describe_timings(const std::vector<engine::Timing>& timings) {
    constexpr std::size_t most = 5;
    Text points;
    for (const engine::Timing& each : std::span(timings).last(std::min(most, timings.size())))
        points += verbatim(points.empty() ? "" : ", ") + say("{} at n = {}", "n = {1}일 때 {0}",
                                                             duration_in_words(each.cpu),
                                                             grouped(each.size));
    return say("No curve fits its times: {}.", "뚜렷한 증가 곡선은 찾지 못했습니다. 잰 시간: {}.",
               points);
}

/// Efficiency tests do not tell their limit, so there it is the slowest time that is known to pass.
render::Plot::Value bar_of(const Cost& cost) {
    if (cost.slowest_accepted > 0)
        return {cost.slowest_accepted,
                say("accepted: {:g} s", "통과 기록 {:g}초", cost.slowest_accepted)};
    return {cost.limits.seconds, say("limit {:g} s", "제한 {:g}초", cost.limits.seconds)};
}

render::Plot plot_of(const Cost& cost) {
    const engine::Growth& growth = *cost.growth;
    const auto point_of = [](const engine::Timing& timing) {
        constexpr double longest = 1e12;  // An exponential estimate may be infinite.
        return render::Plot::Point{
            {static_cast<double>(timing.size), verbatim(grouped(timing.size))},
            {std::min(timing.cpu.count(), longest), duration_in_words(timing.cpu)}};
    };
    render::Plot plot{.limit = bar_of(cost)};
    for (const engine::Timing& timing : growth.timings) plot.measured.push_back(point_of(timing));
    if (growth.estimate) plot.estimate = point_of(*growth.estimate);
    return plot;
}

Text describe_share(const Cost& cost, bool is_memory) {
    if (cost.is_endless)
        return say(
            "It never leaves this loop, even on so small an input. Does the condition ever change?",
            "이렇게 작은 입력에서도 이 반복문을 빠져나오지 못합니다. 조건이 언젠가 바뀌는지 확인하세요.");
    const std::array places{say("This line", "이 줄"), say("This loop", "이 반복문"),
                            say("This function", "이 함수")};
    const Text whole = is_memory ? say("the memory", "메모리")
                       : cost.sampled_until
                           ? say("the first {}", "처음 {}", duration_in_words(*cost.sampled_until))
                           : say("the time", "실행 시간");
    return say("{} takes {:.0f}% of {}.", "{2}의 {1:.0f}%를 {0}에서 씁니다.",
               places.at(cost.hotspot->scope), 100 * cost.hotspot->share, whole);
}

}  // namespace

void add_cost(Entries& entries, const engine::Report& report) {
    if (!report.cost) return;
    const Cost& cost = *report.cost;
    if (cost.peak_bytes > 0) {
        const auto megabytes = static_cast<long long>(cost.peak_bytes >> 20);
        const bool is_cut = !report.counterexample->cut_from.empty();
        entries.push_back(
            {say("peak", "최대 메모리"),
             say("{} MB{}{}; the limit is {} MB.", "{2}{0} MB{1}입니다(제한 {3} MB).",
                 grouped(megabytes), cost.is_past_peak ? say(" or more", " 이상") : Text{},
                 is_cut ? say(" at the size that first failed", "처음 실패한 크기에서 ") : Text{},
                 grouped(cost.limits.megabytes))});
    }
    const bool is_memory = report.verdict == Verdict::memory;
    if (cost.hotspot)
        add_line(entries, report, cost.hotspot->line,
                 {is_memory ? say("memory", "메모리") : say("time", "시간"),
                  describe_share(cost, is_memory)});
    if (const auto& habit = cost.habit) {
        const bool is_elsewhere =
            !cost.hotspot || (cost.hotspot->line != habit->line && habit->id != "repeated-calls");
        entries.push_back(
            {say("cause", "원인"),
             verbatim(habit->id + ". ") +
                 (is_elsewhere ? name_of_line(report, habit->line) + verbatim(": ") : Text{}) +
                 habit->text});
    }
    if (cost.timings.size() > 1)
        entries.push_back({say("growth", "증가 속도"), describe_timings(cost.timings)});
    if (cost.growth)
        entries.push_back({.label = say("growth", "증가 속도"),
                           .text = describe_growth(cost),
                           .plot = plot_of(cost)});
}

}  // namespace puzzlelab::report
