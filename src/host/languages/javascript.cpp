#include "engine/leniency.hpp"
#include "host/files.hpp"
#include "host/languages/languages.hpp"

namespace puzzlelab::host {

Program build_javascript(const Workshop& workshop) {
    // Node looks upwards for one, and the user's own may say that every file is a module.
    write_file(workshop.folder / "package.json", R"({"type": "commonjs"})");

    // V8 must notice an overflow before the system does.
    const Command node{"node",
                       fmt::format("--stack-size={}", stack_bytes(workshop.limits) / 1024 / 4),
                       fmt::format("--max-old-space-size={}", workshop.limits.megabytes)};
    Command launcher = node;
    launcher.push_back(
        workshop.save_wrapper("runner.js", {"calling.js", "outline.js", "acorn.js"}));
    const std::string source = workshop.save_source();
    auto [program, facts] = workshop.wrap(launcher, {source}, engine::signature(workshop.problem));
    program.typical_start_ms = 40;
    program.runtime_bytes = std::size_t{256} << 20;
    if (facts.contains("exported")) {
        program.notes.push_back(engine::leniency_note("exported-solution"));
    }
    if (workshop.problem.function) return program;

    program.script = source;
    program.once = node;
    program.once.insert(program.once.end(), {"--", workshop.name});
    return program;
}

}  // namespace puzzlelab::host
