#include "host/languages/precompiled.hpp"

#include <fmt/ranges.h>

#include "editing/tokens.hpp"
#include "host/cache.hpp"
#include "host/files.hpp"
#include "host/input_file.hpp"
#include "host/languages/native.hpp"

namespace puzzlelab::host {
namespace {

/// Only then does it mean the same ahead of the file.
bool starts_with_library(const std::string& source) {
    const std::size_t at = source.find("<bits/stdc++.h>");
    if (at == std::string::npos) return false;
    const std::string before = replaced(source.substr(0, at), "#include", "include");
    const editing::Code code(before, "cpp");
    return code.size() == 1 && code[0].is("include");
}

}  // namespace

Command precompiled_library(const Workshop& workshop, const Command& standard) {
    const bool is_usual =
        workshop.runtime.language == "cpp" && !workshop.sanitize && workshop.header_folders.empty();
    if (!is_usual || !starts_with_library(workshop.source)) return {};
    const std::filesystem::path header = workshop.folder / "library.h";
    const std::filesystem::path compiled = workshop.folder / "library.h.gch";
    write_file(header, "#include <bits/stdc++.h>\n");
    Command command =
        compiler_for(workshop, {.compiler_flags = standard}, {"-w", "-O2", "-pthread"});
    command.back() += "-header";
    try {
        const auto cached = cache_path(
            "builds/", fmt::format("{} {}", workshop.runtime.title(), fmt::join(command, " ")),
            ".gch");
        // If the link comes to lead nowhere, the compiler reads the header.
        if (std::error_code absent; std::filesystem::exists(cached, absent)) {
            std::filesystem::create_symlink(cached, compiled);
        } else {
            command.push_back(header);
            if (!workshop.run(command).ending.succeeded()) return {};
            replace_file(cached, InputFile(compiled).bytes());
        }
    } catch (const Error&) {
        return {};
    }
    return {"-include", header};
}

}  // namespace puzzlelab::host
