// The shortcuts must read exactly what token after token would.
#include "reading/scanner.hpp"

#include "property.hpp"
#include "puzzles/gears/plain_lines.hpp"

namespace puzzlelab {
namespace {

/// Pieces in the plain form, with a few bytes changed.
std::string damaged(const std::function<std::string()>& piece, int count) {
    std::string text;
    for (int i = any_in(0, count); i > 0; --i) text += piece();
    constexpr std::string_view bytes = "0189 \n\r-+/:,x\xB0\xFF";
    for (int i = text.empty() ? 0 : any_in(0, 2); i > 0; --i) {
        text[any_in(0, static_cast<int>(text.size()) - 1)] = bytes[any_in(0, bytes.size() - 1)];
    }
    return text;
}

const char* any_line_end() {
    return any_in(0, 1) == 0 ? "\n" : "\r\n";
}

TEST(Shortcuts, SpacedDigitsAgreeWithTokens) {
    expect_property([] {
        const std::string text = damaged([] { return fmt::format(" {}", any_in(0, 7)); }, 300);
        Scanner fast(text);
        Scanner slow(text);
        std::vector<std::uint8_t> digits;
        const std::size_t most = any_in(0, 300);
        fast.take_spaced_digits(digits, 7, most);
        RC_ASSERT(digits.size() <= most);
        for (const int digit : digits) {
            const Token token = slow.next();
            RC_ASSERT(token.is_digit() && !token.starts_line() && token.value == digit &&
                      digit <= 7);
        }
        RC_ASSERT(fast.rest() == slow.rest());
    });
}

TEST(Shortcuts, ListedDigitsAgreeWithTokens) {
    expect_property([] {
        const char* const gap = std::array{", ", ",", " "}[any_in(0, 2)];
        const std::string text =
            damaged([&] { return fmt::format("{}{}", gap, any_in(0, 7)); }, 300);
        Scanner fast(text);
        Scanner slow(text);
        std::vector<std::uint8_t> digits;
        fast.take_listed_digits(digits, 7, 200);
        RC_ASSERT(digits.size() <= 200U);
        for (const int digit : digits) {
            if (slow.peek().kind == Token::comma) slow.next();
            const Token token = slow.next();
            RC_ASSERT(token.is_digit() && token.is_number(0, 7) && !token.starts_line() &&
                      token.value == digit);
        }
        RC_ASSERT(fast.rest() == slow.rest());
    });
}

TEST(Shortcuts, ByteLinesAgreeWithTokens) {
    expect_property([] {
        const char* const end = any_line_end();
        const std::string text =
            damaged([&] { return fmt::format("{}{:08b}", end, any_in(0, 255)); }, 20);
        Scanner fast(text);
        Scanner slow(text);
        std::vector<std::uint8_t> bytes;
        gears::take_byte_lines(fast, bytes, 15);
        RC_ASSERT(bytes.size() <= 15U);
        for (const int byte : bytes) RC_ASSERT(slow.next().text == fmt::format("{:08b}", byte));
        RC_ASSERT(fast.rest() == slow.rest());
    });
}

TEST(Shortcuts, SignedLinesAgreeWithTokens) {
    expect_property([] {
        const char* const end = any_line_end();
        const std::string text = damaged(
            [&] {
                return fmt::format("{}{} {}", end, any_in(1, 1 << any_in(0, 27)),
                                   2 * any_in(0, 1) - 1);
            },
            20);
        Scanner fast(text);
        Scanner slow(text);
        std::vector<gears::SignedLine> lines(15);
        lines.resize(gears::take_signed_lines(fast, lines, 50'000'000));
        for (const gears::SignedLine line : lines) {
            const Token number = slow.next();
            const Token sign = slow.next();
            RC_ASSERT(number.is_number(1, 50'000'000) && number.value == line.number);
            RC_ASSERT(sign.is_number(line.sign, line.sign) && !sign.starts_line());
        }
        RC_ASSERT(fast.rest() == slow.rest());
    });
}

TEST(Shortcuts, TakeThePlainForm) {
    std::string spaced;
    std::string bytes;
    std::string moves;
    for (int i = 0; i < 200; ++i) {
        spaced += " 7";
        bytes += "\n10000001";
        moves += "\n12 -1";
    }
    std::vector<std::uint8_t> out;
    Scanner(spaced).take_spaced_digits(out, 7, 128);
    EXPECT_EQ(std::exchange(out, {}), std::vector<std::uint8_t>(128, 7));

    Scanner(replaced(spaced, " ", ", ")).take_listed_digits(out, 7, 128);
    EXPECT_EQ(std::exchange(out, {}), std::vector<std::uint8_t>(128, 7));

    const std::string from_windows = replaced(moves, "\n", "\r\n");
    Scanner windows(from_windows);
    std::vector<gears::SignedLine> taken(128);
    EXPECT_EQ(gears::take_signed_lines(windows, taken, 12), 128U);

    Scanner scanner(bytes);
    gears::take_byte_lines(scanner, out, 128);
    EXPECT_EQ(out, std::vector<std::uint8_t>(128, 0b10000001));

    std::vector<gears::SignedLine> lines(128);
    scanner = Scanner(moves);
    EXPECT_EQ(gears::take_signed_lines(scanner, lines, 12), 128U);
}

}  // namespace
}  // namespace puzzlelab
