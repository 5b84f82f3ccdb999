#include "host/languages/languages.hpp"

namespace puzzlelab::host {
namespace {

std::string type_name(const Type& type) {
    if (type.kind == Type::list) return type_name(*type.item) + "[]";
    return type.kind == Type::boolean ? "boolean" : "int";
}

}  // namespace

Program build_java(const Workshop& workshop) {
    const std::string classes = workshop.folder / "classes";
    const ToolRun compiled = workshop.run(
        {"java", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData",
         workshop.save_wrapper("Build.java"), classes, workshop.save_wrapper("Runner.java"),
         workshop.save_wrapper("Caller.java"), workshop.save_source(workshop.source)});
    if (!compiled.ending.succeeded()) workshop.reject(compiled);

    Command arguments{classes};
    if (const auto& function = workshop.problem.function) {
        for (const auto& parameter : function->parameters) {
            arguments.push_back(type_name(parameter.type));
        }
    } else {
        arguments.emplace_back("String[]");
    }
    // Without UsePerfData off, a killed JVM leaves a file in /tmp.
    const Command java{"java",
                       "-XX:+UseSerialGC",
                       "-XX:-UsePerfData",
                       fmt::format("-Xss{}", stack_bytes(workshop.limits) / 4),
                       fmt::format("-Xmx{}m", workshop.limits.megabytes),
                       "-cp",
                       classes,
                       "puzzlelab.Runner"};
    Program program = workshop.wrap(java, arguments, workshop.signature(type_name));
    program.typical_start_ms = 80;
    program.runtime_bytes = std::size_t{512} << 20;
    return program;
}

}  // namespace puzzlelab::host
