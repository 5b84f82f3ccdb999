// The languages that `check` builds and runs by itself.
#pragma once

#include <string>
#include <vector>

#include "host/workshop.hpp"

namespace puzzlelab::host {

struct Toolchain {
    std::string language;
    std::vector<std::string> extensions;
    Command programs;     ///< What must be on PATH.
    std::string package;  ///< Debian's.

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

}  // namespace puzzlelab::host
