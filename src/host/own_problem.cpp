#include "host/own_problem.hpp"

#include <algorithm>
#include <span>

#include "engine/own_problem.hpp"
#include "host/helpers.hpp"
#include "host/input_file.hpp"
#include "host/languages/languages.hpp"

namespace puzzlelab::host {
namespace {

namespace fs = std::filesystem;
using engine::Helper;
using engine::lax_limits;

Problem describe(const ProblemFiles& files) {
    Problem problem{.id = files.folder.empty() ? "" : fs::canonical(files.folder).filename(),
                    .is_own = true};
    problem.title = verbatim(files.title.empty() ? printable_line(problem.id) : files.title);
    problem.limits = {files.seconds.value_or(lax_limits.seconds),
                      files.megabytes.value_or(lax_limits.megabytes)};
    if (files.seconds && !files.is_function)
        problem.allowances = baekjoon_allowances(problem.limits);
    if (files.is_function) problem.function.emplace();
    return problem;
}

/// If none can be built, the first one's fault is the one told.
Helper first_reference(Helpers& helpers, std::span<const fs::path> files) {
    std::exception_ptr first_fault;
    for (const fs::path& file : files) {
        try {
            return helpers.build(Part::reference, file);
        } catch (const Error&) {
            if (!first_fault) first_fault = std::current_exception();
        }
    }
    std::rethrow_exception(first_fault);
}

/// Leaves out a generator of a folder that is in none of our languages, and says so.
bool is_usable(const fs::path& file, const ProblemFiles& files, std::vector<Note>& notes) {
    if (has_toolchain(file) || file.parent_path() != files.folder || files.folder.empty())
        return true;
    notes.push_back({"generator-skipped", say("{} is in a language that we cannot run.",
                                              "{} 파일은 실행할 수 없는 언어라서 건너뛰었습니다.",
                                              printable_line(file.filename().string()))});
    return false;
}

engine::FixedInput read_fixed(const ProblemFiles::Fixed& file) {
    const auto text_of = [](const fs::path& path) {
        return path.empty() ? "" : std::string(InputFile(path).bytes());
    };
    return {.name = file.input.filename(),
            .text = file.is_program ? "" : text_of(file.input),
            .answer_name = file.answer.filename(),
            .answer = text_of(file.answer)};
}

}  // namespace

Problem load_problem(const ProblemFiles& files, const ProblemUse& use, const Workplace& workplace,
                     const engine::Machine& machine) {
    Problem problem = describe(files);
    // A plain, slow reference is a good one, so these programs get more than a solution.
    const Limits limits{
        std::max(lax_limits.seconds, 3 * use.seconds.value_or(files.seconds.value_or(0))),
        std::max(lax_limits.megabytes, 2 * files.megabytes.value_or(0))};
    const auto helpers =
        std::make_shared<Helpers>(problem, limits, files.folder, workplace, machine.jobs);
    engine::OwnParts parts{};
    parts.seed = use.seed;
    parts.asked = use.asked;
    std::vector<std::function<void()>> builds{
        [&] { parts.reference = first_reference(*helpers, files.references); }};
    if (!files.validator.empty())
        builds.emplace_back(
            [&] { parts.validator = helpers->build(Part::validator, files.validator); });
    if (!files.checker.empty())
        builds.emplace_back([&] { parts.checker = helpers->build(Part::checker, files.checker); });
    for (const fs::path& file : files.generators) {
        if (!use.needs_cases || !is_usable(file, files, problem.notes)) continue;
        builds.emplace_back([&, i = parts.generators.size()] {
            parts.generators[i] = helpers->build(Part::generator, file);
        });
        parts.generators.emplace_back();
    }
    for (const ProblemFiles::Fixed& file : files.fixed) {
        if (file.is_program && (!use.needs_cases || !is_usable(file.input, files, problem.notes)))
            continue;
        if (file.is_program) {
            builds.emplace_back([&, i = parts.fixed.size()] {
                parts.fixed[i].program = helpers->build(Part::fixed_input, file.input);
            });
        }
        parts.fixed.push_back(read_fixed(file));
    }
    if (files.has_no_input) parts.fixed.push_back({.name = "empty"});
    if (parts.generators.empty() && parts.fixed.empty() && !use.asked) {
        throw UserError(say(
            "the problem has no inputs. Give a --generator FILE that prints one.",
            "문제에 입력이 하나도 없습니다. 입력 하나를 출력하는 프로그램을 --generator로 지정하세요."));
    }

    machine.show_status(say("compiling the problem's programs", "문제의 프로그램을 컴파일하는 중"));
    machine.screen(builds.size(), [&](std::size_t i) {
        builds[i]();
        return true;
    });
    machine.show_status(say("trying the problem's programs", "문제의 프로그램을 시험하는 중"));
    parts.owner = helpers;
    return engine::own_problem(std::move(problem), std::move(parts), machine);
}

}  // namespace puzzlelab::host
