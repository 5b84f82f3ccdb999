#include "host/build/toolchains.hpp"

namespace puzzlelab::host {
namespace {

Executable build_shell(const Build& build) {
    return {.once = {"sh", "-c", build.source.text}, .runs_in_place = true};
}

}  // namespace

const Toolchain& toolchain_for(const engine::Source& source) {
    const CodeLanguage& language = *source.language;
    static const std::map<std::string, Toolchain> toolchains{
        {"c", {build_c, build_edited_native, sample_native, native_warnings}},
        {"cpp", {build_cpp, build_edited_native, sample_native, native_warnings}},
        {"python", {build_python, build_edited_script, sample_python}},
        {"java", {build_java, build_edited_java, sample_jvm}},
        {"kotlin", {build_kotlin, nullptr, sample_jvm}},
        {"javascript", {build_javascript, build_edited_script, sample_javascript}},
        {"command", {build_shell, nullptr}}};
    if (!source.interpreter.empty()) {
        if (is_installed(source.interpreter)) return toolchains.at(language.id);
        throw MachineError(say("{} is not installed.", "{} 명령이 설치되어 있지 않습니다.",
                               printable_line(source.interpreter)));
    }
    for (const std::string& program : language.programs) {
        if (is_installed(program)) continue;
        throw MachineError(say("{} is not installed. On Debian or Ubuntu: {}",
                               "{} 명령이 설치되어 있지 않습니다. 데비안이나 우분투에서는: {}",
                               program, language.install));
    }
    return toolchains.at(language.id);
}

engine::Runtime ask_version(const Build& build) {
    const CodeLanguage& language = *build.source.language;
    engine::Runtime runtime{language.id, language.runtime, {}, build.source.file};
    if (language.programs.empty()) return runtime;
    const ToolRun asked = build.run({build.runtime_program(), language.version_flag});
    if (!asked.ending.succeeded()) build.reject(asked);
    runtime.version = engine::version_in(asked.out + asked.log);
    const auto& on_judge = build.problem.judge.versions;
    if (build.is_solution() && on_judge.contains(language.id))
        runtime.on_judge = on_judge.at(language.id);
    runtime.require_version(language.least_version, verbatim("puzzlelab"));
    return runtime;
}

}  // namespace puzzlelab::host
