#pragma once

#include <span>
#include <string>

#include "render/document.hpp"

namespace puzzlelab::render {

/// A part of a page that has the player's scripts and styles.
std::string to_html(const Section& section, Language language);

/// One offline HTML page, with a player on each section's picture.
std::string to_page(const Text& title, std::span<const Section> sections, Language language);

}  // namespace puzzlelab::render
