#pragma once

#include "engine/machine.hpp"
#include "engine/report.hpp"
#include "engine/run/subject.hpp"

namespace puzzlelab::engine {

// Each run to the limit is dear, so a timeout is cut down before it is confirmed. By short runs,
// these find a smaller input that seems sure to time out too. That has yet to be run.

/// A loop that never ends still does not once the input is as small as can be. A solution that is
/// only slow gets down to where it just outlasts our patience, and will then finish. `usual` is the
/// longest that a case has passed in.
std::optional<Failure> tiny_timeout(const Subject& subject, const Machine& machine, Mode quick,
                                    Seconds usual, const Failure& suspect);

/// It leaves its ladder in the suspect.
std::optional<Failure> least_size_timeout(const Subject& subject, const Machine& machine,
                                          Failure& suspect);

}  // namespace puzzlelab::engine
