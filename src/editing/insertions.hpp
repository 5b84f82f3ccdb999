#pragma once

#include <string>
#include <string_view>

namespace puzzlelab::editing {

/// `insertions` is a sorted map or multimap of texts, by the offset before which each goes.
std::string with_insertions(std::string_view source, const auto& insertions) {
    std::string text;
    std::size_t from = 0;
    for (const auto& [place, insertion] : insertions) {
        text.append(source.substr(from, place - from)).append(insertion);
        from = place;
    }
    return text.append(source.substr(from));
}

}  // namespace puzzlelab::editing
