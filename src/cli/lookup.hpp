// From the user's words to a problem and its input.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "core/problem.hpp"

namespace puzzlelab::cli {

/// By id or alias. Throws UserError with a suggestion.
Problem find_problem(const std::string& name);

/// A file, standard input ("-"), or text from the command line.
struct InputSource {
    std::string file = "-";
    std::optional<std::string> text;
};

/// Hands the input to `use`. If that throws InputError, adds the file's name, and the problem that
/// the input would suit.
void with_input(const Problem& problem, const InputSource& source, Language language,
                const std::function<void(std::string_view)>& use);

}  // namespace puzzlelab::cli
