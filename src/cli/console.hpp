// Results go to stdout; everything else to stderr.
#pragma once

#include <string_view>

#include "core/text.hpp"

namespace puzzlelab::cli {

/// Korean if the locale's message language is.
Language locale_language();

/// Whether stdout may be coloured.
bool wants_colour();

/// Throws MachineError if stdout cannot take it.
void print(std::string_view result);

/// One message on stderr, under the program's name.
void note(const Text& message, Language language);

}  // namespace puzzlelab::cli
