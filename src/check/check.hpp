// Checks one solution: builds it, searches for a failure, shrinks it and names the mistake.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "check/languages/languages.hpp"
#include "check/outcome.hpp"
#include "core/problem.hpp"

namespace puzzlelab::check {

struct Options {
    std::uint64_t seed = 1;
    std::optional<std::size_t> cases;  ///< Exactly this many small cases, and no others.
    int jobs = 1;
    std::optional<double> seconds;  ///< In place of the judge's limit and its allowances.
    bool strict = false;
    bool sanitize = false;
    std::optional<std::string> only_input;  ///< In the plain form.
    std::function<void(const Text&)> show_status = [](const Text&) {};
};

struct Solution {
    std::string name;  ///< The path or the command, as the user gave it.
    std::string source;
    const Toolchain* toolchain;
};

/// Throws UserError, or MachineError if its language is not installed.
Solution load_solution(const std::string& path);
Solution shell_solution(const std::string& command);

enum class Minimal { no, local, proven };

struct Failure {
    std::string input;
    std::string expected;
    Outcome outcome;
    std::string family;  ///< Where it was found; empty for the user's own input.
    Minimal minimal = Minimal::no;
};

struct Report {
    Solution solution;
    Verdict verdict = Verdict::pass;
    std::size_t cases = 0;
    std::uint64_t seed = 0;
    std::optional<Failure> counterexample;
    Text remark;  ///< On the solution as a whole.
    std::string compiler_log;
    std::vector<const Dispute*> warnings;
    std::vector<const Mistake*> mistakes;
};

Report check(const Problem& problem, const Solution& solution, const Options& options);

}  // namespace puzzlelab::check
