#include "host/workshop.hpp"

#include <fcntl.h>

#include <algorithm>
#include <array>

#include "host/embedded.hpp"
#include "host/files.hpp"

namespace puzzlelab::host {
namespace {

constexpr const char* source_folder = "source";

}  // namespace

std::size_t memory_bytes(const Limits& limits) {
    return static_cast<std::size_t>(limits.megabytes) << 20;
}

std::size_t stack_bytes(const Limits& limits) {
    return std::min(std::max(memory_bytes(limits) / 8 * 7, std::size_t{64} << 20),
                    std::size_t{512} << 20);
}

std::string Workshop::save_source() const {
    make_folders(folder / source_folder);
    write_file(folder / source_folder / name, source);
    return folder / source_folder / name;
}

std::string Workshop::save_wrapper(const std::string& file, const Command& loaded) const {
    for (const std::string& each : loaded) write_file(folder / each, embedded(each));
    write_file(folder / file, embedded(file));
    return folder / file;
}

ToolRun Workshop::run(const Command& command) const {
    constexpr Budget budget{
        .cpu_seconds = 60, .own_seconds = 180, .memory_bytes = std::size_t{4} << 30};
    std::array<Capture, 2> streams;
    auto& [out, log] = streams;
    const Descriptor nothing(open("/dev/null", O_RDONLY | O_CLOEXEC));
    Process process({command, folder, folder, {nothing.get(), out.descriptor(), log.descriptor()}});
    const Ending ending = process.wait(budget, streams);
    return {ending, out.take_all(), without_scratch_paths(log.take_all(), folder),
            process.cpu_seconds()};
}

void Workshop::reject(const ToolRun& failed) const {
    constexpr std::array machine_faults{"No space left", "File too large",   "File size limit",
                                        "out of memory", "memory exhausted", "ld: cannot find"};
    // A log quotes the source, which may say anything.
    const bool machine_fault = std::ranges::any_of(machine_faults, [&](const char* phrase) {
        return mentions(failed.log, {phrase}) && !mentions(source, {phrase});
    });
    if (!machine_fault && mentions(failed.log, {name, "ld returned"})) {
        runtime.require_blameless(failed.log);
        throw CompileError(failed.log);
    }
    if (failed.ending.kind == Ending::out_of_cpu || failed.ending.kind == Ending::out_of_memory ||
        failed.ending.kind == Ending::out_of_output) {
        throw CompileError(say("Compiling takes too much time or memory.",
                               "컴파일에 시간이나 메모리가 너무 많이 듭니다."),
                           failed.log);
    }
    throw MachineError(say(
        "the compiler or runtime itself failed. Check its installation, the room in TMPDIR and 'ulimit -a'.\n{}",
        "컴파일러나 런타임 자체가 실패했습니다. 설치 상태, TMPDIR의 여유 공간, 'ulimit -a'를 확인하세요.\n{}",
        printable(failed.out + failed.log, 1000)));
}

Wrapped Workshop::wrap(const Command& launcher, const Command& arguments,
                       const std::string& declaration) const {
    constexpr int no_entry_point = 3;
    const auto in_mode = [&](const std::string& mode) {
        Command command = launcher;
        command.insert(command.end(), {mode, records_draws      ? "generator"
                                             : problem.function ? "function"
                                                                : "program"});
        command.insert(command.end(), arguments.begin(), arguments.end());
        return command;
    };
    const ToolRun probe = run(in_mode("probe"));
    if (probe.ending.status == no_entry_point) {
        engine::reject_missing(problem, source, declaration);
    }
    if (!probe.ending.succeeded()) reject(probe);
    Wrapped wrapped{
        {.once = in_mode("once"), .serve = in_mode("serve"), .startup_seconds = probe.cpu_seconds}};
    for (const std::string_view line : lines_of(probe.out)) {
        wrapped.facts[std::string(line.substr(0, line.find(' ')))] =
            line.substr(line.find(' ') + 1);
    }
    wrapped.program.has_test_code = wrapped.facts.contains("test-code");
    return wrapped;
}

std::string without_scratch_paths(const std::string& log, const std::filesystem::path& folder) {
    return replaced(replaced(log, (folder / source_folder / "").string(), ""),
                    (folder / "").string(), "");
}

}  // namespace puzzlelab::host
