// The stage that says where a solution's time or memory goes.
#pragma once

#include "engine/causes/failed.hpp"

namespace puzzlelab::engine {

/// For a failure by memory; and otherwise by time, or the slowest case of a pass.
std::optional<Cost> explain_cost(const Failed& failed);

}  // namespace puzzlelab::engine
