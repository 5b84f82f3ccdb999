// How to get at a counterexample again.
#pragma once

#include <string>

#include "core/problem.hpp"

namespace puzzlelab::report {

struct Retry {
    std::vector<std::string> command;  ///< The words that check this solution again.
    std::string saved_path;            ///< Of a counterexample that is not short.
    Text why_not_saved;
};

/// Whether an input fits in a report and a command. The caller should save any other.
bool is_short(const std::string& input);

/// A shell command that runs the solution on this input.
std::string retry_command(const Problem& problem, const Retry& retry, const std::string& input);

}  // namespace puzzlelab::report
