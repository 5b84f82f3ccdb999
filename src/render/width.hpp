// Text measured in terminal columns, where Hangul takes two.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace puzzlelab::render {

int width_of(std::string_view utf8);

std::string padded(const std::string& text, int width);

/// Breaks at spaces.
std::vector<std::string> wrapped(const std::string& text, int width);

}  // namespace puzzlelab::render
