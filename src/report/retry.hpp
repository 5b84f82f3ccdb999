// How to get at a counterexample again.
#pragma once

#include <string>

#include "core/problem.hpp"

namespace puzzlelab::report {

struct Retry {
    std::vector<std::string> command;  ///< The words that check it again; none on the site.
    std::string saved_path;            ///< Of a counterexample that does not fit in a command.
    Text why_not_saved;
};

/// The caller should save an input that does not.
bool fits_in_command(const Problem& problem, const std::string& input);

/// A shell command that runs the solution on this input.
std::string retry_command(const Problem& problem, const Retry& retry, const std::string& input);

/// A shell command that searches.
std::string search_command(const Retry& retry);

}  // namespace puzzlelab::report
