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
    return std::min(memory_bytes(limits) / 4, std::size_t{256} << 20);
}

std::string Workshop::save_source(std::string_view text) const {
    make_folders(folder / source_folder);
    write_file(folder / source_folder / name, text);
    return folder / source_folder / name;
}

std::string Workshop::save_wrapper(const std::string& file, const Command& loaded) const {
    for (const std::string& each : loaded) write_file(folder / each, embedded(each));
    write_file(folder / file, embedded(file));
    return folder / file;
}

ToolRun Workshop::run(const Command& command) const {
    constexpr Budget budget{
        .cpu_seconds = 60, .wall_seconds = 180, .memory_bytes = std::size_t{4} << 30};
    std::array<Capture, 1> log;
    const Descriptor nothing(open("/dev/null", O_RDONLY | O_CLOEXEC));
    Process process(
        {command, folder, folder, {nothing.get(), log[0].descriptor(), log[0].descriptor()}});
    const Ending ending = process.wait(budget, log);
    return {ending, without_scratch_paths(log[0].take(), folder), process.cpu_seconds()};
}

void Workshop::reject(const ToolRun& failed) const {
    const bool machine_fault =
        mentions(failed.log, {"No space left", "File too large", "File size limit", "out of memory",
                              "memory exhausted", "ld: cannot find"});
    if (!machine_fault && mentions(failed.log, {name, "ld returned"})) {
        throw CompileError(say("The file does not compile.", "컴파일되지 않습니다."), failed.log);
    }
    if (failed.ending.kind != Ending::exited && failed.ending.kind != Ending::signalled) {
        throw CompileError(say("Compiling takes too much time or memory.",
                               "컴파일에 시간이나 메모리가 너무 많이 듭니다."),
                           failed.log);
    }
    throw MachineError(say(
        "the compiler or runtime itself failed. Check its installation, the room in TMPDIR and 'ulimit -a'.\n{}",
        "컴파일러나 런타임 자체가 실패했습니다. 설치 상태, TMPDIR의 여유 공간, 'ulimit -a'를 확인하세요.\n{}",
        printable(failed.log, 1000)));
}

void Workshop::reject_missing(const std::string& declaration) const {
    throw CompileError(say("The file has no {}, which is what the judge runs for '{}'.",
                           "'{1}' 문제를 채점하려면 {0} 함수가 필요한데 파일에 없습니다.",
                           declaration, problem.id),
                       "");
}

Program Workshop::wrap(const Command& launcher, const Command& arguments,
                       const std::string& declaration) const {
    constexpr int no_entry_point = 3;
    const auto in_mode = [&](const std::string& mode) {
        Command command = launcher;
        command.insert(command.end(), {mode, problem.function ? "function" : "program"});
        command.insert(command.end(), arguments.begin(), arguments.end());
        return command;
    };
    const ToolRun probe = run(in_mode("probe"));
    if (probe.ending.status == no_entry_point) {
        reject_missing(declaration);
    }
    if (!probe.ending.succeeded()) reject(probe);
    return {
        .once = in_mode("once"), .serve = in_mode("serve"), .startup_seconds = probe.cpu_seconds};
}

std::string Workshop::signature(std::string (*type_name)(const Type&)) const {
    if (!problem.function) return "main";
    const auto typed = [&](const Type& type, const std::string& word) {
        return type_name == nullptr ? word : type_name(type) + " " + word;
    };
    std::string parameters;
    for (const auto& parameter : problem.function->parameters) {
        parameters += (parameters.empty() ? "" : ", ") + typed(parameter.type, parameter.name);
    }
    return typed(problem.function->result, "solution(" + parameters + ")");
}

std::string without_scratch_paths(const std::string& log, const std::filesystem::path& folder) {
    return replaced(replaced(log, (folder / source_folder / "").string(), ""),
                    (folder / "").string(), "");
}

}  // namespace puzzlelab::host
