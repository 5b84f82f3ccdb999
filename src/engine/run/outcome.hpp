// What one run of a solution came to.
#pragma once

#include <string>
#include <string_view>

#include "core/error.hpp"
#include "core/problem.hpp"
#include "engine/run/runtime.hpp"
#include "engine/runner.hpp"

namespace puzzlelab::engine {

enum class Verdict {
    pass,
    wrong_answer,
    crash,
    timeout,
    memory,
    output_limit,
    compile_error,
    not_checked
};

/// A wrong answer or a crash, which no limit of ours or load on the machine can cause.
inline bool is_a_bug(Verdict verdict) {
    return verdict == Verdict::wrong_answer || verdict == Verdict::crash;
}

/// As in JSON.
std::string_view id_of(Verdict verdict);

/// A verdict and a remark, or `pass` for a run that ended normally.
std::pair<Verdict, Text> judge_ending(const Evidence& evidence, const Limits& limits,
                                      bool calls_function, const Crash& crash);

/// Throws MachineError if the run was starved, and so shows nothing.
void require_resources(const Ending& ending);

struct Outcome {
    /// What is wrong with an answer, beyond its value.
    enum Flaw { none, missing, wrong_type, spacing, among_other_output };

    Verdict verdict = Verdict::pass;
    Ending ending;
    std::string answer;
    Flaw flaw = none;
    std::optional<Note> warning;  ///< Of the jury, on a right answer.
    std::optional<Note> doubt;    ///< Of the jury, on what is right.
    Text remark;                  ///< How it ended, where the verdict alone does not say.
    std::string prints;           ///< Whatever it wrote that is not the answer.
    Crash crash;
    Seconds cpu{};
    Seconds startup{};
    Profile profile;
    std::size_t peak_bytes = 0;
    int excess = 0;  ///< 1 if a wrong answer is too high or true, -1 if too low or false.
    bool only_status_is_wrong = false;

    /// Whether two failures, on different inputs, look like the same bug.
    [[nodiscard]] bool is_like(const Outcome& other) const;
};

}  // namespace puzzlelab::engine
