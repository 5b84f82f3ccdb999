#include "puzzles/lock/labels.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <optional>

namespace puzzlelab::lock {
namespace {

enum class Name { none, key, lock };

/// Whether `name` is a part of a word such as `my_lock`, `lockGrid` or `Lock2`, but not `block`.
bool has_part(std::string_view word, std::string_view name) {
    const auto is_lower = [&](std::size_t i) {
        return i < word.size() && word[i] >= 'a' && word[i] <= 'z';
    };
    const auto same_letter = [](unsigned char one, unsigned char other) {
        return std::tolower(one) == other;
    };
    for (std::size_t at = 0; at < word.size(); ++at) {
        if (is_lower(at) && at > 0 && std::isalpha(static_cast<unsigned char>(word[at - 1])) != 0) {
            continue;
        }
        if (std::ranges::equal(word.substr(at, name.size()), name, same_letter)) return true;
    }
    return false;
}

Name name_in(const Token& token) {
    const bool key = has_part(token.text, "key") || has_part(token.text, "열쇠");
    const bool lock = has_part(token.text, "lock") || has_part(token.text, "자물쇠");
    return key == lock ? Name::none : key ? Name::key : Name::lock;
}

/// What may stand between a variable's name and its value.
bool is_type_word(const Token& token) {
    constexpr std::array words{"new", "int", "Integer", "List", "list", "vector", "np", "array"};
    return std::ranges::count(words, token.text) > 0;
}

/// The last name in a stretch of text.
struct Label {
    Name name;
    Token token;
    bool follows_other_name;  // With no word between them, and on the same line.
    bool on_first_line;
    bool on_last_line = true;
    bool leads_to_end = true;  // No call and no other word comes after it.
};

std::optional<Label> last_label(std::string_view text) {
    std::optional<Label> label;
    Name previous = Name::none;
    bool on_first_line = true;
    Scanner scanner(text);
    for (Token token = scanner.next();; token = scanner.next()) {
        if (token.line_ends > 0) {
            on_first_line = false;
            previous = Name::none;
            if (label) label->on_last_line = false;
        }
        if (token.kind == Token::end) return label;
        const bool is_call =
            label && token.text.starts_with('(') && label->token.text.end() == token.text.begin();
        if (label && (is_call || (token.kind == Token::word && !is_type_word(token)))) {
            label->leads_to_end = false;
        }
        if (token.kind != Token::word && token.text != "&") continue;
        const Name name = name_in(token);
        const bool follows_other = previous != Name::none && previous != name;
        if (name != Name::none) label = Label{name, token, follows_other, on_first_line};
        previous = name;
    }
}

}  // namespace

bool header_puts_lock_first(std::string_view text) {
    const std::optional<Label> label = last_label(text);
    return label && label->follows_other_name && label->name == Name::key;
}

bool labels_put_lock_first(const Scanner& input, std::string_view before,
                           std::string_view between) {
    const std::optional<Label> first = last_label(before);
    const std::optional<Label> second = last_label(between);
    // Any other name before the first grid may be the problem's title, or a class.
    const bool first_is_named =
        first && first->on_last_line && first->leads_to_end && !first->follows_other_name;
    if (!second) return first_is_named ? first->name == Name::lock : header_puts_lock_first(before);

    const bool comments_on_first = second->on_first_line && !second->on_last_line;
    if (comments_on_first && !first_is_named) return second->name == Name::lock;
    if (first_is_named && first->name == second->name && !comments_on_first) {
        input.fail(second->token,
                   say("one key and one lock", "열쇠(key) 하나와 자물쇠(lock) 하나"));
    }
    return first_is_named ? first->name == Name::lock : second->name == Name::key;
}

}  // namespace puzzlelab::lock
