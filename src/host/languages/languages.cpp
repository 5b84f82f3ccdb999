#include "host/languages/languages.hpp"

#include <algorithm>

namespace puzzlelab::host {
namespace {

Program build_python(const Workshop& workshop) {
    Program program = workshop.wrap({"python3", workshop.save_wrapper("runner.py", {"calling.py"})},
                                    {workshop.save_source(workshop.source)}, workshop.signature());
    program.typical_start_ms = 25;
    return program;
}

Program build_javascript(const Workshop& workshop) {
    // V8 must notice an overflow before the system does.
    const Command node{
        "node", fmt::format("--stack-size={}", stack_bytes(workshop.limits) / 1024 / 2),
        fmt::format("--max-old-space-size={}", workshop.limits.megabytes),
        workshop.save_wrapper("runner.js", {"calling.js", "outline.js", "acorn.js"})};
    Program program =
        workshop.wrap(node, {workshop.save_source(workshop.source)}, workshop.signature());
    program.typical_start_ms = 40;
    program.runtime_bytes = std::size_t{256} << 20;
    return program;
}

Program build_shell(const Workshop& workshop) {
    return {.once = {"sh", "-c", workshop.source},
            .runs_in_place = true,
            .typical_start_ms = 25,
            .runtime_bytes = std::size_t{256} << 20};
}

const std::vector<Toolchain>& toolchains() {
    static const std::vector<Toolchain> all{
        {"c", {".c"}, {"gcc"}, "gcc", build_c},
        {"cpp", {".cpp", ".cc", ".cxx", ".c++"}, {"g++"}, "g++", build_cpp},
        {"python", {".py"}, {"python3"}, "python3", build_python},
        {"java", {".java"}, {"javac", "java"}, "default-jdk-headless", build_java},
        {"javascript", {".js", ".cjs"}, {"node"}, "nodejs", build_javascript}};
    return all;
}

void require_installed(const Toolchain& toolchain) {
    for (const std::string& program : toolchain.programs) {
        if (is_installed(program)) continue;
        throw MachineError(
            say("{} is not installed. On Debian or Ubuntu: sudo apt install {}",
                "{} 명령이 설치되어 있지 않습니다. 데비안이나 우분투에서는: sudo apt install {}",
                program, toolchain.package));
    }
}

}  // namespace

const Toolchain& toolchain_for(const std::string& file) {
    const std::string extension = std::filesystem::path(file).extension();
    std::string known;
    for (const Toolchain& toolchain : toolchains()) {
        known += (known.empty() ? "" : ", ") + toolchain.extensions.front();
        if (std::ranges::count(toolchain.extensions, extension) == 0) continue;
        require_installed(toolchain);
        return toolchain;
    }
    throw UserError(say(
        "cannot tell the language of {}. Its name should end in one of {}; for any other language use --run COMMAND.",
        "{}: 어떤 언어인지 알 수 없습니다. 확장자가 {} 중 하나여야 하며, 다른 언어는 --run 명령으로 검사하세요.",
        printable_line(file), known));
}

const Toolchain& shell_toolchain() {
    static const Toolchain shell{"command", {}, {}, "", build_shell};
    return shell;
}

}  // namespace puzzlelab::host
