// The languages that `check` builds and runs by itself.
#pragma once

#include <string>
#include <vector>

#include "check/workshop.hpp"

namespace puzzlelab::check {

struct Toolchain {
    std::string language;
    std::vector<std::string> extensions;
    Command programs;     ///< What must be on PATH.
    std::string package;  ///< Debian's.

    /// Where the judge gives slow languages longer, the limit is `factor` x + `extra_seconds`.
    int factor;
    int extra_seconds;

    /// Throws CompileError.
    Program (*build)(const Workshop&);
};

/// By the file's extension. Throws UserError, or MachineError if it is not installed.
const Toolchain& toolchain_for(const std::string& file);

/// For --run, where the "source" is a shell command.
const Toolchain& shell_toolchain();

Program build_c(const Workshop& workshop);
Program build_cpp(const Workshop& workshop);
Program build_java(const Workshop& workshop);

}  // namespace puzzlelab::check
