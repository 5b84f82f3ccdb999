// The facts about each language that solutions come in, wherever they are run.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace puzzlelab {

using Version = std::vector<int>;

struct CodeLanguage {
    enum Family { c_family, python, jvm, javascript, shell };

    std::string id;  ///< As in JSON.
    Family family;
    std::vector<std::string> extensions;
    std::vector<std::string> tags;  ///< What a block of code or a notebook calls it.

    std::vector<std::string> programs;  ///< What must be on PATH.
    std::string install;                ///< The command that gets them.
    std::string runtime;                ///< The name of the last, which is asked for its version.
    std::string version_flag;
    Version least_version;  ///< That our wrappers run on.

    /// A small case's cost in a new process, and in a worker. Fixed, so that shrinking does the
    /// same work on any machine.
    int start_ms;
    int warm_ms = 1;

    int spare_megabytes;  ///< For its runtime, in a worker or where that cannot be measured.

    bool can_be_edited = true;    ///< For --fix, and for the experiments that find a faulty line.
    bool has_sanitizers = false;  ///< ASan and UBSan.
    bool warms_up = false;        ///< Its runtime compiles for so long that n² can look like n.
    std::string wide_integer = "long long";  ///< Empty if its integers cannot overflow.

    /// What a run in a new process may take beyond the solution's own work, on a busy machine.
    [[nodiscard]] double overhead_seconds() const { return 0.002 * start_ms; }
};

/// Those that have source files.
std::span<const CodeLanguage> code_languages();

/// By its id. Anything else is a shell command, whose language we do not know.
const CodeLanguage& code_language(std::string_view id);

/// Both ignore case, and give null for a language that we lack.
const CodeLanguage* language_with_extension(std::string_view extension);
const CodeLanguage* language_with_tag(std::string_view tag);

}  // namespace puzzlelab
