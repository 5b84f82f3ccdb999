#include "editing/wide_long.hpp"

#include <map>
#include <set>

#include "core/text.hpp"

namespace puzzlelab::editing {
namespace {

std::string widened(const Code& code, int index) {
    static const std::map<std::string_view, std::string> names{
        {"LONG_MAX", "LLONG_MAX"}, {"LONG_MIN", "LLONG_MIN"}, {"ULONG_MAX", "ULLONG_MAX"},
        {"atol", "atoll"},         {"stol", "stoll"},         {"stoul", "stoull"},
        {"strtol", "strtoll"},     {"strtoul", "strtoull"},   {"labs", "llabs"},
        {"lround", "llround"},     {"to_ulong", "to_ullong"}};
    const Token token = code[index];
    std::string text(token.text);
    if (token.is("long")) {
        if (code[index - 1].is("long") || code[index + 1].is("long double")) return text;
        // A cast such as long(x) takes only one word.
        return code[index + 1].is("( {") ? "std::int64_t" : "long long";
    }
    if (token.kind == Token::number && !mentions(text, {"LL", "ll", "."}))
        return replaced(replaced(text, "L", "LL"), "l", "ll");
    if (token.kind == Token::quoted) return replaced(replaced(text, "%ld", "%lld"), "%lu", "%llu");
    return names.contains(token.text) ? names.at(token.text) : text;
}

/// The names of 64-bit types, and of the variables that have them.
std::set<std::string_view> wide_names(const Code& code) {
    std::set<std::string_view> names{"long", "int64_t", "uint64_t"};
    for (int i = 0; i < code.size(); ++i) {
        if (!names.contains(code[i].text)) continue;
        if (code[i - 1].is("=") && code[i - 3].is("using")) names.insert(code[i - 2].text);
        if (code[i - 2].is("define")) names.insert(code[i - 1].text);
        if (code[i + 1].kind == Token::word && !code[i + 1].is("int") && !code[i + 2].is("("))
            names.insert(code[i + 1].text);
    }
    return names;
}

bool is_narrow_here(const Code& code, int index) {
    if (code[index].is("npos")) return true;
    if (!code[index - 1].is(".")) return false;
    const int after = code.past_brackets(index + 1) + 1;
    if (code[index].is("find rfind find_first_of find_last_of find_first_not_of find_last_not_of"))
        return !code[after + 3].is("end");  // That is a container's.
    const bool is_cast = code[index - 3].is(")");
    return code[index].is("size length") && !is_cast &&
           (code[after].is("- *") || code[index - 3].is("- *"));
}

}  // namespace

std::string with_wide_long(const Code& code) {
    return code.respelled([&](int index) { return widened(code, index); });
}

std::optional<int> line_that_widens_a_size(const Code& code) {
    const std::set<std::string_view> wide = wide_names(code);
    bool has_wide = false;
    std::optional<int> narrow;
    for (int i = 0; i < code.size(); ++i) {
        if (code[i].is("; { }")) {
            has_wide = false;
            narrow.reset();
        }
        has_wide = has_wide || wide.contains(code[i].text);
        if (is_narrow_here(code, i)) narrow = code[i].line;
        if (has_wide && narrow) return narrow;
        if (code[i].is("size_t") && mentions(code.source(), {"<< 32", "<<32"})) return code[i].line;
    }
    return std::nullopt;
}

}  // namespace puzzlelab::editing
