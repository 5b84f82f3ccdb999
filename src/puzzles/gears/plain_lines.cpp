#include "puzzles/gears/plain_lines.hpp"

#include <bit>
#include <cstring>

namespace puzzlelab::gears {
namespace {

using Word = std::uint64_t;

static_assert(std::endian::native == std::endian::little);

constexpr Word in_every_byte(unsigned byte) {
    return Word{byte} * 0x0101010101010101;
}

/// Eight bytes, the first one lowest, with the digits turned into 0 to 9.
Word load_digits(const char* text) {
    Word word = 0;
    std::memcpy(&word, text, sizeof word);
    return word ^ in_every_byte('0');
}

/// Of the bytes from `load_digits`, how many are digits before one that is not.
int count_leading_digits(Word word) {
    return std::countr_zero(((word + in_every_byte(0x80 - 10)) | word) & in_every_byte(0x80)) / 8;
}

/// The first of eight bytes that may be a line end, or the byte after them. Digits, the space and
/// the minus all differ from it in bit 5.
const char* find_control(const char* text) {
    return text + std::countr_zero(load_digits(text) & in_every_byte(0x20)) / 8;
}

/// The number that the first `length` digits spell, by joining neighbours three times.
int to_number(Word word, int length) {
    if (length == 1) return static_cast<int>(word & 0xFF);
    word <<= 64 - 8 * length;
    word = (word * 10 + (word >> 8)) & 0x00FF00FF00FF00FF;
    word = (word * 100 + (word >> 16)) & 0x0000FFFF0000FFFF;
    return static_cast<int>((word * 10000 + (word >> 32)) & 0xFFFFFFFF);
}

bool is_at(const char* text, std::string_view bytes) {
    return std::memcmp(text, bytes.data(), bytes.size()) == 0;
}

template <bool is_crlf>
constexpr std::string_view line_end = is_crlf ? "\r\n" : "\n";

template <bool is_crlf>
void take_bytes(Scanner& scanner, std::vector<std::uint8_t>& out, std::size_t most) {
    constexpr std::string_view end = line_end<is_crlf>;
    constexpr std::size_t line = end.size() + 8;
    for (; most > 0 && scanner.rest().size() >= line + end.size(); --most, scanner.skip(line)) {
        const char* const text = scanner.rest().data();
        const Word bits = load_digits(text + end.size());
        if (!is_at(text, end) || !is_at(text + line, end) || (bits & ~in_every_byte(1)) != 0)
            return;
        // The product gathers the bits in the top byte, the first one highest.
        out.push_back(static_cast<std::uint8_t>(bits * 0x8040201008040201 >> 56));
    }
}

template <bool is_crlf>
std::size_t take_signed(Scanner& scanner, std::span<SignedLine> out, int most) {
    constexpr std::size_t shortest = 3;
    constexpr std::size_t longest = sizeof "\r\n12345678 -1\r\n";
    if (!scanner.rest().starts_with(line_end<is_crlf>) || scanner.rest().size() < longest) return 0;
    const char* text = scanner.rest().data();  // At the line end before the line.
    const char* const last_start = text + scanner.rest().size() - longest;
    std::size_t count = 0;
    for (; count < out.size() && text <= last_start; ++count) {
        const char* const start = text + line_end<is_crlf>.size();
        // The next line can start as soon as this one's end is found, so that comes first and
        // alone.
        const char* const end = find_control(start + shortest);
        // Used as a number: a branch would be a coin toss.
        const int minus = end[-2] == '-' ? 1 : 0;
        const Word word = load_digits(start);
        const int length = count_leading_digits(word);
        const char* const space = start + length;
        if (length == 0 || space + 2 + minus != end || *space != ' ' ||
            !is_at(end - 1, is_crlf ? "1\r\n" : "1\n"))
            break;
        const int number = to_number(word, length);
        if (number < 1 || number > most) break;
        out[count] = {number, 1 - 2 * minus};
        text = end;
    }
    scanner.skip(text - scanner.rest().data());
    return count;
}

}  // namespace

void take_byte_lines(Scanner& scanner, std::vector<std::uint8_t>& out, std::size_t most) {
    (scanner.rest().starts_with('\r') ? take_bytes<true> : take_bytes<false>)(scanner, out, most);
}

std::size_t take_signed_lines(Scanner& scanner, std::span<SignedLine> out, int most) {
    return (scanner.rest().starts_with('\r') ? take_signed<true> : take_signed<false>)(scanner, out,
                                                                                       most);
}

}  // namespace puzzlelab::gears
