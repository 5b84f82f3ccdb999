#include "cli/retry.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <cctype>

#include "core/environment.hpp"
#include "core/files.hpp"
#include "core/scanner.hpp"

namespace puzzlelab::cli {
namespace {

namespace fs = std::filesystem;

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

/// Someone who runs it from a checkout has no `puzzlelab` on PATH.
std::string own_name() {
    if (check::is_installed("puzzlelab")) return "puzzlelab";
    const fs::path whole = fs::read_symlink("/proc/self/exe");
    const std::string near = fs::proximate(whole);
    return near.starts_with("..") ? whole.string() : "./" + near;
}

/// On one line, if that reads the same.
std::string for_command_line(const Problem& problem, const std::string& input) {
    if (problem.function) {
        return fmt::format("{}", fmt::join(problem.function->arguments(input), " "));
    }
    std::string lines = input.substr(0, input.size() - 1);
    std::string line = lines;
    std::ranges::replace(line, '\n', ' ');
    try {
        return problem.to_plain(line) == input ? line : lines;
    } catch (const InputError&) {
        return lines;
    }
}

}  // namespace

std::string save_to_cache(const Problem& problem, const std::string& input) {
    fs::path folder = environment("XDG_CACHE_HOME");
    if (!folder.is_absolute()) folder = fs::path(environment("HOME")) / ".cache";
    if (!folder.is_absolute()) {
        throw MachineError(say("neither XDG_CACHE_HOME nor HOME is set.",
                               "XDG_CACHE_HOME과 HOME이 모두 설정되어 있지 않습니다."));
    }
    folder /= "puzzlelab";
    make_folders(folder);
    const fs::path path =
        folder / fmt::format("{}-{:016x}.txt", problem.id, std::hash<std::string>{}(input));
    replace_file(path, input);
    return path;
}

std::string retry_command(const Problem& problem, const check::Solution& solution,
                          const check::Options& options, const std::string& input,
                          const std::string& saved_path) {
    std::vector<std::string> words{own_name(), "check", problem.id};
    if (solution.toolchain == &check::shell_toolchain()) words.emplace_back("--run");
    words.push_back(solution.name.starts_with('-') ? "./" + solution.name : solution.name);
    if (options.strict) words.emplace_back("--strict");
    if (options.sanitize) words.emplace_back("--sanitize");
    if (options.seconds) {
        words.insert(words.end(), {"--time-limit", fmt::format("{}", *options.seconds)});
    }
    if (saved_path.empty()) {
        words.insert(words.end(), {"--input", for_command_line(problem, input)});
    } else {
        words.insert(words.end(), {"--case", saved_path});
    }
    std::ranges::transform(words, words.begin(), shell_word);
    return fmt::format("{}", fmt::join(words, " "));
}

}  // namespace puzzlelab::cli
