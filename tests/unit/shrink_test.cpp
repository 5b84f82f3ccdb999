#include "fakes.hpp"

namespace puzzlelab::engine {
namespace {

/// The search starts from one long input.
struct Shrinking : Engine {
    Shrinking() {
        problem.families.back().make = [](Random&, int) { return "1234567"; };
        runner.when(holds("45"), prints(0));
    }

    std::pair<std::string, Minimal> result() {
        const Failure failure = *check().counterexample;
        return {failure.input, failure.minimal};
    }

    static std::pair<std::string, Minimal> input(const char* digits, Minimal minimal) {
        return {digits, minimal};
    }
};

TEST_F(Shrinking, EndsInAnOrdinaryRunOfALocalMinimum) {
    EXPECT_EQ(result(), input("45", Minimal::local));
    EXPECT_EQ(std::ranges::count(runner.runs, std::pair(std::string("45"), Care::final)), 1);
}

TEST_F(Shrinking, IsProvenOnlyAfterEveryShorterInput) {
    problem.all_shorter = [](auto&) { return std::vector<std::string>{"1", "8", "9"}; };
    EXPECT_EQ(result(), input("45", Minimal::proven));
    runner.when(is("9"), prints(0));
    EXPECT_EQ(result(), input("9", Minimal::proven));
    problem.all_shorter = [](auto&) { return std::nullopt; };
    EXPECT_EQ(result(), input("45", Minimal::local));
}

TEST_F(Shrinking, ClaimsNothingWhenTheWorkOrTheTimeRunsOut) {
    problem.all_shorter = [](auto&) { return std::vector<std::string>{}; };
    runner.reckoned_cost = Seconds(4);
    EXPECT_EQ(result(), input("34567", Minimal::no));
    runner.reckoned_cost = {};
    runner.real_cost = Seconds(7);
    EXPECT_EQ(result(), input("34567", Minimal::no));
}

TEST_F(Shrinking, NeverRunsAnIllegalInput) {
    problem.objection = [](auto& digits) {
        return digits.starts_with('1') ? std::nullopt : std::optional(verbatim("no 1"));
    };
    problem.families.erase(problem.families.begin() + 1);
    problem.families.push_back(
        {verbatim("ones"), Family::small, Family::endless, [](Random&, int) { return "11"; }});
    EXPECT_EQ(result(), input("145", Minimal::local));
    for (const auto& run : runner.runs) EXPECT_TRUE(run.first.starts_with('1'));
}

TEST_F(Shrinking, StaysOutOfADispute) {
    problem.disputes = {{"short", {}, false, [](auto& digits) { return digits.size() < 3; }}};
    EXPECT_EQ(result(), input("457", Minimal::local));
}

TEST_F(Shrinking, KeepsTheVerdict) {
    runner.when(is("45"), Evidence{.ending = {.status = 1}});
    EXPECT_EQ(result(), input("457", Minimal::local));
}

TEST_F(Shrinking, KeepsTheDirectionOfTheError) {
    runner.when(is("45"), prints(99));
    EXPECT_EQ(result(), input("457", Minimal::local));
}

TEST_F(Shrinking, KeepsTheExceptionAndItsLine) {
    runner.when(holds("45"), raises("IndexError", 3));
    runner.when(is("45"), raises("IndexError", 4));
    EXPECT_EQ(result(), input("457", Minimal::local));
    runner.when(is("45"), raises("KeyError", 3));
    EXPECT_EQ(result(), input("457", Minimal::local));
}

TEST_F(Shrinking, StartsAgainWithoutAWorkerThatMisledIt) {
    runner.when([](auto&, Care care) { return care == Care::warm; }, prints(0));
    EXPECT_EQ(result(), input("45", Minimal::local));
}

TEST_F(Shrinking, LeavesATimeoutAndAProblemWithoutSteps) {
    problem.shrink = nullptr;
    EXPECT_EQ(result(), input("1234567", Minimal::no));
    problem.shrink = drop_digits;
    runner.when(holds("45"), ends(Ending::out_of_cpu));
    EXPECT_EQ(result(), input("1234567", Minimal::no));
}

}  // namespace
}  // namespace puzzlelab::engine
