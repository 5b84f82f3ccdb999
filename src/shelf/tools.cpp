#include "shelf/tools.hpp"

namespace puzzlelab::shelf {

std::string printable_after(std::string first) {
    for (char letter = ' '; letter <= '~'; ++letter) {
        if (first.find(letter) == std::string::npos) first += letter;
    }
    return first;
}

Strings split(std::string_view text, char separator) {
    Strings parts(1);
    for (const char letter : text) {
        if (letter == separator) {
            parts.emplace_back();
        } else {
            parts.back() += letter;
        }
    }
    return parts;
}

bool is_prime(long long number) {
    for (long long divisor = 2; divisor * divisor <= number; ++divisor) {
        if (number % divisor == 0) return false;
    }
    return number > 1;
}

std::string in_base(int number, int base) {
    return (number < base ? "" : in_base(number / base, base)) + "0123456789ABCDEF"[number % base];
}

}  // namespace puzzlelab::shelf
