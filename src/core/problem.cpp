#include "core/problem.hpp"

#include <algorithm>

namespace puzzlelab {
namespace {

std::string_view take_token(std::string_view& text) {
    constexpr std::string_view spaces = " \t\n\v\f\r";
    text.remove_prefix(std::min(text.find_first_not_of(spaces), text.size()));
    const std::string_view token = text.substr(0, text.find_first_of(spaces));
    text.remove_prefix(token.size());
    return token;
}

}  // namespace

Allowances baekjoon_allowances(Limits limits) {
    const Limits python{3 * limits.seconds + 2, 2 * limits.megabytes + 32};
    // The language of a command is unknown, so it gets the most.
    return {{"java", {2 * limits.seconds + 1, 2 * limits.megabytes + 16}},
            {"python", python},
            {"javascript", {python.seconds, 2 * limits.megabytes}},
            {"command", python}};
}

bool same_tokens(std::string_view one, std::string_view other) {
    while (!one.empty() || !other.empty()) {
        if (take_token(one) != take_token(other)) return false;
    }
    return true;
}

Limits Problem::limits_for(const std::string& language) const {
    return allowances.contains(language) ? allowances.at(language) : limits;
}

}  // namespace puzzlelab
