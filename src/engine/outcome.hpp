// What one run of a solution came to.
#pragma once

#include <string>
#include <string_view>

#include "core/error.hpp"
#include "core/problem.hpp"
#include "engine/runner.hpp"
#include "engine/runtime.hpp"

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

class Starved : public MachineError {
public:
    using MachineError::MachineError;
};

/// Throws Starved.
[[noreturn]] void too_busy_to_tell();

struct Outcome {
    Verdict verdict = Verdict::pass;
    std::string answer;
    Text remark;             ///< How it ended, where the verdict alone does not say.
    std::string prints;      ///< Whatever it wrote that is not the answer.
    bool malformed = false;  ///< The answer is missing, of the wrong type, or among other output.
    Crash crash;
    int excess = 0;  ///< 1 if a wrong answer is too high or true, -1 if too low or false.
    bool only_status_is_wrong = false;
    bool starved = false;  ///< The verdict may be the machine's fault.

    /// Whether two failures, on different inputs, look like the same bug.
    [[nodiscard]] bool is_like(const Outcome& other) const;
};

}  // namespace puzzlelab::engine
