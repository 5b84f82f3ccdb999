// One function per verb, each in the file of its name. They throw Error to give up.
#pragma once

#include <string>

#include "cli/lookup.hpp"
#include "core/text.hpp"

namespace puzzlelab::cli {

enum ExitCode { done = 0, solution_failed = 1, bad_call = 2, machine_lacks = 3 };

void list(Language language);

struct SolveCall {
    std::string problem;
    InputSource input;
    bool json = false;
    bool judge_limits = false;
};

void solve(const SolveCall& call, Language language);

}  // namespace puzzlelab::cli
