// The scratch folder in which a solution is built, and what every language does there.
#pragma once

#include <filesystem>
#include <map>
#include <string>

#include "core/problem.hpp"
#include "engine/runtime.hpp"
#include "host/program.hpp"

namespace puzzlelab::host {

std::size_t memory_bytes(const Limits& limits);

/// Far more than the usual 8 MB, as on the judges, yet endless recursion ends as a crash.
std::size_t stack_bytes(const Limits& limits);

struct ToolRun {
    Ending ending;
    std::string out;
    std::string log;
    double cpu_seconds;
};

/// A solution in its wrapper, and what the wrapper's probe found out.
struct Wrapped {
    Program program;
    std::map<std::string, std::string> facts;
};

struct Workshop {
    const Problem& problem;
    Limits limits;
    std::filesystem::path folder;
    std::string name;    ///< The user's own name for the file.
    std::string source;  ///< As UTF-8.
    bool sanitize;
    engine::Runtime runtime;

    // For a program of a problem.
    bool records_draws = false;
    std::vector<std::filesystem::path> header_folders;  ///< With any, its build is cached too.
    bool is_light = false;                              ///< It takes longer to compile than to run.

    /// Writes the source under its own name, so that messages use that name. Returns the path.
    [[nodiscard]] std::string save_source() const;

    /// Writes a file of src/host/wrappers, and those that it loads. Returns the path.
    [[nodiscard]] std::string save_wrapper(const std::string& file,
                                           const Command& loaded = {}) const;

    [[nodiscard]] ToolRun run(const Command& command) const;

    /// Throws CompileError, or MachineError if the tool failed through no fault of the solution.
    [[noreturn]] void reject(const ToolRun& failed) const;

    /// For a wrapper that is started as `launcher... MODE KIND arguments...`. Probes the solution.
    [[nodiscard]] Wrapped wrap(const Command& launcher, const Command& arguments,
                               const std::string& declaration) const;
};

/// Makes a tool's output speak of the user's file name, not of our copy.
std::string without_scratch_paths(const std::string& log, const std::filesystem::path& folder);

}  // namespace puzzlelab::host
