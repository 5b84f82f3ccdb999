// Makes a Problem of the user's own programs and files, for the same engine as the built-in ones.
#pragma once

#include "engine/helper.hpp"

namespace puzzlelab::engine {

/// Where the judge's limits are not known, ours must be no tighter.
inline constexpr Limits lax_limits{10, 2048};

/// An input that needs no seed: a file, or what a program prints.
struct FixedInput {
    std::string name;
    std::string text;
    std::optional<Helper> program;
    std::string answer_name;  ///< Empty if it has no answer.
    std::string answer;
};

struct OwnParts {
    Helper reference;
    std::optional<Helper> validator;
    std::optional<Helper> checker;
    std::vector<Helper> generators;
    std::vector<FixedInput> fixed;
    std::shared_ptr<void> owner;  ///< Of the runners.
    std::uint64_t seed = 1;
    std::optional<std::string> asked;  ///< An input that the user gave, to try the parts on too.
};

/// Fills in all that runs, after trying each part.
/// Throws UserError, which blames a part.
Problem own_problem(Problem described, OwnParts parts, const Machine& machine);

}  // namespace puzzlelab::engine
