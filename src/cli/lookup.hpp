// From the user's words to a problem.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "host/os/scratch_space.hpp"
#include "host/problem/load.hpp"

namespace puzzlelab::cli {

struct ProblemCall {
    std::string name;  ///< Empty where the flags define it, or the solutions' paths.
    std::optional<std::string> problems;
    std::optional<std::string> against;
    std::optional<std::string> generator;
    std::optional<std::string> validator;
    std::optional<std::string> checker;
    bool function = false;

    [[nodiscard]] bool is_given() const {
        return !name.empty() || against || generator || validator || checker || function;
    }

    /// Where to look for a problem's folder, or empty.
    [[nodiscard]] std::string root() const;

    /// The flags that were given, as words.
    [[nodiscard]] std::vector<std::string> flags() const;
};

/// A problem that has been found. Nothing of the user's runs before it is opened.
class Choice {
public:
    /// Throws UserError, with a suggestion.
    explicit Choice(const ProblemCall& call, const host::ScratchSpace* shared = nullptr);

    [[nodiscard]] bool is_own() const { return files_.has_value(); }

    const Problem& open(const host::ProblemUse& use, std::optional<int> jobs, Language language);

    /// Once it has been opened. Null if it has none.
    [[nodiscard]] const engine::Source* checker() const { return checker_ ? &*checker_ : nullptr; }

    /// Made when it is first needed.
    const host::ScratchSpace& scratch();

private:
    std::optional<host::ProblemFiles> files_;
    std::optional<engine::Source> checker_;
    const host::ScratchSpace* shared_scratch_;
    std::optional<host::ScratchSpace> scratch_;
    Problem problem_;  // After the scratch space, in which its programs run.
};

}  // namespace puzzlelab::cli
