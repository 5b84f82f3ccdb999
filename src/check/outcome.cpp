#include "check/outcome.hpp"

#include <array>
#include <sstream>
#include <vector>

namespace puzzlelab::check {
namespace {

std::vector<std::string> tokens_of(const std::string& text) {
    std::vector<std::string> tokens;
    std::istringstream stream(text);
    for (std::string token; stream >> token;) {
        tokens.push_back(token == "True" ? "true" : token == "False" ? "false" : token);
    }
    return tokens;
}

}  // namespace

std::string_view id_of(Verdict verdict) {
    constexpr std::array ids{"pass",   "wrong-answer", "crash",        "timeout",
                             "memory", "output-limit", "compile-error"};
    return ids.at(static_cast<std::size_t>(verdict));
}

bool same_answer(const std::string& one, const std::string& other) {
    return one == other || tokens_of(one) == tokens_of(other);
}

}  // namespace puzzlelab::check
