#pragma once

#include "core/changes.hpp"
#include "core/text.hpp"

namespace puzzlelab::report {

/// `lead` and the changed line, and below them carets at what is new, or where something went.
Text marked(const Text& lead, const Change& change);

}  // namespace puzzlelab::report
