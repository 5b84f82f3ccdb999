#include "render/shapes.hpp"

#include <algorithm>
#include <array>

#include "render/width.hpp"

namespace puzzlelab::render {
namespace {

using std::to_string;

std::string class_of(Role role) {
    constexpr std::array names{"ink",   "faint",   "paper", "solid", "hollow", "cool",
                               "warm",  "inverse", "good",  "bad",   "accent", "trail",
                               "tint1", "tint2",   "tint3", "tint4"};
    static_assert(names.size() == static_cast<std::size_t>(Role::tint4) + 1);
    return names.at(static_cast<std::size_t>(role));
}

/// Relative moves stay short far from the origin.
std::string path_through(const std::vector<Spot>& points) {
    std::string path = fmt::format("m{} {}", points[0].x, points[0].y);
    for (std::size_t i = 1; i < points.size(); ++i) {
        path += fmt::format(" {} {}", points[i].x - points[i - 1].x, points[i].y - points[i - 1].y);
    }
    return path;
}

}  // namespace

void Box::include(Spot centre, int half_width, int half_height) {
    left = std::min(left, centre.x - half_width);
    right = std::max(right, centre.x + half_width);
    top = std::min(top, centre.y - half_height);
    bottom = std::max(bottom, centre.y + half_height);
}

void Box::include(const Shape& shape, Language language) {
    if (const auto* const polygon = std::get_if<Polygon>(&shape.figure)) {
        for (const Spot corner : polygon->corners) include(corner);
    } else if (const auto* const line = std::get_if<Line>(&shape.figure)) {
        for (const Spot point : line->points) include(point);
    } else if (const auto* const circle = std::get_if<Circle>(&shape.figure)) {
        include(circle->centre, circle->radius, circle->radius);
    } else if (const auto* const label = std::get_if<Label>(&shape.figure)) {
        include(label->centre, width_of(label->text.in(language)) * label->size * 3 / 10,
                label->size / 2);
    }
}

pugi::xml_node append_shape(pugi::xml_node parent, const Shape& shape, Language language) {
    const std::pair role("class", class_of(shape.role));
    if (const auto* const polygon = std::get_if<Polygon>(&shape.figure)) {
        return append(parent, "path", {role, {"d", path_through(polygon->corners) + "z"}});
    }
    if (const auto* const line = std::get_if<Line>(&shape.figure)) {
        return append(parent, "path", {role, {"d", path_through(line->points)}});
    }
    if (const auto* const circle = std::get_if<Circle>(&shape.figure)) {
        const auto [x, y] = circle->centre;
        return append(
            parent, "circle",
            {role, {"cx", to_string(x)}, {"cy", to_string(y)}, {"r", to_string(circle->radius)}});
    }
    // Not every viewer knows dominant-baseline, so the baseline is placed here.
    const auto& [centre, text, size] = std::get<Label>(shape.figure);
    pugi::xml_node label = append(parent, "text",
                                  {{"x", to_string(centre.x)},
                                   {"y", to_string(centre.y + size * 36 / 100)},
                                   {"font-size", to_string(size)}},
                                  text.in(language));
    if (shape.role != Role::ink) label.append_attribute(role.first) = role.second.c_str();
    return label;
}

void append_markers(pugi::xml_node svg) {
    const pugi::xml_node definitions = append(svg, "defs");
    for (const std::string role : {"trail", "accent"}) {
        const pugi::xml_node marker = append(definitions, "marker",
                                             {{"id", role + "-head"},
                                              {"viewBox", "0 0 12 10"},
                                              {"refX", "10"},
                                              {"refY", "5"},
                                              {"orient", "auto"},
                                              {"markerUnits", "userSpaceOnUse"},
                                              {"markerWidth", role == "trail" ? "11" : "15"},
                                              {"markerHeight", "13"}});
        append(marker, "path", {{"class", role + "-head"}, {"d", "M0 0 12 5 0 10 2 5z"}});
    }
}

pugi::xml_node append(pugi::xml_node parent, const char* name, Attributes attributes,
                      const std::string& text) {
    pugi::xml_node node = parent.append_child(name);
    if (!node) throw std::bad_alloc();
    for (const auto& [key, value] : attributes) node.append_attribute(key) = value.c_str();
    if (!text.empty()) node.text() = text.c_str();
    return node;
}

std::string to_markup(pugi::xml_node node, unsigned format) {
    struct Writer : pugi::xml_writer {
        std::string markup;
        void write(const void* data, std::size_t size) override {
            markup.append(static_cast<const char*>(data), size);
        }
    } writer;
    node.print(writer, "", format);
    return std::move(writer.markup);
}

}  // namespace puzzlelab::render
