#include "render/page.hpp"

#include <nlohmann/json.hpp>

#include <map>

#include "render/embedded.hpp"
#include "render/shapes.hpp"

namespace puzzlelab::render {
namespace {

using nlohmann::json;

// HTML has no <tag/> for ordinary elements.
constexpr unsigned html_format = pugi::format_raw | pugi::format_no_empty_element_tags;

/// The player's data, as player.js describes it. It grows with the shapes, not steps x shapes.
std::string script_of(const Picture& picture, Language language) {
    struct Group {
        Box box;
        std::array<std::string, layers> markup;
    };
    std::map<std::pair<int, int>, Group> groups;
    for (const Shape& shape : picture.shapes()) {
        if (layer_of(shape) >= layers) continue;
        Group& group =
            groups[{shape.first_step, shape.last_step == Shape::forever ? -1 : shape.last_step}];
        pugi::xml_document holder;
        group.box.include(shape, language);
        group.markup[layer_of(shape)] +=
            to_markup(append_shape(holder, shape, language),
                      pugi::format_raw | pugi::format_attribute_single_quote);
    }

    json data{{"steps", json::array()}, {"groups", json::array()}};
    for (const Step& step : picture.steps()) {
        json& entry = data["steps"].emplace_back(json::array({step.caption.in(language)}));
        if (step.focus) entry.insert(entry.end(), {step.focus->x, step.focus->y});
    }
    for (const auto& [steps, group] : groups) {
        const Box& box = group.box;
        json& entry =
            data["groups"].emplace_back(json::array({steps.first, steps.second, box.left, box.top,
                                                     box.right - box.left, box.bottom - box.top}));
        for (const std::string& markup : group.markup) entry.push_back(markup);
    }
    // Only these two can end a script element early, or keep it from ending.
    return "<script type=\"application/json\">" +
           replaced(replaced(data.dump(), "</", "<\\/"), "<!--", "\\u003c!--") + "</script>\n";
}

void append_player(pugi::xml_node parent, Language language) {
    const auto in = [&](const Text& text) { return text.in(language); };
    const pugi::xml_node player =
        append(parent, "figure", {{"class", "player"}, {"tabindex", "0"}});
    append(player, "svg", {{"class", "picture"}, {"role", "img"}, {"stroke-width", "2"}});
    const pugi::xml_node controls = append(player, "div", {{"class", "controls"}});
    append(controls, "button", {{"class", "back"}}, in(say("Back", "이전")));
    append(controls, "button", {{"class", "play"}, {"data-other", in(say("Pause", "일시 정지"))}},
           in(say("Play", "재생")));
    append(controls, "button", {{"class", "next"}}, in(say("Next", "다음")));
    append(
        controls, "input",
        {{"type", "range"}, {"min", "0"}, {"value", "0"}, {"aria-label", in(say("Step", "단계"))}});
    append(controls, "output");
    append(player, "figcaption", {{"aria-live", "polite"}});
}

void append_entries(pugi::xml_node parent, const std::vector<Entry>& entries, Language language) {
    for (const Entry& entry : entries) {
        const pugi::xml_node row = append(parent, "div", {{"class", "entry"}});
        if (!entry.label.empty()) append(row, "b", {}, entry.label.in(language));
        append(row, entry.kind == Entry::prose ? "p" : "pre", {}, entry.text.in(language));
    }
}

std::string markup_of(const Section& section, Language language) {
    pugi::xml_document holder;
    const pugi::xml_node node = append(holder, "section");
    if (!section.heading.empty()) {
        const char* const tone = section.tone == Role::good  ? "good"
                                 : section.tone == Role::bad ? "bad"
                                                             : "ink";
        append(node, "h2", {{"class", tone}}, section.heading.in(language));
    }
    append_entries(node, section.summary, language);
    if (section.picture) append_player(node, language);
    append_entries(node, section.details, language);
    if (!section.table.empty()) {
        const pugi::xml_node table = append(node, "table");
        for (const auto& cells : section.table) {
            const pugi::xml_node row = append(table, "tr");
            for (const Text& cell : cells) {
                append(row, &cells == &section.table.front() ? "th" : "td", {}, cell.in(language));
            }
        }
    }
    // An input is the one element here that HTML forbids to close.
    return replaced(to_markup(node, html_format), "</input>", "") + "\n" +
           (section.picture ? script_of(*section.picture, language) : "");
}

}  // namespace

std::string to_page(const Text& title, std::span<const Section> sections, Language language) {
    pugi::xml_document holder;
    const pugi::xml_node markers =
        append(holder, "svg", {{"class", "markers"}, {"aria-hidden", "true"}});
    append_markers(markers);
    std::string body = to_markup(markers, html_format) +
                       to_markup(append(holder, "h1", {}, title.in(language)), html_format);
    for (const Section& section : sections) body += markup_of(section, language);

    return fmt::format(
        fmt::runtime(embedded("page.html")),
        fmt::arg("language", language == Language::korean ? "ko" : "en"),
        fmt::arg("title", to_markup(append(holder, "title", {}, title.in(language)), html_format)),
        fmt::arg("picture_style", embedded("picture.css")),
        fmt::arg("page_style", embedded("page.css")), fmt::arg("body", body),
        fmt::arg("player", embedded("player.js")));
}

}  // namespace puzzlelab::render
