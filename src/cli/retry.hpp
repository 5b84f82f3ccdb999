#pragma once

#include "cli/verbs.hpp"
#include "report/retry.hpp"

namespace puzzlelab::cli {

/// Saves a long counterexample under the user's cache folder, and gives the way back to it.
report::Retry prepare_retry(const CheckCall& call, const Problem& problem,
                            const engine::Report& report);

}  // namespace puzzlelab::cli
