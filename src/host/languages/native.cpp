// C and C++.
#include "host/languages/native.hpp"

#include <utility>

#include "engine/leniency.hpp"
#include "host/cache.hpp"
#include "host/embedded.hpp"
#include "host/languages/languages.hpp"
#include "host/languages/precompiled.hpp"

namespace puzzlelab::host {
namespace {

struct Attempt {
    Command flags;
    std::optional<Note> note;
};

struct Dialect {
    // To try in turn. The judges offer several compilers, and no one takes every accepted solution.
    std::vector<Attempt> attempts;
    std::string declaration;
};

bool is_c(const Workshop& workshop) {
    return workshop.runtime.language == "c";
}

const char* compiler_name(const Workshop& workshop) {
    return is_c(workshop) ? "gcc" : "g++";
}

const char* call_wrapper(const Workshop& workshop) {
    return is_c(workshop) ? "call.c" : "call.cpp";
}

/// The solution comes first in its translation unit, so nothing of ours can change its meaning.
Command inputs(const Workshop& workshop, const std::string& source) {
    if (!workshop.problem.function) return {source};
    Command words = engine::call_macros(workshop.problem);
    words.insert(words.end(), {"-include", source, workshop.folder / call_wrapper(workshop)});
    return words;
}

ToolRun run_on_source(const Workshop& workshop, const Dialect& dialect, Command flags) {
    flags.insert(flags.end(), {"-w", "-fmax-errors=5"});
    Command command =
        compiler_for(workshop, {.compiler_flags = dialect.attempts.front().flags}, flags);
    command.push_back(workshop.save_source());
    return workshop.run(command);
}

/// All that its build depends on, headers included. Empty if it is not to be cached.
std::string recipe_of(const Workshop& workshop, const Dialect& dialect) {
    if (workshop.header_folders.empty()) return "";
    const ToolRun expanded = run_on_source(workshop, dialect, {"-E", "-P"});
    if (!expanded.ending.succeeded()) return "";
    return fmt::format("{} {} {} {}\n{}{}{}{}{}", PUZZLELAB_VERSION, workshop.runtime.title(),
                       workshop.problem.function.has_value(), workshop.is_light,
                       embedded("runner.c"), embedded("values.c"), embedded(call_wrapper(workshop)),
                       workshop.source, without_scratch_paths(expanded.out, workshop.folder));
}

ToolRun compile(const Workshop& workshop, const Program& program, Command flags) {
    if (workshop.sanitize) flags = sanitizer_flags();
    flags.insert(flags.end(), {"-fmax-errors=5", "-Wl,--trace-symbol=main",
                               workshop.sanitize || workshop.is_light ? "-O1" : "-O2"});
    ToolRun run = build_again(workshop, program, workshop.save_source(), "solution", flags);
    run.out.clear();
    // The trace tells us whether it has a main, and is of no use to the user.
    for (const std::string log = std::exchange(run.log, "");
         const std::string_view line : lines_of(log)) {
        const bool is_trace =
            line.ends_with(": reference to main") || line.ends_with(": definition of main");
        (is_trace ? run.out : run.log).append(line).append("\n");
    }
    return run;
}

[[noreturn]] void reject(const Workshop& workshop, const Dialect& dialect, const ToolRun& failed) {
    if (mentions(failed.log, {"undefined reference to `main'"})) {
        engine::reject_missing(workshop.problem, workshop.source, "main");
    }
    const bool involves_wrapper = workshop.problem.function && mentions(failed.log, {"error: "}) &&
                                  !mentions(failed.log, {"ld returned", "fatal error"});
    if (!involves_wrapper) workshop.reject(failed);

    // An unclosed brace shows as an error in our wrapper, so the file is compiled again alone.
    const ToolRun alone = run_on_source(workshop, dialect, {"-fsyntax-only"});
    if (!alone.ending.succeeded()) workshop.reject(alone);
    engine::reject_missing(workshop.problem, workshop.source, dialect.declaration);
}

/// Leaves runner.o and values.o.
void build_wrapper(const Workshop& workshop) {
    std::ignore = workshop.save_wrapper(call_wrapper(workshop));
    const char* const kind =
        workshop.problem.function ? "-DPUZZLELAB_FUNCTION" : "-DPUZZLELAB_PROGRAM";
    for (const std::string name : {"runner", "values"}) {
        const std::string recipe =
            fmt::format("{} {}\n{}", workshop.runtime.title(), kind, embedded(name + ".c"));
        const std::filesystem::path object = workshop.folder / (name + ".o");
        if (fetch_build(recipe, object)) continue;
        const ToolRun run = workshop.run({compiler_name(workshop), kind, "-O1", "-x", "c", "-c",
                                          workshop.save_wrapper(name + ".c")});
        if (!run.ending.succeeded()) workshop.reject(run);
        store_build(recipe, object);
    }
}

/// Leaves the program in the file `solution`.
void link_program(const Workshop& workshop, const Dialect& dialect, Program& program) {
    build_wrapper(workshop);
    const Command precompiled = precompiled_library(workshop, dialect.attempts.front().flags);
    std::vector<ToolRun> runs;
    for (const auto& [flags, note] : dialect.attempts) {
        program.compiler_flags = flags;
        const bool is_quick = runs.empty() && !precompiled.empty();
        ToolRun& built =
            runs.emplace_back(compile(workshop, program, is_quick ? precompiled : Command{}));
        // The cache must never be why it fails.
        if (is_quick && !built.ending.succeeded()) built = compile(workshop, program, {});
        if (built.ending.kind != Ending::exited) break;
        if (!built.ending.succeeded()) continue;
        if (note) program.notes.push_back(*note);
        if (workshop.problem.function && mentions(built.out, {"definition of main"})) {
            program.notes.push_back(engine::leniency_note("own-main"));
        }
        return;
    }
    reject(workshop, dialect, runs.front());
}

Program build(const Workshop& workshop, const Dialect& dialect) {
    const std::string binary = workshop.folder / "solution";
    Program program = with_binary({}, binary);
    if (workshop.sanitize) {
        program.slowdown = 3;
        program.typical_start_ms = 15;
        program.runtime_bytes = std::size_t{1} << 30;
    }
    const std::string recipe = recipe_of(workshop, dialect);
    if (!recipe.empty() && fetch_build(recipe, binary)) return program;
    link_program(workshop, dialect, program);
    if (!recipe.empty()) store_build(recipe, binary);
    return program;
}

Attempt in_standard(const std::string& flag, int year) {
    return {{flag}, engine::other_standard_note(year)};
}

/// In other libraries, <algorithm> and <iostream> bring these along.
Attempt with_headers(const std::string& standard) {
    Attempt attempt{{standard}, engine::leniency_note("added-headers")};
    for (const char* header : {"algorithm", "cmath", "climits", "cstdint", "cstdio", "cstring",
                               "limits", "numeric", "string", "vector"}) {
        attempt.flags.insert(attempt.flags.end(), {"-include", header});
    }
    return attempt;
}

}  // namespace

Command compiler_for(const Workshop& workshop, const Program& program, const Command& flags) {
    Command command{compiler_name(workshop), "-DONLINE_JUDGE", "-DBOJ"};
    for (const std::filesystem::path& folder : workshop.header_folders) {
        // Not -I, or a program called `queue` in that folder would stand in for <queue>.
        command.insert(command.end(), {"-iquote", folder, "-idirafter", folder});
    }
    command.insert(command.end(), flags.begin(), flags.end());
    command.insert(command.end(), program.compiler_flags.begin(), program.compiler_flags.end());
    command.insert(command.end(), {"-x", is_c(workshop) ? "c" : "c++"});
    return command;
}

ToolRun build_again(const Workshop& workshop, const Program& program, const std::string& source,
                    const std::string& binary, const Command& flags) {
    Command all{"-w", "-pipe", "-o", binary, "runner.o", "values.o"};
    all.insert(all.end(), flags.begin(), flags.end());
    Command command = compiler_for(workshop, program, all);
    for (const std::string& input : inputs(workshop, source)) command.push_back(input);
    command.insert(command.end(), {"-Wl,--wrap=main", "-lm", "-pthread"});
    return workshop.run(command);
}

Command sanitizer_flags() {
    return {"-g", "-fsanitize=address,undefined", "-fno-sanitize-recover=all",
            "-D_GLIBCXX_ASSERTIONS"};
}

Program with_binary(Program program, const std::string& binary) {
    program.once = {binary};
    program.serve = {binary, "serve"};
    return program;
}

Program build_c(const Workshop& workshop) {
    const Note old_style{
        "old-style-c",
        say("It builds only with -fpermissive. Declare each function, with its types, before you use it.",
            "-fpermissive 옵션을 줘야만 컴파일됩니다. 함수는 쓰기 전에 타입과 함께 선언하세요.")};
    return build(workshop, {{{{"-std=gnu11"}}, {{"-std=gnu11", "-fpermissive"}, old_style}},
                            engine::c_signature(workshop.problem)});
}

Program build_cpp(const Workshop& workshop) {
    std::vector<Attempt> attempts{{{"-std=gnu++17"}},
                                  in_standard("-std=gnu++14", 14),
                                  in_standard("-std=gnu++20", 20),
                                  in_standard("-std=gnu++2b", 23)};
    if (mentions(workshop.source, {"gets"})) attempts.push_back(in_standard("-std=gnu++11", 11));
    if (!mentions(workshop.source, {"bits/stdc++.h"})) {
        attempts.insert(attempts.end(),
                        {with_headers("-std=gnu++17"), with_headers("-std=gnu++14")});
    }
    return build(workshop, {attempts, engine::signature(workshop.problem, engine::cpp_type)});
}

}  // namespace puzzlelab::host
