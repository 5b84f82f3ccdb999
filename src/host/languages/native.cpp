// C and C++.
#include "host/languages/languages.hpp"

namespace puzzlelab::host {
namespace {

struct Dialect {
    std::string compiler;
    std::string language;  // For -x.
    std::string call_wrapper;
    // Flags to try in turn. The judges offer several compilers, and no one takes every accepted
    // solution.
    std::vector<Command> attempts;
    std::string declaration;
};

std::string cpp_type(const Type& type) {
    if (type.kind == Type::list) return "vector<" + cpp_type(*type.item) + ">";
    return type.kind == Type::boolean ? "bool" : "int";
}

std::string wrapper_type(const Type& type) {
    return replaced(cpp_type(type), "vector", "std::vector");
}

/// The solution comes first in its translation unit, so nothing of ours can change its meaning.
Command inputs(const Workshop& workshop, const Dialect& dialect) {
    const std::string source = workshop.save_source(workshop.source);
    const auto& function = workshop.problem.function;
    if (!function) return {source};
    std::string types;
    for (const auto& parameter : function->parameters) {
        types += (types.empty() ? "" : ",") + wrapper_type(parameter.type);
    }
    return {"-DPUZZLELAB_PARAMETERS=" + types,
            "-DPUZZLELAB_RESULT=" + wrapper_type(function->result), "-include", source,
            workshop.save_wrapper(dialect.call_wrapper)};
}

ToolRun compile(const Workshop& workshop, const Dialect& dialect, const Command& flags) {
    Command command{dialect.compiler, "-w",       "-pipe", "-fmax-errors=5",
                    "-DONLINE_JUDGE", "-DBOJ",    "-o",    "solution",
                    "runner.o",       "values.o", "-x",    dialect.language};
    command.insert(command.end(), flags.begin(), flags.end());
    for (const std::string& input : inputs(workshop, dialect)) command.push_back(input);
    command.insert(command.end(),
                   {"-Wl,--wrap=main", "-lm", "-pthread", workshop.sanitize ? "-O1" : "-O2"});
    if (workshop.sanitize) {
        command.insert(command.end(), {"-g", "-fsanitize=address,undefined",
                                       "-fno-sanitize-recover=all", "-D_GLIBCXX_ASSERTIONS"});
    }
    return workshop.run(command);
}

[[noreturn]] void reject(const Workshop& workshop, const Dialect& dialect, const ToolRun& failed) {
    if (mentions(failed.log, {"undefined reference to `main'"})) {
        workshop.reject_missing("main");
    }
    const bool involves_wrapper = workshop.problem.function && mentions(failed.log, {"error: "}) &&
                                  !mentions(failed.log, {"ld returned", "fatal error"});
    if (!involves_wrapper) workshop.reject(failed);

    // An unclosed brace shows as an error in our wrapper, so the file is compiled again alone.
    const ToolRun alone = workshop.run({dialect.compiler, dialect.attempts.front().front(), "-w",
                                        "-fmax-errors=5", "-fsyntax-only", "-x", dialect.language,
                                        workshop.save_source(workshop.source)});
    if (!alone.ending.succeeded()) workshop.reject(alone);
    workshop.reject_missing(dialect.declaration);
}

Program build(const Workshop& workshop, const Dialect& dialect) {
    const ToolRun runner =
        workshop.run({dialect.compiler,
                      workshop.problem.function ? "-DPUZZLELAB_FUNCTION" : "-DPUZZLELAB_PROGRAM",
                      "-O1", "-x", "c", "-c", workshop.save_wrapper("runner.c"), "-x", "c",
                      workshop.save_wrapper("values.c")});
    if (!runner.ending.succeeded()) workshop.reject(runner);

    std::vector<ToolRun> failures;
    for (const Command& flags : dialect.attempts) {
        failures.push_back(compile(workshop, dialect, flags));
        if (failures.back().ending.succeeded()) {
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
        if (parameters.size() != 1 || cpp_type(parameters[0].type) != "vector<int>" ||
            cpp_type(function->result) != "int") {
            throw UserError(say(
                "the judge does not offer C for '{}'. Use C++, or a program on stdin with --run.",
                "'{}' 문제는 채점 사이트에서 C를 지원하지 않습니다. C++로 풀거나 --run을 쓰세요.",
                workshop.problem.id));
        }
        declaration = fmt::format("int solution(int {0}[], size_t {0}_len)", parameters[0].name);
    }
    return build(workshop, {"gcc", "c", "call.c", {{"-std=gnu11"}}, declaration});
}

Program build_cpp(const Workshop& workshop) {
    // In older libraries, <algorithm> and <iostream> brought these along.
    Command old_compiler{"-std=gnu++14"};
    for (const char* header :
         {"cmath", "climits", "cstdint", "cstring", "limits", "numeric", "vector"}) {
        old_compiler.insert(old_compiler.end(), {"-include", header});
    }
    return build(workshop, {"g++",
                            "c++",
                            "call.cpp",
                            {{"-std=gnu++17"}, {"-std=gnu++14"}, old_compiler, {"-std=gnu++20"}},
                            workshop.signature(cpp_type)});
}

}  // namespace puzzlelab::host
