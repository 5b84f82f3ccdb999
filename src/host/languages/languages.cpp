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
    static const std::vector<Toolchain> all{{"c",
                                             {".c"},
                                             {"gcc"},
                                             "gcc",
                                             "GCC",
                                             "-dumpfullversion",
                                             {},
                                             build_c,
                                             build_edited_native,
                                             30},
                                            {"cpp",
                                             {".cpp", ".cc", ".cxx", ".c++"},
                                             {"g++"},
                                             "g++",
                                             "GCC",
                                             "-dumpfullversion",
                                             {},
                                             build_cpp,
                                             build_edited_native,
                                             30},
                                            {"python",
                                             {".py"},
                                             {"python3"},
                                             "python3",
                                             "Python",
                                             "--version",
                                             {3, 7},
                                             build_python,
                                             build_edited_script,
                                             5},
                                            {"java",
                                             {".java"},
                                             {"javac", "java"},
                                             "default-jdk-headless",
                                             "Java",
                                             "-version",
                                             {11},
                                             build_java,
                                             build_edited_java,
                                             15},
                                            {"javascript",
                                             {".js", ".cjs"},
                                             {"node"},
                                             "nodejs",
                                             "Node",
                                             "--version",
                                             {12},
                                             build_javascript,
                                             build_edited_script,
                                             5}};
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

std::string extension_of(const std::filesystem::path& file) {
    std::string extension = file.extension();
    for (char& letter : extension) letter = static_cast<char>(std::tolower(letter & 0xFF));
    return extension;
}

}  // namespace

bool has_toolchain(const std::filesystem::path& file) {
    return std::ranges::any_of(toolchains(), [&](const Toolchain& toolchain) {
        return std::ranges::count(toolchain.extensions, extension_of(file)) > 0;
    });
}

const Toolchain& toolchain_for(const std::string& file) {
    const std::string extension = extension_of(file);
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
