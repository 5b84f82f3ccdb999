#include "host/languages/languages.hpp"

#include <algorithm>
#include <cctype>

namespace puzzlelab::host {
namespace {

Program build_shell(const Workshop& workshop) {
    return {.once = {"sh", "-c", workshop.source},
            .runs_in_place = true,
            .typical_start_ms = 25,
            .runtime_bytes = std::size_t{256} << 20};
}

const std::vector<Toolchain>& toolchains() {
    // clang-format off
    static const std::vector<Toolchain> all{
        {"c", {".c"}, {"gcc"}, "sudo apt install gcc",
         "GCC", "-dumpfullversion", {}, build_c, build_edited_native, 30},
        {"cpp", {".cpp", ".cc", ".cxx", ".c++"}, {"g++"}, "sudo apt install g++",
         "GCC", "-dumpfullversion", {}, build_cpp, build_edited_native, 30},
        {"python", {".py"}, {"python3"}, "sudo apt install python3",
         "Python", "--version", {3, 7}, build_python, build_edited_script, 5},
        {"java", {".java"}, {"javac", "java"}, "sudo apt install default-jdk-headless",
         "Java", "-version", {11}, build_java, build_edited_java, 15},
        {"kotlin", {".kt"}, {"kotlinc", "javac", "java"}, "micromamba install -c conda-forge kotlin",
         "Java", "-version", {11}, build_kotlin, nullptr, 0},
        {"javascript", {".js", ".cjs"}, {"node"}, "sudo apt install nodejs",
         "Node", "--version", {12}, build_javascript, build_edited_script, 5}};
    // clang-format on
    return all;
}

void require_installed(const Toolchain& toolchain) {
    for (const std::string& program : toolchain.programs) {
        if (is_installed(program)) continue;
        throw MachineError(say("{} is not installed. On Debian or Ubuntu: {}",
                               "{} 명령이 설치되어 있지 않습니다. 데비안이나 우분투에서는: {}",
                               program, toolchain.install));
    }
}

}  // namespace

std::string extension_of(const std::filesystem::path& file) {
    std::string extension = file.extension();
    for (char& letter : extension) letter = static_cast<char>(std::tolower(letter & 0xFF));
    return extension;
}

bool has_toolchain(const std::filesystem::path& file) {
    return std::ranges::any_of(toolchains(), [&](const Toolchain& toolchain) {
        return std::ranges::count(toolchain.extensions, extension_of(file)) > 0;
    });
}

const Toolchain& toolchain_for(const std::string& file, bool wants_function) {
    const std::string extension = extension_of(file);
    std::string known;
    for (const Toolchain& toolchain : toolchains()) {
        known += (known.empty() ? "" : ", ") + toolchain.extensions.front();
        if (std::ranges::count(toolchain.extensions, extension) == 0) continue;
        require_installed(toolchain);
        return toolchain;
    }
    // --run only feeds a program's standard input.
    const Text advice = wants_function ? say("We can call a solution() in no other language.",
                                             "다른 언어의 solution() 함수는 호출할 수 없습니다.")
                                       : say("For any other language use --run COMMAND.",
                                             "다른 언어는 --run 명령으로 검사하세요.");
    throw UserError(
        say("cannot tell the language of {}. Its name should end in one of {}, .md, .ipynb. {}",
            "{}: 어떤 언어인지 알 수 없습니다. 확장자가 {}, .md, .ipynb 중 하나여야 합니다. {}",
            printable_line(file), known, advice));
}

engine::Runtime runtime_of(const Toolchain& toolchain, const Workshop& workshop) {
    engine::Runtime runtime{toolchain.language, toolchain.runtime, {}, workshop.name};
    if (toolchain.programs.empty()) return runtime;
    const ToolRun asked = workshop.run({toolchain.programs.back(), toolchain.version_flag});
    if (!asked.ending.succeeded()) workshop.reject(asked);
    // Java first repeats any options that the environment gives it.
    const std::string said = asked.out + asked.log;
    const std::size_t label = said.find(" version ");
    runtime.version = engine::version_in(said.substr(label == std::string::npos ? 0 : label));
    runtime.require_version(toolchain.least_version, verbatim("puzzlelab"));
    return runtime;
}

const Toolchain& shell_toolchain() {
    static const Toolchain shell{.language = "command", .build = build_shell};
    return shell;
}

}  // namespace puzzlelab::host
