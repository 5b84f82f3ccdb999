// C and C++.
#include <array>

#include "check/languages/languages.hpp"

namespace puzzlelab::check {
namespace {

struct Dialect {
    std::string compiler;
    std::string language;  // For -x.
    std::string call_wrapper;
    // Tried in order. The judges offer several, and no one of them takes every accepted solution.
    std::vector<std::string> standards;
    std::string declaration;
};

std::string cpp_type(Function::Type type) {
    constexpr std::array names{"int", "bool", "vector<int>", "vector<vector<int>>"};
    return names.at(type);
}

std::string wrapper_type(Function::Type type) {
    constexpr std::array names{"integer", "boolean", "list", "grid"};
    return std::string("puzzlelab_") + names.at(type);
}

/// The solution comes first in its translation unit, so nothing of ours can change its meaning.
Command inputs(const Workshop& workshop, const Dialect& dialect) {
    const std::string source = workshop.save_source(workshop.source);
    const auto& function = workshop.problem.function;
    if (!function) return {source};
    std::string types;
    for (const auto& parameter : function->parameters)
        types += (types.empty() ? "" : ",") + wrapper_type(parameter.type);
    return {"-DPUZZLELAB_PARAMETERS=" + types,
            "-DPUZZLELAB_RESULT=" + wrapper_type(function->result), "-include", source,
            workshop.save_wrapper(dialect.call_wrapper)};
}

ToolRun compile(const Workshop& workshop, const Dialect& dialect, const std::string& standard) {
    Command command{dialect.compiler, "-std=" + standard, "-w",    "-pipe",
                    "-fmax-errors=5", "-DONLINE_JUDGE",   "-DBOJ", "-o",
                    "solution",       "runner.o",         "-x",    dialect.language};
    for (const std::string& input : inputs(workshop, dialect)) command.push_back(input);
    command.insert(command.end(),
                   {"-Wl,--wrap=main", "-lm", "-pthread", workshop.sanitize ? "-O1" : "-O2"});
    if (workshop.sanitize) {
        command.insert(command.end(), {"-g", "-fsanitize=address,undefined",
                                       "-fno-sanitize-recover=all", "-D_GLIBCXX_ASSERTIONS"});
    }
    return workshop.run(command);
}

[[noreturn]] void reject(const Workshop& workshop, const Dialect& dialect, ToolRun failed) {
    const std::string first_error = failed.log.substr(0, failed.log.find("error: "));
    const std::string its_line = first_error.substr(first_error.rfind('\n') + 1);
    if (its_line.starts_with(dialect.call_wrapper + ":") && workshop.name != dialect.call_wrapper) {
        workshop.reject_missing(dialect.declaration);
    }
    if (failed.log.find("undefined reference to `main'") != std::string::npos)
        workshop.reject_missing("main");
    if (failed.log.starts_with("In file included from <command-line>"))
        failed.log.erase(0, failed.log.find('\n') + 1);
    workshop.reject(failed);
}

Program build(const Workshop& workshop, const Dialect& dialect) {
    const ToolRun runner =
        workshop.run({dialect.compiler,
                      workshop.problem.function ? "-DPUZZLELAB_FUNCTION" : "-DPUZZLELAB_PROGRAM",
                      "-O1", "-x", "c", "-c", workshop.save_wrapper("runner.c")});
    if (!runner.succeeded()) workshop.reject(runner);

    std::vector<ToolRun> failures;
    for (const std::string& standard : dialect.standards) {
        failures.push_back(compile(workshop, dialect, standard));
        if (failures.back().succeeded()) {
            const std::string binary = workshop.folder / "solution";
            return {.once = {binary, "once"},
                    .serve = {binary, "serve"},
                    .slowdown = workshop.sanitize ? 3 : 1,
                    .typical_start_ms = workshop.sanitize ? 15 : 2,
                    .runtime_bytes = workshop.sanitize ? std::size_t{1} << 30 : 0};
        }
        if (failures.back().ending.kind != Ending::exited) break;
    }
    reject(workshop, dialect, failures.front());
}

}  // namespace

Program build_c(const Workshop& workshop) {
    std::string declaration = "main";
    if (const auto& function = workshop.problem.function) {
        const auto& parameters = function->parameters;
        if (parameters.size() != 1 || parameters[0].type != Function::list ||
            function->result != Function::integer) {
            throw UserError(say(
                "the judge does not offer C for '{}'. Use C++, or a program on stdin with --run.",
                "'{}' 문제는 채점 사이트에서 C를 지원하지 않습니다. C++로 풀거나 --run을 쓰세요.",
                workshop.problem.id));
        }
        declaration = fmt::format("int solution(int {0}[], size_t {0}_len)", parameters[0].name);
    }
    return build(workshop, {"gcc", "c", "call.c", {"gnu11"}, declaration});
}

Program build_cpp(const Workshop& workshop) {
    return build(workshop, {"g++",
                            "c++",
                            "call.cpp",
                            {"gnu++17", "gnu++14", "gnu++20"},
                            workshop.signature(cpp_type)});
}

}  // namespace puzzlelab::check
