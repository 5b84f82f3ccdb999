// Puts what the time policy has decided into words.
#pragma once

#include "engine/run/time_policy.hpp"

namespace puzzlelab::engine {

Note why_at_risk(const TimePolicy& policy, const Measured& run);
Note why_inefficient(const TimePolicy& policy, const Measured& run);
Text why_we_cannot_tell(const TimePolicy& policy, const Measured& run);

/// For one that gave its answer, but counts as stopped.
Text remark_on_late_run(const TimePolicy& policy, const Outcome& finished);

/// A sentence on the time that it got beyond the limit, if that mattered to this run.
Text extra_time_given(const TimePolicy& policy, const Measured& run);

}  // namespace puzzlelab::engine
