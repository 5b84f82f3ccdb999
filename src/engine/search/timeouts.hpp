#pragma once

#include "engine/machine.hpp"
#include "engine/report.hpp"
#include "engine/run/subject.hpp"

namespace puzzlelab::engine {

/// Each run to the limit is dear, so a timeout is cut down before it is confirmed: by short runs,
/// to a smaller input that seems sure to time out too. That has yet to be run. Whatever else is
/// measured on the way is left in the suspect. `usual` is the longest that a case has passed in.
std::optional<Failure> smaller_timeout(const Subject& subject, const Machine& machine, Mode quick,
                                       Seconds usual, Failure& suspect);

}  // namespace puzzlelab::engine
