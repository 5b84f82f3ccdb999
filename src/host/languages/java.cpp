// Java and Kotlin.
#include "host/languages/languages.hpp"

namespace puzzlelab::host {
namespace {

std::string type_name(const Type& type) {
    if (type.kind == Type::list) return type_name(*type.item) + "[]";
    return type.kind == Type::boolean ? "boolean" : "int";
}

/// Into the folder `classes`, with the wrapper. Returns the compiler's warnings.
std::string compile_with_wrapper(const Workshop& workshop, const Command& sources) {
    Command command = java_compiler(workshop, workshop.folder / "classes", "all");
    command.insert(command.end(),
                   {workshop.save_wrapper("Runner.java", {"Build.java"}),
                    workshop.save_wrapper("Caller.java"), workshop.save_wrapper("Json.java")});
    command.insert(command.end(), sources.begin(), sources.end());
    const ToolRun compiled = workshop.run(command);
    if (!compiled.ending.succeeded()) workshop.reject(compiled);
    return compiled.log;
}

/// `code` is the solution's folder of classes, or its jar.
Program on_jvm(const Workshop& workshop, const std::string& code) {
    std::string types = "String[]";
    if (const auto& function = workshop.problem.function) {
        types = function->result ? engine::parameter_types(*workshop.problem.function, type_name)
                                 : "any";
    }
    // Without UsePerfData off, a killed JVM leaves a file in /tmp.
    Command java{"java",
                 "-XX:+UseSerialGC",
                 "-XX:-UsePerfData",
                 "-DONLINE_JUDGE=1",
                 "-DBOJ=1",
                 fmt::format("-Xss{}", stack_bytes(workshop.limits) / 4),
                 fmt::format("-Xmx{}m", workshop.limits.megabytes),
                 "-cp",
                 fmt::format("{}:{}", (workshop.folder / "classes").string(), code),
                 "puzzlelab.Runner"};
    auto [program, facts] =
        workshop.wrap(java, {code, types}, engine::signature(workshop.problem, type_name));
    program.typical_start_ms = 80;
    program.runtime_bytes = std::size_t{512} << 20;

    const bool is_function = workshop.problem.function.has_value();
    const bool runs_alone = !is_function && facts.contains("public-static");
    if (runs_alone) {
        java.back() = facts.at("class");
        program.once = java;
    }
    const std::string wanted = is_function ? "Solution" : workshop.problem.java_class;
    const bool has_any_name = workshop.runtime.language == "kotlin" && !is_function;
    if (!has_any_name && (facts.at("class") != wanted || !(is_function || runs_alone))) {
        program.notes.push_back(
            {"class-name",
             say("It was started in class {}. The judge wants '{}' in class {}, with no package line.",
                 "{0} 클래스에서 실행했습니다. 채점 사이트에 낼 때는 package 줄 없이 {2} 클래스 안에 '{1}' 메서드가 있어야 합니다.",
                 printable_line(facts.at("class")),
                 is_function ? "solution" : "public static void main", wanted)});
    }
    return program;
}

}  // namespace

Command java_compiler(const Workshop& workshop, const std::string& classes,
                      const std::string& mode) {
    return {"java",
            "-XX:TieredStopAtLevel=1",
            "-XX:+UseSerialGC",
            "-XX:-UsePerfData",
            workshop.folder / "Build.java",
            mode,
            classes};
}

Program build_java(const Workshop& workshop) {
    const std::string warnings = compile_with_wrapper(workshop, {workshop.save_source()});
    Program program = on_jvm(workshop, workshop.folder / "classes");
    program.compiler_log = warnings;
    return program;
}

Program build_kotlin(const Workshop& workshop) {
    const std::string jar = workshop.folder / "solution.jar";
    const ToolRun compiled = workshop.run({"kotlinc", "-J-XX:TieredStopAtLevel=1",
                                           "-J-XX:+UseSerialGC", "-J-XX:-UsePerfData", "-nowarn",
                                           "-include-runtime", "-d", jar, workshop.save_source()});
    if (!compiled.ending.succeeded()) {
        // Asking takes seconds, so it waits until it matters. Debian's is from before readln().
        const std::string said = workshop.run({"kotlinc", "-version"}).log;
        const engine::Version version =
            engine::version_in(said.substr(std::min(said.find("kotlinc-jvm"), said.size())));
        if (!version.empty())
            engine::Runtime{"kotlin", "Kotlin", version}.require_version({1, 6},
                                                                         verbatim("puzzlelab"));
        workshop.reject(compiled);
    }
    compile_with_wrapper(workshop, {});
    return on_jvm(workshop, jar);
}

}  // namespace puzzlelab::host
