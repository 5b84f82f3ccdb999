#pragma once

#include "cli/verbs.hpp"

namespace puzzlelab::cli {

/// From --lang or else the locale, whatever may be wrong with the other arguments.
Language chosen_language(int argc, const char* const* argv);

/// Parses the command line and runs its verb.
ExitCode run_verb(int argc, const char* const* argv, Language language);

}  // namespace puzzlelab::cli
