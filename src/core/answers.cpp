#include "core/answers.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>

namespace puzzlelab {
namespace {

using nlohmann::json;

constexpr std::string_view spaces = " \t\n\v\f\r";

/// Moves to the next token, and returns it.
std::string_view next_token(std::string_view& text) {
    text.remove_prefix(std::min(text.find_first_not_of(spaces), text.size()));
    return text.substr(0, text.find_first_of(spaces));
}

bool same_number(const json& got, const json& expected) {
    if (got.is_number_integer() && expected.is_number_integer())
        return got.dump() == expected.dump();
    const double wanted = expected;
    const double scale = expected.is_number_float() ? std::max(1.0, std::abs(wanted)) : 1.0;
    return std::abs(got.get<double>() - wanted) <= 1e-6 * scale;
}

std::optional<Difference> value_difference(const json& got, const json& expected) {
    if (!got.is_array() || !expected.is_array()) {
        if (got.is_number() && expected.is_number() ? same_number(got, expected) : got == expected)
            return std::nullopt;
        return Difference{{}, got.dump(), expected.dump()};
    }
    for (std::size_t i = 0; i < std::max(got.size(), expected.size()); ++i) {
        const auto item = [i](const json& list) { return i < list.size() ? list[i].dump() : ""; };
        auto found = i < std::min(got.size(), expected.size())
                         ? value_difference(got[i], expected[i])
                         : Difference{{}, item(got), item(expected)};
        if (!found) continue;
        found->place = verbatim(fmt::format("[{}]", i)) + found->place;
        return found;
    }
    return std::nullopt;
}

}  // namespace

std::optional<Difference> token_difference(std::string_view got, std::string_view expected) {
    const std::string_view whole = expected;
    for (std::string_view token; (token = next_token(got)) == next_token(expected);) {
        if (token.empty()) return std::nullopt;
        got.remove_prefix(token.size());
        expected.remove_prefix(token.size());
    }

    // Within a long token, such as a row of a grid, go on to near the very character.
    const std::size_t alike = std::ranges::mismatch(got, expected).in1 - got.begin();
    std::size_t skipped = alike > 40 ? alike - 10 : 0;
    while (skipped > 0 && (got[skipped] & 0xC0) == 0x80) --skipped;
    got.remove_prefix(skipped);
    expected.remove_prefix(skipped);

    const std::string_view before = whole.substr(0, whole.size() - expected.size());
    const std::string_view line = before.substr(before.rfind('\n') + 1);
    const auto column =
        std::ranges::count_if(line, [](char byte) { return (byte & 0xC0) != 0x80; });
    return Difference{
        say("line {}, column {}", "{}행 {}열", std::ranges::count(before, '\n') + 1, column + 1),
        std::string(got.substr(0, got.find('\n'))),
        std::string(expected.substr(0, expected.find('\n')))};
}

std::optional<Difference> json_difference(std::string_view got, std::string_view expected) {
    const json value = json::parse(got, nullptr, false);
    if (value.is_discarded()) return Difference{{}, std::string(got), std::string(expected)};
    return value_difference(value, json::parse(expected));
}

}  // namespace puzzlelab
