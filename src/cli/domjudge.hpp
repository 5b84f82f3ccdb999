// What a DOMjudge package holds beside its cases.
#pragma once

#include <filesystem>
#include <map>

#include "engine/source.hpp"

namespace puzzlelab::cli {

/// Paths within a folder, and what they hold.
using Files = std::map<std::filesystem::path, std::string>;

/// Its limits, and its way of comparing answers. `checker` may be null. Throws UserError if that is
/// in a language that a package cannot build.
Files domjudge_settings(const Problem& problem, const Files& answers, const engine::Source* checker,
                        Language language);

}  // namespace puzzlelab::cli
