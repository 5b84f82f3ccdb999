#pragma once

#include <span>
#include <string>

#include "render/document.hpp"

namespace puzzlelab::render {

/// One offline HTML page, with a player on each section's picture.
std::string to_page(const Text& title, std::span<const Section> sections, Language language);

}  // namespace puzzlelab::render
