#pragma once

#include <optional>

#include "editing/tokens.hpp"

namespace puzzlelab::editing {

/// The first sign that the code writes files, starts processes or uses the network. A random edit
/// to such code could do harm.
std::optional<Token> outside_effect(const Code& code);

}  // namespace puzzlelab::editing
