#include "render/svg.hpp"

#include <algorithm>

#include "render/embedded.hpp"
#include "render/shapes.hpp"
#include "render/width.hpp"

namespace puzzlelab::render {
namespace {

using std::to_string;

constexpr int page_width = 720;
constexpr int margin = 28;
constexpr int line_height = 22;
constexpr int caption_columns = 80;
constexpr double max_panel_height = 760;

/// Returns its height.
int append_panel(pugi::xml_node svg, const Picture& picture, int step, int top, double max_scale,
                 Language language) {
    pugi::xml_node panel = append(svg, "g");
    Box box;
    for (std::size_t layer = 0; layer < layers; ++layer) {
        const pugi::xml_node group = append(panel, "g", {{"class", fmt::format("layer{}", layer)}});
        for (const Shape& shape : picture.shapes()) {
            if (layer_of(shape) != layer || !shape.shows_in(step)) continue;
            append_shape(group, shape, language);
            box.include(shape, language);
        }
    }
    const double width = box.right - box.left;
    const double height = box.bottom - box.top;
    const double scale =
        std::min({max_scale, (page_width - 2 * margin) / width, max_panel_height / height});
    panel.append_attribute("transform") =
        fmt::format("translate({:.1f} {:.1f}) scale({:.5g})",
                    (page_width - scale * width) / 2 - scale * box.left, top - scale * box.top,
                    scale)
            .c_str();
    // However small the scale, lines stay visible.
    panel.append_attribute("stroke-width") =
        fmt::format("{:.1f}", std::max(2.0, 0.6 / scale)).c_str();
    return static_cast<int>(scale * height);
}

}  // namespace

std::string to_svg(const Picture& picture, Language language) {
    pugi::xml_document document;
    pugi::xml_node svg =
        append(document, "svg",
               {{"xmlns", "http://www.w3.org/2000/svg"}, {"class", "picture"}, {"role", "img"}});
    const std::string& title = picture.title().in(language);
    append(svg, "title", {}, title);
    append(svg, "style", {}, std::string(embedded("picture.css")));
    append_markers(svg);
    append(svg, "rect", {{"width", "100%"}, {"height", "100%"}, {"fill", "#fff"}});

    int y = margin + 14;
    const auto write = [&](const std::string& text, const char* style) {
        append(svg, "text", {{"class", style}, {"x", to_string(margin)}, {"y", to_string(y)}},
               text);
        y += line_height;
    };
    write(title, "title");
    y += 8;
    const double max_scale =
        std::ranges::count(picture.steps(), true, &Step::is_key) == 1 ? 1.5 : 1.1;
    for (int step = 0; step < std::ssize(picture.steps()); ++step) {
        if (!picture.steps()[step].is_key) continue;
        for (const std::string& line :
             wrapped(picture.steps()[step].caption.in(language), caption_columns)) {
            write(line, "caption");
        }
        y += append_panel(svg, picture, step, y, max_scale, language) + 2 * line_height;
    }
    const int height = y - 2 * line_height + margin;
    svg.append_attribute("width") = page_width;
    svg.append_attribute("height") = height;
    svg.append_attribute("viewBox") = fmt::format("0 0 {} {}", page_width, height).c_str();
    return to_markup(svg, pugi::format_indent);
}

}  // namespace puzzlelab::render
