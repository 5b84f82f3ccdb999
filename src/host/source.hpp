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
    std::string file;  ///< What our copy is called.
    std::vector<engine::Cell> cells;
    std::optional<Note> note;
};

/// Whether it is a source file in any language, or a note or a notebook with a solution in it.
bool holds_code(const std::filesystem::path& path);

/// Whether such a file is in one of our languages.
bool can_load(const std::filesystem::path& path);

/// Throws UserError, or MachineError if its language is not installed.
Source load_source(const std::string& path, bool wants_function,
                   const std::optional<std::string>& encoding = {});

Source shell_source(const std::string& command);

}  // namespace puzzlelab::host
