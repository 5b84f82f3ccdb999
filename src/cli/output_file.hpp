// Files that the user asks for by name.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/text.hpp"

namespace puzzlelab::cli {

/// Throws UserError. It also keeps a slip of the hand from overwriting a solution.
void require_extension(const std::string& path, const std::vector<std::string>& extensions);

/// All or nothing, even under Ctrl-C, and says so on stderr.
void save(const std::string& path, std::string_view bytes, Language language);

}  // namespace puzzlelab::cli
