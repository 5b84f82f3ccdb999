// Shortcuts through the plain form, with LF or CRLF, several bytes at a time.
//
// They are no second parser: each takes only text that is byte for byte in the plain form, reports
// no error, and stops before anything else, which is then read token by token.
#pragma once

#include <span>

#include "reading/scanner.hpp"

namespace puzzlelab::gears {

struct SignedLine {
    int number;
    int sign;
};

/// Appends at most `most` lines of eight 0s and 1s, each as a byte.
void take_byte_lines(Scanner& scanner, std::vector<std::uint8_t>& out, std::size_t most);

/// Reads lines of a number from 1 to `most` and then 1 or -1. Returns how many.
std::size_t take_signed_lines(Scanner& scanner, std::span<SignedLine> out, int most);

}  // namespace puzzlelab::gears
