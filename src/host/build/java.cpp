// Java and Kotlin.

#include "editing/java.hpp"
#include "engine/run/profile.hpp"
#include "host/build/toolchains.hpp"
#include "host/embedded.hpp"
#include "host/os/cache.hpp"
#include "host/os/files.hpp"

namespace puzzlelab::host {
namespace {

/// For a JVM that only compiles. Without UsePerfData off, a killed one leaves a file in /tmp.
Command jvm_tool(const std::string& name, const Command& arguments) {
    Command command{name};
    for (const char* option : {"-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData"})
        command.push_back((name == "java" ? "" : "-J") + std::string(option));
    command.insert(command.end(), arguments.begin(), arguments.end());
    return command;
}

/// Leaves wrapper.jar.
void build_jar(const Build& build) {
    const Command files{"Build.java",  "Caller.java",  "Json.java",
                        "Runner.java", "Sampler.java", "TimedCaller.java"};
    std::string recipe = build.runtime.title();
    for (const std::string& file : files) recipe += embedded(file);
    if (fetch_build(recipe, build.folder / "wrapper.jar")) return;

    Command javac = jvm_tool("javac", {"-d", "wrapper"});
    for (const std::string& file : files) javac.push_back(build.save_wrapper(file));
    for (const Command& command :
         {javac, jvm_tool("jar", {"cf0", "wrapper.jar", "-C", "wrapper", "."})}) {
        if (const ToolRun run = build.run(command); !run.ending.succeeded()) build.reject(run);
    }
    store_build(recipe, build.folder / "wrapper.jar");
}

/// The command, up to its sources. In the mode `each`, it leaves out those that do not compile.
Command java_compiler(const std::string& classes, const std::string& mode) {
    return jvm_tool("java", {"-cp", "wrapper.jar", "puzzlelab.Build", mode, classes});
}

/// `code` is the solution's folder of classes, or its jar.
Command java_running(const Build& build, const std::string& code, const std::string& main_class) {
    return {"java",
            "--add-opens=java.base/java.io=ALL-UNNAMED",
            "-XX:+UseSerialGC",
            "-XX:-UsePerfData",
            "-DONLINE_JUDGE=1",
            "-DBOJ=1",
            fmt::format("-Xss{}m", std::max(1, build.limits.stack_megabytes / 4)),
            fmt::format("-Xmx{}m", build.limits.megabytes),
            "-cp",
            fmt::format("{}:{}", (build.folder / "wrapper.jar").string(), code),
            main_class};
}

/// Of a source that only a newer Java than the judge's compiles.
engine::Need first_error(const Build& build, const std::string& log) {
    const int line =
        std::atoi(log.substr(std::min(log.find(".java:"), log.size() - 6) + 6).c_str());
    const std::vector<std::string_view> lines = lines_of(build.source.text);
    const std::string_view text = line > 0 && line <= std::ssize(lines) ? lines[line - 1] : "";
    return {line, build.runtime.version,
            std::string(text.substr(std::min(text.find_first_not_of(" \t"), text.size())))};
}

Executable on_jvm(const Build& build, const std::string& code) {
    auto [program, facts] = build.wrap(java_running(build, code, "puzzlelab.Runner"),
                                       {code, engine::java_entry_types(build.problem)},
                                       engine::signature(build.problem, engine::java_type));
    const bool is_function = build.problem.function.has_value();
    program.times_only_the_call = is_function;
    const bool runs_alone = !is_function && facts.contains("public-static");
    if (runs_alone) program.once = java_running(build, code, facts.at("class"));
    if (build.runtime.language == "kotlin" && !is_function) return program;
    if (const auto note = engine::note_on_class(build.problem, facts.at("class"), runs_alone))
        program.notes.push_back(*note);
    return program;
}

}  // namespace

std::optional<Executable> sample_jvm(const Build& build, Executable program,
                                     engine::Instrument sampler) {
    if (sampler == engine::Instrument::memory_sampler) return std::nullopt;  // Garbage would count.
    const std::string code =
        build.folder / (build.runtime.language == "kotlin" ? "solution.jar" : "classes");
    Command java = java_running(build, code, "puzzlelab.Sampler");
    // A stack is seen only at a safepoint. These put one in each loop, and in each bulk copy.
    java.insert(java.begin() + 1, {"-XX:+UseCountedLoopSafepoints", "-XX:LoopStripMiningIter=100",
                                   "-XX:+UnlockDiagnosticVMOptions",
                                   "-XX:DisableIntrinsic=_arraycopy,_copyOf,_copyOfRange",
                                   "-XX:-OptimizeStringConcat"});
    program.once = build.in_wrapper(java, "once", {code, engine::java_entry_types(build.problem)});
    program.read_profile = [](std::string_view text) { return engine::read_profile(text); };
    return program;
}

Executable build_java(const Build& build) {
    build_jar(build);
    const auto compile = [&](const Command& options) {
        Command command = java_compiler(build.folder / "classes", "all");
        command.insert(command.end(), options.begin(), options.end());
        command.push_back(build.save_source());
        return build.run(command);
    };
    // As the judge would, then with all that this Java has, then with the files beside it.
    const Version& on_judge = build.runtime.on_judge;
    const bool is_newer = !on_judge.empty() && on_judge[0] < build.runtime.version[0];
    const ToolRun as_on_judge =
        compile(is_newer ? Command{fmt::format("--release={}", on_judge[0])} : Command{});
    const ToolRun alone = as_on_judge.ending.succeeded() || !is_newer ? as_on_judge : compile({});
    const bool needs_others = !alone.ending.succeeded();
    if (needs_others &&
        (!mentions(alone.log, {"cannot find symbol"}) ||
         !compile({"--source-path=" + build.source.folders.at(0)}).ending.succeeded()))
        build.reject(alone);

    Executable program = on_jvm(build, build.folder / "classes");
    program.compiler_log = alone.log;
    if (needs_others) {
        program.notes.push_back({NoteId::own_files});
    } else if (!as_on_judge.ending.succeeded()) {
        program.needs = {first_error(build, as_on_judge.log)};
    }
    return program;
}

std::vector<EditedBuild> build_edited_java(const EditedOrder& order) {
    // A JVM keeps another core busy with its own compiler.
    std::vector<NumberedEdits> shares((order.build.jobs + 1) / 2);
    for (int i = 0; i < std::ssize(order.edits); ++i)
        shares[i % shares.size()].emplace(i, order.edits[i]);

    const Build& build = order.build;
    return build_shares(
        build, shares, [&](const NumberedEdits& edits, const std::filesystem::path& folder) {
            Command command = java_compiler(folder, "each");
            for (const auto& [number, edit] : edits) {
                command.push_back(folder / fmt::format("{}.java", number));
                write_file(command.back(), editing::in_package(edit.applied_to(build.source.text),
                                                               fmt::format("edit{}", number)));
            }
            EditedBuild edited{order.program};
            if (!build.run(command).ending.succeeded()) return edited;

            edited.program.serve =
                build.in_wrapper(java_running(build, folder, "puzzlelab.Runner"), "serve-edited",
                                 {folder, engine::java_entry_types(build.problem)});
            edited.program.keeps_time = true;
            for (const auto& [number, edit] : edits) {
                if (exists(folder / fmt::format("edit{}", number))) edited.edits.push_back(number);
            }
            return edited;
        });
}

Executable build_kotlin(const Build& build) {
    const std::string jar = build.folder / "solution.jar";
    const ToolRun compiled = build.run(
        jvm_tool("kotlinc", {"-nowarn", "-include-runtime", "-d", jar, build.save_source()}));
    if (!compiled.ending.succeeded()) {
        // Asking takes seconds, so it waits until it matters. Debian's is from before readln().
        const std::string said = build.run({"kotlinc", "-version"}).log;
        const Version version =
            engine::version_in(said.substr(std::min(said.find("kotlinc-jvm"), said.size())));
        if (!version.empty())
            engine::Runtime{"kotlin", "Kotlin", version}.require_version({1, 6},
                                                                         verbatim("puzzlelab"));
        build.reject(compiled);
    }
    build_jar(build);
    return on_jvm(build, jar);
}

}  // namespace puzzlelab::host
