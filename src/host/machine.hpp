#pragma once

#include <optional>

#include "engine/runner.hpp"

namespace puzzlelab::host {

/// The real clock, and a thread a job. The default is a job for each core that we may use.
engine::Machine this_machine(std::optional<int> jobs);

}  // namespace puzzlelab::host
