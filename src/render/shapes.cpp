#include "render/shapes.hpp"

#include <array>

namespace puzzlelab::render {

std::string class_of(Role role) {
    constexpr std::array names{"ink",   "faint",   "solid", "hollow", "cool",
                               "warm",  "inverse", "good",  "bad",    "accent",
                               "trail", "tint1",   "tint2", "tint3",  "tint4"};
    static_assert(names.size() == static_cast<std::size_t>(Role::tint4) + 1);
    return names.at(static_cast<std::size_t>(role));
}

Markup markers() {
    Markup definitions;
    for (const std::string role : {"trail", "accent"}) {
        definitions += element(
            "marker",
            {{"id", role + "-head"},
             {"viewBox", "0 0 12 10"},
             {"refX", "10"},
             {"refY", "5"},
             {"orient", "auto"},
             {"markerUnits", "userSpaceOnUse"},
             {"markerWidth", role == "trail" ? "11" : "15"},
             {"markerHeight", "13"}},
            empty_element("path", {{"class", role + "-head"}, {"d", "M0 0 12 5 0 10 2 5z"}}));
    }
    return element("defs", {}, definitions);
}

}  // namespace puzzlelab::render
