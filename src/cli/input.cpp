#include "cli/input.hpp"

#include <unistd.h>

#include "cli/console.hpp"
#include "cli/names.hpp"
#include "core/error.hpp"

namespace puzzlelab::cli {
namespace {

Text sibling_hint(const Problem& problem, std::string_view input) {
    // A refusal must stay quick, and a hint is no reason to solve a huge input.
    if (!problem.solver || input.size() > 1 << 22) return {};
    for (const Problem& other : built_in_problems()) {
        if (other.id == problem.id || !other.solver) continue;
        try {
            other.solver->solve(input, {});
            return say("\nThis reads as input for '{}'. Did you mean that problem?",
                       "\n'{}' 문제의 입력으로 보입니다. 문제 이름을 확인하세요.", other.id);
        } catch (const InputError&) {
            continue;
        }
    }
    return {};
}

}  // namespace

Input::Input(InputSource source, Language language)
    : source_(std::move(source)), language_(language) {
    if (source_.text) return;
    if (source_.file == "-" && isatty(STDIN_FILENO) != 0) {
        note(say("paste the input, then press Ctrl-D on a line of its own",
                 "입력을 붙여 넣은 뒤 새 줄에서 Ctrl-D를 누르세요"),
             language);
    }
    file_ = host::InputFile(source_.file);
}

void Input::read_as(const Problem& problem,
                    const std::function<void(std::string_view)>& use) const {
    try {
        use(bytes());
        if (const auto doubt = problem.solver ? problem.solver->doubt(bytes()) : std::nullopt)
            note(*doubt, language_);
    } catch (const InputError& error) {
        const std::string name =
            source_.text || source_.file == "-" ? "" : printable_line(source_.file) + ": ";
        throw UserError(verbatim(name) + error.message() + sibling_hint(problem, bytes()));
    }
}

}  // namespace puzzlelab::cli
