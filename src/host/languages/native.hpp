// Building C or C++ once more, after it has been built as the judge would.
#pragma once

#include "host/workshop.hpp"

namespace puzzlelab::host {

/// The compiler, with the flags that built `program`, up to the input files.
Command compiler_for(const Workshop& workshop, const Program& program, const Command& flags);

/// Builds another source, or the same with other flags, into `binary`.
ToolRun build_again(const Workshop& workshop, const Program& program, const std::string& source,
                    const std::string& binary, const Command& flags);

Command sanitizer_flags();

/// `program`, but for its binary.
Program with_binary(Program program, const std::string& binary);

}  // namespace puzzlelab::host
