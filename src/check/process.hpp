// A child process in a group of its own, watched against a budget.
#pragma once

#include <sys/types.h>

#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "check/capture.hpp"
#include "core/descriptor.hpp"

namespace puzzlelab::check {

using Command = std::vector<std::string>;

struct Launch {
    Command command;  ///< No shell reads it.
    std::filesystem::path folder;
    std::filesystem::path temporary;  ///< Its TMPDIR.
    std::vector<int> descriptors;     ///< These become 0, 1, 2 and so on.
    std::size_t stack_bytes =
        0;  ///< For a solution, whose output is then capped too; 0 for a tool.
};

struct Budget {
    double cpu_seconds;
    double wall_seconds;
    std::size_t memory_bytes;
};

struct Ending {
    enum Kind { exited, signalled, replied, out_of_cpu, out_of_wall, out_of_memory, out_of_output };

    Kind kind;
    int code = 0;  ///< The exit status, the signal, or the byte of the reply.
    double cpu_seconds = 0;
};

struct Pipe {
    Pipe();
    Descriptor reading;
    Descriptor writing;
};

class Process {
public:
    /// Throws MachineError if the program cannot be started.
    explicit Process(const Launch& launch);
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;

    /// Kills the whole group.
    ~Process();

    /// Waits for an exit, a byte on `replies`, or the end of the budget. Throws Interrupted.
    Ending wait(const Budget& budget, std::span<const Capture> outputs, int replies = -1);

    [[nodiscard]] bool has_children() const;

private:
    Ending reap(const Budget& budget);
    void kill_group() const;

    pid_t pid_;
    Descriptor exit_notice_;
    bool reaped_ = false;
};

/// Whether PATH has such a program.
bool is_installed(const std::string& program);

}  // namespace puzzlelab::check
