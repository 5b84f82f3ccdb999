#pragma once

#include "core/text.hpp"

namespace puzzlelab::engine {

/// What a slow habit costs, and what to do instead. `name` is its list or function, or empty.
Text advice_on(std::string_view habit, std::string_view language, std::string_view name);

}  // namespace puzzlelab::engine
