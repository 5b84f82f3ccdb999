#include "cli/lookup.hpp"

#include <unistd.h>

#include <algorithm>
#include <numeric>
#include <utility>

#include "cli/console.hpp"
#include "core/error.hpp"
#include "host/input_file.hpp"
#include "puzzles/catalog.hpp"

namespace puzzlelab::cli {
namespace {

std::size_t edit_distance(std::string_view from, std::string_view to) {
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : from) {
        std::size_t diagonal = row[0]++;
        for (std::size_t i = 1; i < row.size(); ++i) {
            const std::size_t replaced = diagonal + (letter == to[i - 1] ? 0 : 1);
            diagonal = std::exchange(row[i], std::min({replaced, row[i] + 1, row[i - 1] + 1}));
        }
    }
    return row.back();
}

std::size_t distance_to(const Problem& problem, std::string_view name) {
    std::size_t least = edit_distance(name, problem.id);
    for (const std::string& alias : problem.aliases) {
        least = std::min(least, edit_distance(name, alias));
    }
    return least;
}

Text sibling_hint(const Problem& problem, std::string_view input) {
    // A refusal must stay quick, and a hint is no reason to solve a huge input.
    if (input.size() > 1 << 22) return {};
    for (const Problem& other : catalog()) {
        if (other.id == problem.id) continue;
        try {
            other.solve(input, {});
            return say("\nThis reads as input for '{}'. Did you mean that problem?",
                       "\n'{}' 문제의 입력으로 보입니다. 문제 이름을 확인하세요.", other.id);
        } catch (const InputError&) {
            continue;
        }
    }
    return {};
}

}  // namespace

Problem find_problem(const std::string& name) {
    const auto distance = [&](const Problem& problem) { return distance_to(problem, name); };
    Problem nearest = std::ranges::min(catalog(), {}, distance);
    if (distance(nearest) == 0) return nearest;

    // A number that is nearly ours is another problem, not a slip.
    const bool is_number = name.find_first_not_of("0123456789") == std::string::npos;
    Text message =
        say("there is no problem called '{}'.", "'{}' 문제는 없습니다.", printable_line(name));
    if (name.find_first_of("./") != std::string::npos) {
        message +=
            say(" The problem comes before the file.", " 파일보다 문제 이름을 먼저 적으세요.");
    } else if (!is_number && distance(nearest) <= std::max<std::size_t>(2, name.size() / 2)) {
        message += say(" Did you mean '{}'?", " 혹시 '{}' 문제인가요?", nearest.id);
    }
    throw UserError(message + say(" 'puzzlelab list' shows them all.",
                                  " 전체 목록은 'puzzlelab list'로 볼 수 있습니다."));
}

void with_input(const Problem& problem, const InputSource& source, Language language,
                const std::function<void(std::string_view)>& use) {
    const bool from_stdin = !source.text && source.file == "-";
    if (from_stdin && isatty(STDIN_FILENO) != 0) {
        note(say("paste the input, then press Ctrl-D on a line of its own",
                 "입력을 붙여 넣은 뒤 새 줄에서 Ctrl-D를 누르세요"),
             language);
    }
    const host::InputFile file = source.text ? host::InputFile() : host::InputFile(source.file);
    const std::string_view input = source.text ? std::string_view(*source.text) : file.bytes();
    try {
        use(input);
        if (const auto doubt = problem.doubt ? problem.doubt(input) : std::nullopt)
            note(*doubt, language);
    } catch (const InputError& error) {
        const std::string name =
            source.text || from_stdin ? "" : printable_line(source.file) + ": ";
        throw UserError(verbatim(name) + error.message() + sibling_hint(problem, input));
    }
}

}  // namespace puzzlelab::cli
