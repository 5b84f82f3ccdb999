// A report as data, for the terminal or a page. Its text must already be printable.
#pragma once

#include <optional>
#include <vector>

#include "core/picture.hpp"

namespace puzzlelab::render {

struct Entry {
    enum Kind { prose, literal };

    Text label;  ///< May be empty.
    Text text;
    Kind kind = prose;
};

/// The first row is the header.
using Table = std::vector<std::vector<Text>>;

struct Section {
    Text heading;
    Role tone = Role::ink;
    std::vector<Entry> entries;
    Table table;
    std::optional<Picture> picture;
    std::vector<Entry> closing;  ///< After the picture, where the eye ends up.
};

}  // namespace puzzlelab::render
