#pragma once

#include <string_view>

namespace puzzlelab::host {

/// A file of wrappers/, built into the program by cmake/embed.cmake.
std::string_view embedded(std::string_view name);

}  // namespace puzzlelab::host
