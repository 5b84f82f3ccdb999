#include <array>
#include <regex>

#include "check/languages/languages.hpp"

namespace puzzlelab::check {
namespace {

std::string type_name(Function::Type type) {
    constexpr std::array names{"int", "boolean", "int[]", "int[][]"};
    return names.at(type);
}

/// A public class must be in a file of its name, and this file keeps the user's.
std::string without_public_types(const std::string& source) {
    const std::regex public_type(
        R"(\bpublic(?=\s+((final|abstract|strictfp)\s+)*(class|interface|enum|record)\s))");
    return std::regex_replace(source, public_type, "      ");
}

}  // namespace

Program build_java(const Workshop& workshop) {
    const std::string classes = workshop.folder / "classes";
    const ToolRun compiled =
        workshop.run({"javac", "-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC",
                      "-J-XX:-UsePerfData", "-encoding", "UTF-8", "-nowarn", "-proc:none", "-cp",
                      "classes", "-d", "classes", workshop.save_wrapper("Runner.java"),
                      workshop.save_source(without_public_types(workshop.source))});
    if (!compiled.succeeded()) workshop.reject(compiled);

    Command arguments{classes};
    if (const auto& function = workshop.problem.function) {
        for (const auto& parameter : function->parameters) {
            arguments.push_back(type_name(parameter.type));
        }
    } else {
        arguments.emplace_back("String[]");
    }
    const Judge& judge = workshop.problem.judge;
    // Without UsePerfData off, a killed JVM leaves a file in /tmp.
    const Command java{"java",
                       "-XX:+UseSerialGC",
                       "-XX:-UsePerfData",
                       fmt::format("-Xss{}", stack_bytes(judge) / 4),
                       fmt::format("-Xmx{}m", judge.megabytes),
                       "-cp",
                       classes,
                       "puzzlelab.Runner"};
    Program program = workshop.wrap(java, arguments, workshop.signature(type_name));
    program.typical_start_ms = 80;
    program.runtime_bytes = std::size_t{512} << 20;
    return program;
}

}  // namespace puzzlelab::check
