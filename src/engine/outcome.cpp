#include "engine/outcome.hpp"

#include <array>

namespace puzzlelab::engine {

std::string_view id_of(Verdict verdict) {
    constexpr std::array ids{"pass",   "wrong-answer", "crash",         "timeout",
                             "memory", "output-limit", "compile-error", "not-checked"};
    return ids.at(static_cast<std::size_t>(verdict));
}

bool Outcome::is_like(const Outcome& other) const {
    // A stack runs out on whichever line happens to be running.
    const bool overflowed = mentions(crash.exception, {"Recursion", "StackOverflow", "RangeError"});
    return verdict == other.verdict && remark == other.remark && excess == other.excess &&
           crash.exception == other.crash.exception &&
           (overflowed || crash.line == other.crash.line);
}

}  // namespace puzzlelab::engine
