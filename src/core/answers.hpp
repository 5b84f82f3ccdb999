// The two ways to compare answers: a program's by tokens, and a function's as JSON.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/text.hpp"

namespace puzzlelab {

/// Where two answers first part, and what each has from there.
struct Difference {
    Text place;
    std::string got;
    std::string expected;
};

/// Spacing does not matter.
std::optional<Difference> token_difference(std::string_view got, std::string_view expected);

/// Numbers that are not both whole may differ by 10^-6, or by that share of a large real one.
std::optional<Difference> json_difference(std::string_view got, std::string_view expected);

inline bool same_tokens(std::string_view one, std::string_view other) {
    return one == other || !token_difference(one, other);
}

}  // namespace puzzlelab
