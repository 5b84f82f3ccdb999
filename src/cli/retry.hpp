// How to get at a counterexample again.
#pragma once

#include <string>

#include "check/check.hpp"

namespace puzzlelab::cli {

/// Saves an input under the user's cache folder, and returns the path. Throws MachineError.
std::string save_to_cache(const Problem& problem, const std::string& input);

/// A shell command that runs one solution on one input: in the command, or in `saved_path`.
std::string retry_command(const Problem& problem, const check::Solution& solution,
                          const check::Options& options, const std::string& input,
                          const std::string& saved_path);

}  // namespace puzzlelab::cli
