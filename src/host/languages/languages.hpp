// The languages that `check` builds and runs by itself.
#pragma once

#include <string>
#include <vector>

#include "host/languages/edited.hpp"

namespace puzzlelab::host {

struct Toolchain {
    std::string language;
    std::vector<std::string> extensions;
    Command programs;     ///< What must be on PATH.
    std::string install;  ///< The command that gets them.
    std::string runtime;  ///< The name of the last program, which is asked for its version.
    std::string version_flag;
    engine::Version least_version;

    /// Throws CompileError.
    Program (*build)(const Workshop&);

    /// For --fix, which gets about `fix_seconds` for sixty lines. May be null.
    std::vector<EditedBuild> (*build_edited)(const EditedOrder&);
    int fix_seconds;
};

/// In lower case, with its dot.
std::string extension_of(const std::filesystem::path& file);

/// Whether the file's extension is that of one of ours.
bool has_toolchain(const std::filesystem::path& file);

/// By the file's extension. Throws UserError, or MachineError if it is not installed.
const Toolchain& toolchain_for(const std::string& file, bool wants_function);

/// Asks for its version. Throws MachineError if that is too old for our wrappers.
engine::Runtime runtime_of(const Toolchain& toolchain, const Workshop& workshop);

/// For --run, where the "source" is a shell command.
const Toolchain& shell_toolchain();

/// The command, up to its sources. In the mode `each`, it leaves out those that do not compile.
Command java_compiler(const Workshop& workshop, const std::string& classes,
                      const std::string& mode);

Program build_c(const Workshop& workshop);
Program build_cpp(const Workshop& workshop);
Program build_java(const Workshop& workshop);
Program build_kotlin(const Workshop& workshop);
Program build_javascript(const Workshop& workshop);
Program build_python(const Workshop& workshop);

}  // namespace puzzlelab::host
