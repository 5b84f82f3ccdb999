// An input as nested lists: lines of words, or a function's arguments.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace puzzlelab::shrinking {

struct Node {
    enum Kind {
        list,
        word,    ///< A token of a line, or a JSON number or boolean.
        quoted,  ///< A JSON string.
    };

    Kind kind = list;
    std::vector<Node> items;
    std::u32string letters;

    bool operator==(const Node&) const = default;

    /// How many items or letters it has.
    [[nodiscard]] int size() const;
    void erase(int first, int end);

    /// Of a word that is a whole number as programs print them, so not 007.
    [[nodiscard]] std::optional<long long> number() const;
    void set_number(long long value);
};

enum class Syntax { words, json };

/// The root is the list of lines, and a line of one word is that word. The text must be UTF-8.
Node read_tree(Syntax syntax, const std::string& input);
std::string write_tree(Syntax syntax, const Node& root);

}  // namespace puzzlelab::shrinking
