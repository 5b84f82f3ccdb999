#include "engine/own_problem.hpp"

#include "core/error.hpp"
#include "fakes.hpp"

namespace puzzlelab::engine {
namespace {

/// Its reference adds up digits, and its generator prints its seed.
struct OwnProblem : Engine {
    struct Part : Runner {
        std::function<Evidence(const Request&, Care)> behave;
        Evidence run(const Request& request, Care care) override { return behave(request, care); }
        [[nodiscard]] Seconds typical_cost(Care /*care*/) const override { return {}; }
    };

    Part reference;
    Part generator;

    static Evidence right(std::string_view input) {
        return prints(sum_of(trimmed(std::string(input))));
    }

    OwnProblem() {
        runner.behave = [](auto& input, Care) { return right(input); };
        reference.behave = [](auto& request, Care) { return right(request.input); };
        generator.behave = [](auto& request, Care) {
            return Evidence{.out = request.arguments[0]};
        };
    }

    Report check_own() {
        problem = own_problem(
            {.is_own = true},
            {.reference = {.title = verbatim("the reference"), .runner = &reference},
             .generators = {{.title = verbatim("the generator"), .runner = &generator}}},
            machine());
        return check();
    }
};

TEST_F(OwnProblem, NamesASlowPartWhenTheSearchIsCutShort) {
    reference.behave = [&](auto& request, Care) {
        runner.clock += Seconds(2);
        return right(request.input);
    };
    const Report report = check_own();
    EXPECT_EQ(notes_of(report), "cut-short");
    EXPECT_TRUE(mentions(report.notes[0].text.english, {"the reference, at 2 s"}));
    EXPECT_LT(runner.clock, Seconds(150));
}

TEST_F(OwnProblem, NeverBlamesTheSolutionOnAWorkersAnswer) {
    options.cases = 100;
    reference.behave = [](auto& request, Care care) {
        return care == Care::warm ? prints(-1) : right(request.input);
    };
    EXPECT_EQ(check_own().verdict, Verdict::pass);

    reference.behave = [](auto& request, Care care) {
        return care == Care::warm && request.input == "50\n" ? prints(-1) : right(request.input);
    };
    EXPECT_THROW(check_own(), UserError);
}

}  // namespace
}  // namespace puzzlelab::engine
