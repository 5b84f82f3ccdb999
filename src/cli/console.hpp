// Results go to stdout; everything else to stderr.
#pragma once

#include <string_view>

#include "render/terminal.hpp"

namespace puzzlelab::cli {

/// Korean if the locale's message language is.
Language locale_language();

/// With the width of stdout, and colour if it may have any.
render::Terminal terminal(Language language);

/// Throws MachineError if stdout cannot take it.
void print(std::string_view result);

/// One message on stderr, under the program's name.
void note(const Text& message, Language language);

}  // namespace puzzlelab::cli
