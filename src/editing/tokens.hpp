// Splits a source in any of our languages into tokens. It need not know more: whether an edit
// makes sense is for the language's own compiler to say.
#pragma once

#include <algorithm>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace puzzlelab::editing {

struct Token {
    enum Kind { word, number, quoted, symbol };

    Kind kind = symbol;
    std::string_view text;  ///< Points into the source.
    int line = 0;           ///< Where it starts, from 1.

    /// Whether it is among these, which are parted by spaces.
    [[nodiscard]] bool is(std::string_view spellings) const;
};

/// A source file. Comments, and lines that only include a header, have no tokens.
class Code {
public:
    /// The source must outlive it. `language` is as in JSON.
    Code(std::string_view source, std::string language);

    [[nodiscard]] std::string_view source() const { return source_; }
    [[nodiscard]] const std::string& language() const { return language_; }
    [[nodiscard]] int size() const { return static_cast<int>(tokens_.size()); }

    /// An empty symbol beyond either end.
    [[nodiscard]] Token operator[](int index) const {
        return index < 0 || index >= size() ? Token{} : tokens_[index];
    }

    /// Where a token starts and ends in the source.
    [[nodiscard]] std::size_t start(int index) const {
        return tokens_[index].text.data() - source_.data();
    }
    [[nodiscard]] std::size_t end(int index) const {
        return start(index) + tokens_[index].text.size();
    }

    [[nodiscard]] std::string_view text(int first, int last) const {
        return source_.substr(start(first), end(last) - start(first));
    }

    /// What stands before a token on its line.
    [[nodiscard]] std::string_view lead(int index) const {
        return source_.substr(0, start(index)).substr(source_.rfind('\n', start(index)) + 1);
    }

    /// The bracket that closes this token, or else the token itself.
    [[nodiscard]] int past_brackets(int index) const { return std::max(index, partner(index)); }

    /// The bracket that opens or closes this one, or -1.
    [[nodiscard]] int partner(int index) const {
        return index < 0 || index >= size() ? -1 : partners_[index];
    }

    /// The source from the end of the token before `first`, with `spelling(index)` for each token.
    [[nodiscard]] std::string respelled(const std::function<std::string(int)>& spelling,
                                        int first = 0) const;

private:
    void pair_brackets();

    std::string_view source_;
    std::string language_;
    std::vector<Token> tokens_;
    std::vector<int> partners_;
};

}  // namespace puzzlelab::editing
