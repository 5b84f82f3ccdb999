#include "host/helpers.hpp"

#include <utility>

#include "host/leniencies.hpp"

namespace puzzlelab::host {
namespace {

namespace fs = std::filesystem;
using engine::Helper;

/// Where a program finds its headers: beside it, in the problem's folder, or in testlib's above.
std::vector<fs::path> header_folders(const fs::path& file, const fs::path& problem_folder) {
    std::vector<fs::path> folders{fs::absolute(file).parent_path()};
    if (!problem_folder.empty()) folders.push_back(fs::absolute(problem_folder));
    for (const fs::path& start : std::vector(folders)) {
        for (fs::path above = fs::canonical(start); above != above.parent_path();
             above = above.parent_path()) {
            const fs::path testlib = above / "third_party" / "testlib";
            if (std::error_code absent; fs::is_directory(testlib, absent))
                folders.push_back(testlib);
        }
    }
    return folders;
}

Text where_testlib_goes() {
    return say(
        "it needs testlib.h, which puzzlelab does not ship. Put it beside the program, or in third_party/testlib of a folder above it.",
        "testlib.h가 필요하지만 puzzlelab에는 들어 있지 않습니다. 이 파일과 같은 폴더나 상위 폴더의 third_party/testlib에 넣으세요.");
}

}  // namespace

Helper Helpers::build(Part part, const fs::path& file) {
    const Text title = title_of(part, file.string()) + verbatim(": ");
    try {
        return build_unnamed(part, file);
    } catch (const CompileError& error) {
        error.blame(title_of(part, file.string()));
    } catch (const UserError& error) {
        throw UserError(title + error.message());
    } catch (const MachineError& error) {
        throw MachineError(title + (mentions(error.what(), {"testlib.h"}) ? where_testlib_goes()
                                                                          : error.message()));
    }
}

Helpers::Kept& Helpers::new_place() {
    const std::lock_guard lock(mutex_);
    return kept_.emplace_back(workplace_);
}

Helper Helpers::build_unnamed(Part part, const fs::path& file) {
    const Source source = load_source(file, part == Part::reference && problem_.function);
    Kept& kept = new_place();
    const Problem plain_program{};
    Workshop workshop{
        .problem = part == Part::reference ? problem_ : plain_program,
        .limits = limits_,
        .folder = kept.folder.path(),
        .name = source.file,
        .source = source.text,
        .records_draws = part == Part::generator && source.toolchain->language == "python",
        .header_folders = header_folders(file, problem_folder_),
        .is_light = part != Part::reference};
    workshop.runtime = runtime_of(*source.toolchain, workshop);
    const Stage stage{source.toolchain->build(workshop),
                      workshop.name,
                      limits_,
                      kept.folder.path(),
                      jobs_,
                      workplace_.orphanage()};
    Helper helper{.title = title_of(part, file.string()),
                  .limits = limits_,
                  .runtime = workshop.runtime,
                  .runner = &kept.runners.emplace_back(stage),
                  .calls_function = workshop.problem.function.has_value(),
                  .records_draws = workshop.records_draws,
                  .mentions_solution = mentions(source.text, {"solution"})};
    if (part != Part::reference) return helper;

    // Nothing could tell us that it needs a leniency, so it gets them all.
    const std::vector<engine::Leniency> leniencies = leniencies_for(source, stage, kept.runners);
    if (!leniencies.empty())
        helper.without_leniency = std::exchange(helper.runner, leniencies.back().runner);
    return helper;
}

}  // namespace puzzlelab::host
