#include "editing/tokens.hpp"

#include <algorithm>
#include <array>

namespace puzzlelab::editing {
namespace {

bool is_digit(char byte) {
    return byte >= '0' && byte <= '9';
}

bool is_letter(char byte) {
    return byte == '_' || byte == '$' || (byte & 0x80) != 0 ||
           ((byte | ' ') >= 'a' && (byte | ' ') <= 'z');
}

// Each of these returns how many bytes at the start of `text` are such a thing.

std::size_t through(std::string_view text, std::string_view end, std::size_t from) {
    const std::size_t at = text.find(end, from);
    return at == std::string_view::npos ? text.size() : at + end.size();
}

std::size_t comment(std::string_view text, bool is_python) {
    if (is_python ? text[0] == '#' : text.starts_with("//") || text.starts_with("#include"))
        return through(text, "\n", 0);
    return !is_python && text.starts_with("/*") ? through(text, "*/", 2) : 0;
}

std::size_t quoted(std::string_view text) {
    const bool is_triple = text.starts_with(R"(""")") || text.starts_with("'''");
    const std::string_view quote = text.substr(0, is_triple ? 3 : 1);
    for (std::size_t i = quote.size(); i < text.size(); i += text[i] == '\\' ? 2 : 1) {
        if (text.substr(i).starts_with(quote)) return i + quote.size();
        // A stray quote, as in a regular expression, spoils only its own line.
        if (text[i] == '\n' && !is_triple && quote != "`") return i;
    }
    return text.size();
}

/// JavaScript's regular expression, whose quotes and brackets are not the code's.
std::size_t pattern(std::string_view text) {
    bool is_in_class = false;
    for (std::size_t i = 1; i < text.size() && text[i] != '\n'; i += text[i] == '\\' ? 2 : 1) {
        if (text[i] == '/' && !is_in_class) return i + 1;
        is_in_class = text[i] == '[' || (is_in_class && text[i] != ']');
    }
    return 1;
}

std::size_t symbol(std::string_view text) {
    constexpr std::array<std::string_view, 26> long_ones{
        "===", "!==", "<<=", ">>=", "//=", "...", "==", "!=", "<=", ">=", "&&", "||", "++",
        "--",  "+=",  "-=",  "*=",  "/=",  "%=",  "|=", "<<", ">>", "->", "=>", "::", "//"};
    const auto found =
        std::ranges::find_if(long_ones, [&](auto each) { return text.starts_with(each); });
    return found == long_ones.end() ? 1 : found->size();
}

Token token_at(std::string_view text) {
    if (text[0] == '"' || text[0] == '\'' || text[0] == '`')
        return {Token::quoted, text.substr(0, quoted(text))};
    const bool is_number = is_digit(text[0]);
    if (!is_number && !is_letter(text[0])) return {Token::symbol, text.substr(0, symbol(text))};
    const auto end = std::ranges::find_if_not(text, [&](char byte) {
        return is_letter(byte) || is_digit(byte) || (is_number && (byte == '.' || byte == '\''));
    });
    return {is_number ? Token::number : Token::word, {text.begin(), end}};
}

}  // namespace

bool Token::is(std::string_view spellings) const {
    for (std::size_t end = 0; end != std::string_view::npos; spellings.remove_prefix(end + 1)) {
        end = spellings.find(' ');
        if (spellings.substr(0, end) == text) return true;
    }
    return false;
}

Code::Code(std::string_view source, std::string language)
    : source_(source), language_(std::move(language)) {
    int line = 1;
    for (std::string_view rest = source; !rest.empty();) {
        std::size_t length =
            static_cast<unsigned char>(rest[0]) <= ' ' ? 1 : comment(rest, language_ == "python");
        if (length == 0) {
            // Where no value comes before it, a slash cannot divide.
            const bool is_pattern = language_ == "javascript" && rest[0] == '/' &&
                                    (*this)[size() - 1].is("( [ { , ; : = ! ? && || => return");
            tokens_.push_back(is_pattern ? Token{Token::quoted, rest.substr(0, pattern(rest))}
                                         : token_at(rest));
            tokens_.back().line = line;
            length = tokens_.back().text.size();
        }
        line += static_cast<int>(std::ranges::count(rest.substr(0, length), '\n'));
        rest.remove_prefix(length);
    }
    pair_brackets();
}

std::string Code::respelled(const std::function<std::string(int)>& spelling, int first) const {
    std::string text;
    std::size_t from = first > 0 ? end(first - 1) : 0;
    for (int i = first; i < size(); from = end(i++))
        text.append(source_.substr(from, start(i) - from)).append(spelling(i));
    return text.append(source_.substr(from));
}

void Code::pair_brackets() {
    partners_.assign(tokens_.size(), -1);
    std::vector<int> open;
    for (int i = 0; i < size(); ++i) {
        if (tokens_[i].is("( [ {")) open.push_back(i);
        if (!tokens_[i].is(") ] }") || open.empty()) continue;
        partners_[i] = open.back();
        partners_[open.back()] = i;
        open.pop_back();
    }
}

}  // namespace puzzlelab::editing
