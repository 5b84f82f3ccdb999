#pragma once

#include <list>

#include "engine/subject.hpp"
#include "host/process_runner.hpp"
#include "host/source.hpp"

namespace puzzlelab::host {

/// The other ways to run this source, each including those before it. Adds theirs to `runners`.
std::vector<engine::Leniency> leniencies_for(const Source& source, Stage stage,
                                             std::list<ProcessRunner>& runners);

}  // namespace puzzlelab::host
