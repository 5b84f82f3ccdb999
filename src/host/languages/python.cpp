#include "host/files.hpp"
#include "host/languages/languages.hpp"

namespace puzzlelab::host {
namespace {

/// Our copy is UTF-8, whatever a comment in its first two lines declares.
std::string without_coding_comment(std::string source) {
    const std::size_t two_lines = source.find('\n', source.find('\n') + 1);
    for (std::size_t at = 0; (at = source.find("coding", at)) < two_lines; ++at) {
        if (source[source.find_first_not_of(" \t", source.rfind('\n', at) + 1)] == '#')
            source[at] = 'C';
    }
    return source;
}

}  // namespace

Program build_python(const Workshop& workshop) {
    auto [program, facts] = workshop.wrap(
        {"python3", workshop.save_wrapper("runner.py", {"calling.py", "draws.py", "slate.py"})},
        {workshop.save_source()}, engine::signature(workshop.problem));
    program.typical_start_ms = 25;
    program.worker_processes = facts.contains("keeps-a-fork") ? 2 : 1;
    // Going through a version manager's shim takes longer than Python takes to start.
    program.once.front() = program.serve.front() = facts.at("executable");
    if (workshop.problem.function || workshop.records_draws) return program;

    // A file called heapq.py would import itself.
    program.script = workshop.folder / "script" /
                     (facts.contains("shadows-a-module") ? "Main.py" : workshop.name);
    make_folders(program.script.parent_path());
    write_file(program.script, without_coding_comment(workshop.source));
    program.once = {facts.at("executable"), "--", program.script.filename()};
    return program;
}

}  // namespace puzzlelab::host
