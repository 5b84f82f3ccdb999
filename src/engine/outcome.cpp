#include "engine/outcome.hpp"

#include <array>

namespace puzzlelab::engine {

std::string_view id_of(Verdict verdict) {
    constexpr std::array ids{"pass",   "wrong-answer", "crash",        "timeout",
                             "memory", "output-limit", "compile-error"};
    return ids.at(static_cast<std::size_t>(verdict));
}

}  // namespace puzzlelab::engine
