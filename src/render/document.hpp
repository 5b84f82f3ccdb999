// A report as data, for the terminal or a page. Its text must already be printable.
#pragma once

#include <optional>
#include <vector>

#include "core/picture.hpp"

namespace puzzlelab::render {

struct Entry {
    enum Kind {
        prose,
        literal,  ///< To be copied, so never wrapped or indented.
        aligned,  ///< Lines that must stay above one another.
    };

    Text label;  ///< May be empty.
    Text text;
    Kind kind = prose;
    std::string download;  ///< A file that a page offers beside it.
};

/// The first row is the header.
using Table = std::vector<std::vector<Text>>;

/// The summary stands where the eye is: first on a page, and last in a terminal.
struct Section {
    Text heading;
    Role tone = Role::ink;
    std::vector<Entry> summary;
    std::vector<Entry> details;
    Table table;
    std::optional<Picture> picture;
    bool is_index = false;  ///< The rows of its table stand for the sections that follow it.
};

}  // namespace puzzlelab::render
