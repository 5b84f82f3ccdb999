#include "puzzles/lock/labels.hpp"

#include <algorithm>
#include <cctype>
#include <optional>

namespace puzzlelab::lock {
namespace {

enum class Name { none, key, lock };

Name name_in(const Token& token) {
    std::string word(token.text.substr(0, 16));
    std::ranges::transform(word, word.begin(),
                           [](unsigned char byte) { return std::tolower(byte); });
    if (word.starts_with("key") || word == "열쇠") return Name::key;
    if (word.starts_with("lock") || word == "자물쇠") return Name::lock;
    return Name::none;
}

/// The last name in a stretch of text.
struct Label {
    Name name;
    Token token;
    bool follows_other_name;  // With no word between them, and on the same line.
    bool on_first_line;
    bool on_last_line = true;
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
    // A name above the first grid may be just the problem's title.
    const bool first_is_named = first && first->on_last_line && !first->follows_other_name;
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
