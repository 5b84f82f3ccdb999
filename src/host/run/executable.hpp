// How to start a source that has been built, in whatever language.
#pragma once

#include <filesystem>
#include <functional>

#include "core/problem.hpp"
#include "engine/runtime.hpp"
#include "host/os/process.hpp"

namespace puzzlelab::host {

struct Executable {
    Command once;   ///< Runs one case in an ordinary process; empty for edited copies.
    Command serve;  ///< Starts a warm worker; empty if there is none.

    Variables
        for_own_files;  ///< With which it finds the modules beside it; empty if it imports none.
    Variables variables;
    /// Under a sampler: makes sense of what that wrote.
    std::function<engine::Profile(std::string_view)> read_profile;

    bool is_confined = false;    ///< It holds code that we have edited.
    bool runs_in_place = false;  ///< In the user's working folder, not a scratch one.

    /// Its source, if it runs from a copy in its working folder.
    std::filesystem::path script;

    bool has_test_code = false;  ///< Which its wrapper will skip if given `--skip-tests`.
    std::vector<Note> notes;     ///< What it took to build it that a judge may not allow.

    std::string headers_hash;  ///< Of C or C++ that is cached: of the source with all it includes.
    Command compiler_flags;    ///< With which C or C++ was built.
    std::string compiler_log;  ///< Java's warnings.

    /// Of a worker for edited copies: it ends a run that is out of patience by itself.
    bool keeps_time = false;

    bool times_only_the_call = false;  ///< As in `engine::Program`.

    int worker_processes = 1;    ///< Between cases. Any more were left behind by the solution.
    double startup_seconds = 0;  ///< Measured, and not charged to a case.
    int runtime_megabytes = 0;   ///< Likewise; 0 if it was not measured.
    std::vector<engine::Need> needs;
    int own_megabytes = 0;  ///< What our instruments take, beyond the language's runtime.
};

}  // namespace puzzlelab::host
