#include "engine/run/time_policy.hpp"

#include <gtest/gtest.h>

namespace puzzlelab::engine {
namespace {

Measured finished_in(double seconds) {
    return {.cpu = Seconds(seconds)};
}

Measured stopped_at(double seconds, double estimate = 0) {
    return {.cpu = Seconds(seconds), .was_stopped = true, .estimate = Seconds(estimate)};
}

TEST(TimePolicy, OverHalfTheLimitIsAtRisk) {
    const TimePolicy policy{.limit = Seconds(2)};
    EXPECT_EQ(policy.judge(finished_in(1)), Speed::fine);
    EXPECT_EQ(policy.judge(finished_in(1.01)), Speed::at_risk);
    EXPECT_EQ(policy.judge(stopped_at(2)), Speed::too_slow);
}

TEST(TimePolicy, ASleeperIsTooSlowThoughItUsedNoTime) {
    EXPECT_EQ(TimePolicy{.limit = Seconds(2)}.judge(stopped_at(0)), Speed::too_slow);
}

TEST(TimePolicy, AnInputOfOursGetsTwiceTheLimitUnlessTheUserMeantIt) {
    TimePolicy policy{.limit = Seconds(2)};
    EXPECT_EQ(policy.wait_for({}), Seconds(2));
    EXPECT_EQ(policy.wait_for({.is_made = true}), Seconds(4));
    policy.is_exact = true;
    EXPECT_EQ(policy.wait_for({.is_made = true}), Seconds(2));
}

TEST(TimePolicy, ASlowMachineWaitsOutItsSlownessIfItCan) {
    TimePolicy policy{
        .limit = Seconds(10), .slowness = 4, .longest_wait = Seconds(45), .slowness_for_risk = 2};
    EXPECT_EQ(policy.wait_for({}), Seconds(40));
    EXPECT_EQ(policy.wait_for({.is_made = true}), Seconds(20));
    EXPECT_EQ(policy.judge(finished_in(9)), Speed::fine);
    EXPECT_EQ(policy.judge(finished_in(11)), Speed::at_risk);
}

TEST(TimePolicy, AVerySlowRuntimeGetsTimeToFinishALargeInput) {
    const TimePolicy policy{
        .limit = Seconds(10), .slowness = 1000, .longest_wait = Seconds(45), .usual_slowness = 60};
    EXPECT_EQ(policy.wait_for({}), Seconds(10));
    EXPECT_EQ(policy.wait_for({.is_made = true}), Seconds(45));
}

TEST(TimePolicy, ARunAtFullSpeedGetsNoAllowanceForTheSlowRuntime) {
    const TimePolicy policy{.limit = Seconds(10),
                            .slowness = 100,
                            .usual_slowness = 8,
                            .slowness_for_risk = 2,
                            .slowness_at_full_speed = 1};
    const TimePolicy quick = policy.of({.is_at_full_speed = true});
    EXPECT_EQ(policy.of({}).judge(stopped_at(10)), Speed::cannot_tell);
    EXPECT_EQ(quick.judge(stopped_at(10)), Speed::too_slow);
    EXPECT_EQ(policy.of({}).judge(finished_in(7)), Speed::fine);
    EXPECT_EQ(quick.judge(finished_in(7)), Speed::at_risk);
}

TEST(TimePolicy, AQuickRuntimeSettlesWhatIsUnfinishedOrMayBeNearTheLimit) {
    TimePolicy policy{.limit = Seconds(10), .slowness = 100, .slowness_for_risk = 2};
    EXPECT_FALSE(policy.needs_full_speed(stopped_at(10)));
    policy.slowness_at_full_speed = 1;
    EXPECT_TRUE(policy.needs_full_speed(stopped_at(10)));
    EXPECT_FALSE(policy.needs_full_speed(stopped_at(10, 1000)));
    EXPECT_TRUE(policy.needs_full_speed(finished_in(11)));
    EXPECT_FALSE(policy.needs_full_speed(finished_in(9)));
}

TEST(TimePolicy, ASlowMachineBlamesOnlyWhatItsSlownessCannotExplain) {
    const TimePolicy policy{.limit = Seconds(10), .slowness = 8};
    EXPECT_EQ(policy.judge(stopped_at(10)), Speed::cannot_tell);
    EXPECT_EQ(policy.judge(stopped_at(10, 79)), Speed::cannot_tell);
    EXPECT_EQ(policy.judge(stopped_at(10, 80)), Speed::too_slow);
    EXPECT_EQ(policy.judge(stopped_at(80)), Speed::too_slow);

    // Its slowness allows for another machine already, so an input of ours needs no more.
    Measured on_made_input = stopped_at(20, 80);
    on_made_input.is_made = true;
    EXPECT_EQ(policy.judge(on_made_input), Speed::too_slow);
}

TEST(TimePolicy, ARunThatEndsOnASlowRuntimeIsNoRiskForThat) {
    TimePolicy policy{
        .limit = Seconds(10), .slowness = 4, .usual_slowness = 1.5, .slowness_for_risk = 2};
    EXPECT_EQ(policy.judge({Seconds(9)}), Speed::fine);
    EXPECT_EQ(policy.judge({Seconds(15)}), Speed::at_risk);
    policy.slowness = 100;
    policy.slowness_for_risk = 8;
    EXPECT_EQ(policy.judge({Seconds(15)}), Speed::fine);
}

TEST(TimePolicy, ARightAnswerThatTheJudgeMayNotWaitForIsLate) {
    TimePolicy policy{.limit = Seconds(10), .slowness = 8, .usual_slowness = 1.5};
    const Measured run{.cpu = Seconds(16), .is_made = true};
    EXPECT_TRUE(policy.is_late(run, true));
    EXPECT_FALSE(policy.is_late(run, false));
    policy.slowness_for_risk = 2;
    EXPECT_FALSE(policy.is_late(run, true));
    EXPECT_FALSE(TimePolicy{.limit = Seconds(10)}.is_late(run, true));
}

TEST(TimePolicy, AVerySlowRuntimeCannotTellAnEndlessLoopFromALongOne) {
    Measured in_one_loop = stopped_at(10);
    in_one_loop.is_endless = true;
    TimePolicy policy{.limit = Seconds(10), .slowness = 8};
    EXPECT_EQ(policy.judge(in_one_loop), Speed::too_slow);
    policy.slowness = 100;
    EXPECT_EQ(policy.judge(in_one_loop), Speed::cannot_tell);
}

TEST(AcceptedTime, IsNotDoubtedHoweverSteepItLooks) {
    const TimePolicy policy{.limit = Seconds(10), .slowness = 1, .efficiency = Efficiency{1, 0.39}};
    const Trend steep{{23'000, Seconds(0.018)}, {100'000, Seconds(0.22)}, false, 100'000};
    EXPECT_EQ(policy.judge({.cpu = Seconds(0.21), .trend = steep}), Speed::fine);
    EXPECT_EQ(policy.judge({.cpu = Seconds(0.5), .trend = steep}), Speed::at_risk);
}

TEST(AcceptedTime, IsNotDoubtedWhereASlowRuntimeMakesItLonger) {
    const TimePolicy policy{.limit = Seconds(10),
                            .slowness = 4,
                            .efficiency = Efficiency{1, 0.39},
                            .usual_slowness = 1.5};
    const Trend noisy{{270'000, Seconds(0.09)}, {1'000'000, Seconds(0.67)}, false, 1'000'000};
    EXPECT_EQ(policy.judge({.cpu = Seconds(0.67), .trend = noisy}), Speed::fine);
    EXPECT_EQ(policy.judge({.cpu = Seconds(1.3), .trend = noisy}), Speed::at_risk);
    EXPECT_EQ(policy.judge({.cpu = Seconds(2.1), .trend = noisy}), Speed::too_slow);
}

TEST(AcceptedTime, OurOverheadExcusesASteepRunOnlyWhereItsTimeHoldsIt) {
    TimePolicy policy{
        .limit = Seconds(10), .efficiency = Efficiency{2, 0.047}, .overhead = Seconds(0.16)};
    const Trend steep{{66, Seconds(0.04)}, {100, Seconds(0.2)}, false, 100};
    EXPECT_EQ(policy.judge({.cpu = Seconds(0.2), .trend = steep}), Speed::at_risk);
    policy.times_only_the_call = true;
    EXPECT_EQ(policy.judge({.cpu = Seconds(0.2), .trend = steep}), Speed::too_slow);
    EXPECT_EQ(policy.judge(finished_in(0.2)), Speed::fine);  // It may be only warming up.
}

TEST(AcceptedTime, NeedsNoSteepGrowthWhereNoMachineCouldBeSoSlow) {
    const Trend linear{{10'000, Seconds(0.1)}, {100'000, Seconds(1)}, false, 100'000};
    const auto speed = [&](double accepted, double seconds, double slowness = 1) {
        return TimePolicy{
            .limit = Seconds(10), .slowness = slowness, .efficiency = Efficiency{1, accepted}}
            .judge({.cpu = Seconds(seconds), .trend = linear});
    };
    EXPECT_EQ(speed(0.001, 0.9), Speed::at_risk);
    EXPECT_EQ(speed(0.1, 1.9), Speed::at_risk);
    EXPECT_EQ(speed(0.1, 2.1), Speed::too_slow);
    EXPECT_EQ(speed(0.1, 2.1, 4), Speed::at_risk);
    EXPECT_EQ(speed(2, 10.1), Speed::too_slow);
    EXPECT_EQ(speed(4, 13), Speed::at_risk);
}

}  // namespace
}  // namespace puzzlelab::engine
