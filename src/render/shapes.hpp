// Shapes in SVG's terms, for both the still figure and the player.
#pragma once

#include "core/picture.hpp"
#include "render/markup.hpp"

namespace puzzlelab::render {

/// Polygons are layer 0, then lines, circles and labels. Glyphs are for the terminal alone.
inline constexpr std::size_t layers = 4;

inline std::size_t layer_of(const Shape& shape) {
    return shape.figure.index();
}

/// As in picture.css.
std::string class_of(Role role);

/// The arrowheads that picture.css refers to.
Markup markers();

}  // namespace puzzlelab::render
