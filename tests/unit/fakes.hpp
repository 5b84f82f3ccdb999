// A toy problem, and a machine on which nothing takes real time.
#pragma once

#include <gtest/gtest.h>

#include <algorithm>

#include "engine/check.hpp"

namespace puzzlelab::engine {

/// The toy problem's answer: an input is a string of digits, to be added up.
inline int sum_of(const std::string& digits) {
    int sum = 0;
    for (const char digit : digits) sum += digit - '0';
    return sum;
}

inline void drop_digits(const std::string& input, const StillFails& still_fails) {
    for (std::size_t i = 0; i < input.size(); ++i) {
        const std::string shorter = input.substr(0, i) + input.substr(i + 1);
        if (still_fails(shorter)) return drop_digits(shorter, still_fails);
    }
}

/// Its nth small case is the number n.
inline Problem toy_problem() {
    return {
        .id = "sum",
        .limits = {1, 64},
        .jury = {.objection = [](const std::string& input) -> std::optional<Text> {
                     return input.empty() ? std::optional(verbatim("empty")) : std::nullopt;
                 },
                 .answer = [](const std::string& input) { return std::to_string(sum_of(input)); }},
        .cases = {{{verbatim("large"), Family::limit, 1,
                    [](Random&, int) { return std::string(50, '1'); }},
                   {verbatim("small"), Family::small, Family::endless,
                    [](Random&, int round) { return std::to_string(round + 2); }},
                   {verbatim("example"), Family::example, 1, [](Random&, int) { return "1"; }}}},
        .shrinking = Shrinking{drop_digits}};
}

inline Evidence prints(int answer) {
    return {.out = std::to_string(answer) + "\n"};
}

inline Evidence raises(const std::string& exception, int line) {
    return {.ending = {.status = 1},
            .err = fmt::format("Traceback:\n  File \"a.py\", line {}, in f\n    f()\n{}\n", line,
                               exception)};
}

inline Evidence ends(Ending::Kind kind) {
    return {.ending = {kind}};
}

struct FakeRunner : Runner {
    using Behaviour = std::function<Evidence(const std::string& input, Mode mode)>;

    Behaviour behave = [](const std::string& input, Mode) { return prints(sum_of(input)); };
    std::vector<std::pair<std::string, Mode>> runs;
    Seconds real_cost{0.001};
    Seconds clock{};

    Evidence run(const Request& request) override {
        const std::string input(request.input);
        runs.emplace_back(input, request.mode);
        clock += real_cost;
        return behave(input, request.mode);
    }

    [[nodiscard]] long count(Mode mode) const {
        return std::ranges::count(runs, mode, &std::pair<std::string, Mode>::second);
    }

    /// It does this where the condition holds, and elsewhere what it did before.
    void when(const std::function<bool(const std::string&, Mode)>& holds, const Behaviour& then) {
        behave = [=, otherwise = behave](const std::string& input, Mode mode) {
            return holds(input, mode) ? then(input, mode) : otherwise(input, mode);
        };
    }

    void when(const std::function<bool(const std::string&, Mode)>& holds, const Evidence& then) {
        when(holds, [then](const std::string&, Mode) { return then; });
    }
};

inline auto holds(const std::string& digits) {
    return [digits](const std::string& input, Mode) { return mentions(input, {digits}); };
}

inline auto is(const std::string& digits) {
    return [digits](const std::string& input, Mode) { return input == digits; };
}

inline std::string notes_of(const Report& report) {
    std::string ids;
    for (const Note& note : report.notes) ids += note.name() + " ";
    return trimmed(ids);
}

struct FakeProgram : Program {
    std::function<Evidence(const Request&)> behave;
    std::function<std::unique_ptr<Runner>(const editing::Edit&)> edit;
    std::function<std::unique_ptr<Runner>(Instrument)> instrument;
    std::string log;

    Evidence run(const Request& request) override { return behave(request); }
    std::string warnings() override { return log; }

    std::unique_ptr<Runner> instrumented(Instrument which) override {
        return instrument ? instrument(which) : nullptr;
    }

    std::vector<std::unique_ptr<Runner>> edited(std::span<const editing::Edit> edits) override {
        std::vector<std::unique_ptr<Runner>> runners(edits.size());
        if (edit) std::ranges::transform(edits, runners.begin(), edit);
        return runners;
    }
};

/// For tests that are not about how far a search goes.
inline Effort small_effort() {
    Effort effort;
    effort.search.usual = {{Family::small, 300, Seconds(18)},
                           {Family::limit, Effort::Search::all, {}, Seconds(45)}};
    effort.search.extra.clear();
    return effort;
}

struct Engine : testing::Test {
    Problem problem = toy_problem();
    CodeLanguage language = code_language("python");
    Source source{"a.py", "a.py", std::string(20, '\n'), &language};
    FakeRunner runner;
    Options options{.effort = small_effort()};
    int jobs = 1;
    double slowness = 1;
    std::optional<double> usual_slowness;

    /// As with threads, the other jobs are under way when one says to stop.
    [[nodiscard]] std::size_t run_tasks(std::size_t count, const Machine::Task& task) const {
        for (std::size_t i = 0; i < count; ++i) {
            if (!task(i)) count = std::min(count, i + jobs);
        }
        return count;
    }

    /// Makes a program of whatever is ordered.
    virtual void build(const Order& /*order*/, FakeProgram& program) {
        program.behave = [this](const Request& request) { return runner.run(request); };
    }

    Machine machine() {
        const auto make = [this](const Order& order) {
            auto program = std::make_unique<FakeProgram>();
            program->runtime = {language.id, "Python", {3, 9, 2}, source.file};
            build(order, *program);
            return program;
        };
        return {.build = make,
                .now = [this] { return runner.clock / jobs; },
                .run_tasks = std::bind_front(&Engine::run_tasks, this),
                .jobs = jobs,
                .slowness =
                    [this](const CodeLanguage&) {
                        const double usual = usual_slowness.value_or(slowness);
                        return Slowness{.most = slowness, .usual = usual, .for_risk = usual};
                    }};
    }

    Report check() { return engine::check(problem, source, options, machine()); }
};

}  // namespace puzzlelab::engine
