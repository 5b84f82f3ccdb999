// The problem folders under --problems, by number and title.
#pragma once

#include <filesystem>

#include "core/problem.hpp"

namespace puzzlelab::cli {

/// Each has only what its metadata tells, and its path for an id. They are read once. None if
/// `root` is empty.
const Catalog& problems_under(const std::string& root);

/// By the end of its path, or else by its title.
std::vector<std::filesystem::path> folders_called(const std::string& root, const std::string& name);

}  // namespace puzzlelab::cli
