// Reads and writes a key and a lock.
#pragma once

#include <puzzlelab/lock.hpp>

#include <string>
#include <string_view>

namespace puzzlelab::lock {

struct Input {
    Grid key;
    Grid lock;
    bool operator==(const Input&) const = default;
};

inline constexpr int judge_min_side = 3;
inline constexpr int judge_max_side = 20;

inline bool judge_allows(const Input& input) {
    return judge_min_side <= input.key.side() && input.key.side() <= input.lock.side() &&
           input.lock.side() <= judge_max_side;
}

/// Throws InputError.
Input read(std::string_view text);

/// The plain form.
std::string write(const Input& input);

inline std::string write_answer(bool opens) {
    return opens ? "true" : "false";
}

}  // namespace puzzlelab::lock
