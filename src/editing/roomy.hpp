// A browser's stack holds about 10,000 calls, and the judge's millions.
#pragma once

#include <optional>

#include "editing/tokens.hpp"

namespace puzzlelab::editing {

/// C++ in which each call that a function makes of itself goes through web/src/sandbox/room.h,
/// which moves to a new stack as one fills up. Its lines stay as they are. Nothing if it has no
/// such call.
std::optional<std::string> roomy_cpp(const Code& code);

}  // namespace puzzlelab::editing
