// What one run of a solution came to.
#pragma once

#include <string>
#include <string_view>

#include "core/text.hpp"

namespace puzzlelab::engine {

enum class Verdict { pass, wrong_answer, crash, timeout, memory, output_limit, compile_error };

/// As in JSON.
std::string_view id_of(Verdict verdict);

struct Outcome {
    Verdict verdict = Verdict::pass;
    std::string answer;
    Text remark;             ///< How it ended, where the verdict alone does not say.
    std::string prints;      ///< Whatever it wrote that is not the answer.
    bool malformed = false;  ///< The answer is missing, of the wrong type, or among other output.
};

}  // namespace puzzlelab::engine
