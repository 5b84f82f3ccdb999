#pragma once

#include <string_view>

namespace puzzlelab::render {

/// A file of player/, built into the program by cmake/embed.cmake.
std::string_view embedded(std::string_view name);

}  // namespace puzzlelab::render
