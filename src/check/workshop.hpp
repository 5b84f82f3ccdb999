// The scratch folder in which a solution is built, and what every language does there.
#pragma once

#include <filesystem>
#include <string>

#include "check/program.hpp"
#include "core/problem.hpp"

namespace puzzlelab::check {

std::size_t memory_bytes(const Judge& judge);

/// Far more than the usual 8 MB, as on the judges, yet endless recursion ends as a crash.
std::size_t stack_bytes(const Judge& judge);

struct ToolRun {
    Ending ending;
    std::string log;
    [[nodiscard]] bool succeeded() const {
        return ending.kind == Ending::exited && ending.code == 0;
    }
};

struct Workshop {
    const Problem& problem;
    std::filesystem::path folder;
    std::string name;    ///< The user's own name for the file.
    std::string source;  ///< As UTF-8.
    bool sanitize;

    /// Writes the source under its own name, so that messages use that name. Returns the path.
    [[nodiscard]] std::string save_source(std::string_view text) const;

    /// Writes a file of src/check/wrappers. Returns the path.
    [[nodiscard]] std::string save_wrapper(const std::string& file) const;

    [[nodiscard]] ToolRun run(const Command& command) const;

    /// Throws CompileError, or MachineError if the tool failed through no fault of the solution.
    [[noreturn]] void reject(const ToolRun& failed) const;

    /// Throws CompileError, saying what the file should have.
    [[noreturn]] void reject_missing(const std::string& declaration) const;

    /// For a wrapper that is started as `launcher... MODE KIND arguments...`. Probes the solution.
    [[nodiscard]] Program wrap(const Command& launcher, const Command& arguments,
                               const std::string& declaration) const;

    /// `solution(a, b)`, with each parameter's type if `type_name` gives one.
    [[nodiscard]] std::string signature(std::string (*type_name)(Function::Type) = nullptr) const;
};

/// Makes a tool's output speak of the user's file name, not of our copy.
std::string without_scratch_paths(std::string log, const std::filesystem::path& folder);

}  // namespace puzzlelab::check
