// Shapes as SVG elements, for both the still figure and the player.
#pragma once

#include <pugixml.hpp>

#include <climits>
#include <string>

#include "core/picture.hpp"

namespace puzzlelab::render {

struct Box {
    int left = INT_MAX;
    int top = INT_MAX;
    int right = INT_MIN;
    int bottom = INT_MIN;

    void include(Spot centre, int half_width = 0, int half_height = 0);
    void include(const Shape& shape, Language language);
};

/// Polygons are layer 0, then lines, circles and labels. Glyphs are for the terminal alone.
inline constexpr std::size_t layers = 4;

inline std::size_t layer_of(const Shape& shape) {
    return shape.figure.index();
}

pugi::xml_node append_shape(pugi::xml_node parent, const Shape& shape, Language language);

/// The arrowheads that picture.css refers to.
void append_markers(pugi::xml_node svg);

using Attributes = std::initializer_list<std::pair<const char*, std::string>>;

pugi::xml_node append(pugi::xml_node parent, const char* name, Attributes attributes = {},
                      const std::string& text = "");

std::string to_markup(pugi::xml_node node, unsigned format);

}  // namespace puzzlelab::render
