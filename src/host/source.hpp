// A user's program, as text.
#pragma once

#include <optional>

#include "host/languages/languages.hpp"

namespace puzzlelab::host {

struct Source {
    std::string name;  ///< The path or the command, as the user gave it.
    std::string text;  ///< As UTF-8, with U+FFFD for what was not.
    const Toolchain* toolchain;
    bool was_utf8 = true;
};

/// Throws UserError, or MachineError if its language is not installed.
Source load_source(const std::string& path, const std::optional<std::string>& encoding = {});

Source shell_source(const std::string& command);

}  // namespace puzzlelab::host
