#pragma once

#include <string_view>
#include <vector>

namespace puzzlelab {

/// A line that differs between two texts.
struct Change {
    enum Kind { altered, removed, added };

    Kind kind;
    int line;  ///< In the first text, from 1. An added line comes before this one.
    std::string_view before;
    std::string_view after;
    std::size_t same_start = 0;  ///< How many bytes the two share at their start,
    std::size_t same_end = 0;    ///< and at their end. Neither splits a character.
};

/// For short texts, which must outlive the result.
std::vector<Change> changes_between(std::string_view before, std::string_view after);

/// How many bytes they touch.
std::size_t size_of(const std::vector<Change>& changes);

}  // namespace puzzlelab
