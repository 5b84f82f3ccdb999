// What a puzzle tells the rest of the program about one of its problems. Inputs cross this border
// as text, so nothing outside a puzzle's folder knows its types.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/text.hpp"

namespace puzzlelab {

/// Hears the share of the work done, from 0 to 1. May be empty.
using Progress = std::function<void(double)>;

struct Solved {
    std::string answer;                ///< As the judge expects it, without the last line end.
    std::optional<Text> broken_limit;  ///< A limit of the judge's that the input is beyond.
    std::function<void(nlohmann::ordered_json&)> add_json;  ///< The answer and its evidence.
};

struct Problem {
    std::string id;
    std::vector<std::string> aliases;
    Text title;
    std::string source;  ///< The judge, and the problem's number there.

    /// Takes input in any form. Throws InputError.
    std::function<Solved(std::string_view input, const Progress&)> solve;
};

}  // namespace puzzlelab
