#include "editing/names.hpp"

#include <algorithm>
#include <map>

namespace puzzlelab::editing {
namespace {

constexpr std::string_view keywords =
    "if else elif for while do switch case default break continue return def class struct function const let var new "
    "in of is not and or import from as pass global nonlocal lambda try except catch finally throw throws static public "
    "private final void int long short char bool boolean double float unsigned auto string String vector pair using "
    "namespace std typedef define true false True False None null this self package cin cout endl System sys console Math";

constexpr std::string_view types =
    "int long short char bool boolean double float auto const let var def class struct function define";

bool is_declared_here(const Code& code, int index) {
    const Token before = code[index - 1];
    return before.line == code[index].line &&
           (before.is(types) || (before.kind == Token::word && !before.is(keywords)));
}

/// Names of a pair are mostly as long as each other, and often differ in one letter.
int unlikeness(std::string_view one, std::string_view other) {
    if (one.size() != other.size())
        return one.front() == other.front() || one.back() == other.back() ? 8 : 12;
    int different = 0;
    int distance = 0;
    for (std::size_t i = 0; i < one.size(); ++i) {
        different += static_cast<int>(one[i] != other[i]);
        distance += std::abs(one[i] - other[i]);
    }
    return distance == 1 ? 0 : different == 1 ? 4 : 8;
}

}  // namespace

Use use_of(const Code& code, int index) {
    const Token token = code[index];
    const Token after = code[index + 1];
    const bool is_type =
        after.kind == Token::word && after.line == token.line && !after.is(keywords);
    if (token.kind != Token::word || token.is(keywords) || is_type || after.kind == Token::quoted)
        return Use::other;
    if (code[index - 1].is(". -> ::")) return after.is("(") ? Use::other : Use::member;
    if (after.is("(")) return Use::function;
    return after.is("[ .") ? Use::container : Use::value;
}

std::vector<std::string_view> rivals_of(const Code& code, int index) {
    constexpr std::size_t most = 6;
    const Use use = use_of(code, index);
    if (use == Use::other || is_declared_here(code, index)) return {};

    // A container is a value too where it is passed whole.
    std::map<std::string_view, unsigned> uses;
    std::map<std::string_view, int> counts;
    for (int i = 0; i < code.size(); ++i) {
        ++counts[code[i].text];
        const bool is_own = use_of(code, i) != Use::function || is_declared_here(code, i);
        if (is_own) uses[code[i].text] |= 1U << static_cast<int>(use_of(code, i));
    }
    const auto has = [&](std::string_view name, Use wanted) {
        return (uses[name] >> static_cast<int>(wanted) & 1U) != 0;
    };
    const std::string_view own = code[index].text;
    if (use == Use::function && !has(own, use)) return {};

    std::map<std::string_view, int> costs;
    for (int i = 0; i < code.size(); ++i) {
        const std::string_view name = code[i].text;
        const bool is_whole = use == Use::value && has(own, Use::container);
        if (name == own || !(has(name, use) || (is_whole && has(name, Use::container)))) continue;
        // A name that is set and never used is just what a slip leaves behind.
        const int cost = (counts[name] == 1 ? -12 : 0) +
                         std::min(std::abs(code[i].line - code[index].line), 20) +
                         unlikeness(own, name) +
                         (has(own, Use::container) == has(name, Use::container) ? 0 : 10);
        int& least = costs.try_emplace(name, cost).first->second;
        least = std::min(least, cost);
    }
    std::vector<std::string_view> rivals;
    rivals.reserve(costs.size());
    for (const auto& [name, cost] : costs) rivals.push_back(name);
    std::ranges::stable_sort(rivals, {}, [&](std::string_view name) { return costs[name]; });
    rivals.resize(std::min(rivals.size(), most));
    return rivals;
}

}  // namespace puzzlelab::editing
