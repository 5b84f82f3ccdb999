#include "report/retry.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <cctype>

#include "core/error.hpp"

namespace puzzlelab::report {
namespace {

std::string shell_word(const std::string& word) {
    const auto is_plain = [](unsigned char byte) {
        return std::isalnum(byte) != 0 ||
               std::string_view("_-./").find(static_cast<char>(byte)) != std::string_view::npos;
    };
    if (!word.empty() && std::ranges::all_of(word, is_plain)) return word;
    // What cannot be shown goes by its codes, which bash and zsh read.
    const bool by_codes = printable(word) != word;
    std::string quoted = by_codes ? "$'" : "'";
    for (const char byte : word) {
        if (by_codes && !is_plain(byte)) {
            quoted += fmt::format("\\x{:02x}", static_cast<unsigned char>(byte));
        } else {
            quoted += byte == '\'' ? "'\\''" : std::string(1, byte);
        }
    }
    return quoted + "'";
}

/// The shortest spelling that reads back the same.
std::string for_command_line(const Problem& problem, const std::string& input) {
    const std::string lines =
        problem.function ? fmt::format("{}", fmt::join(problem.function->arguments(input), "\n"))
                         : input.substr(0, input.size() - 1);
    for (const std::string& spelling : {replaced(lines, "\n", " "), lines}) {
        try {
            if (problem.to_plain(spelling) == input) return spelling;
        } catch (const InputError&) {
            continue;
        }
    }
    return input;
}

}  // namespace

bool is_short(const std::string& input) {
    return input.size() <= 1700 && std::ranges::count(input, '\n') <= 45;
}

std::string retry_command(const Problem& problem, const Retry& retry, const std::string& input) {
    std::vector<std::string> words = retry.command;
    if (retry.saved_path.empty()) {
        words.insert(words.end(), {"--input", for_command_line(problem, input)});
    } else {
        words.insert(words.end(), {"--case", retry.saved_path});
    }
    std::ranges::transform(words, words.begin(), shell_word);
    return fmt::format("{}", fmt::join(words, " "));
}

}  // namespace puzzlelab::report
