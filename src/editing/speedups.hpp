// The plain replacement for a slow habit. Whether it is right is for a run to say.
#pragma once

#include "editing/edits.hpp"

namespace puzzlelab::editing {

/// Edits to be made together, in the order of the source. An edit's text may add lines.
using Patch = std::vector<Edit>;

/// For a habit, by its id, on this line. `name` is its list or function, if that is known.
std::vector<Patch> speedups(const Code& code, std::string_view habit, int line,
                            std::string_view name);

std::string patched(std::string_view source, const Patch& patch);

}  // namespace puzzlelab::editing
