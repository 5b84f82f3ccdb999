#include "render/width.hpp"

#include <fmt/format.h>

#include <sstream>

namespace puzzlelab::render {

int width_of(std::string_view utf8) {
    // fmt pads by display width, and no text is wider than its bytes.
    const std::size_t padding = fmt::formatted_size("{:{}}", utf8, utf8.size()) - utf8.size();
    return static_cast<int>(utf8.size() - padding);
}

std::string padded(const std::string& text, int width) {
    return fmt::format("{:{}}", text, width);
}

std::vector<std::string> wrapped(const std::string& text, int width) {
    std::vector<std::string> lines;
    std::istringstream words(text);
    for (std::string word; words >> word;) {
        if (lines.empty() || width_of(lines.back()) + 1 + width_of(word) > width) {
            lines.push_back(word);
        } else {
            lines.back() += " " + word;
        }
    }
    return lines;
}

}  // namespace puzzlelab::render
