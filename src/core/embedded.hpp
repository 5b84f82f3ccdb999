#pragma once

#include <string_view>

namespace puzzlelab {

/// A file under src/, built into the program by cmake/embed.cmake.
std::string_view embedded(std::string_view path);

}  // namespace puzzlelab
