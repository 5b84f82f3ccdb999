#pragma once

#include "engine/outcome.hpp"

namespace puzzlelab::engine {

enum class Part { reference, generator, fixed_input, validator, checker };

Text title_of(Part part, std::string_view file);

/// One of the programs that make up a problem of the user's own. When it fails, it gets the blame.
struct Helper {
    Text title;  ///< Such as "the reference a.py".
    Limits limits;
    Runtime runtime;
    Runner* runner;
    Runner* without_leniency = nullptr;  ///< If `runner` has any.
    bool calls_function = false;
    bool records_draws = false;      ///< It takes a plan on stdin, and returns its draws.
    bool mentions_solution = false;  ///< Its source looks like a function's.

    Care quick = Care::warm;  ///< `fresh` once a worker has proved unfit for it.

    /// A quick run, or if that fails a final one, which alone can be believed.
    [[nodiscard]] Evidence run(const Request& request) const;

    /// Throws unless it ended normally. `occasion` is such as "with seed 7".
    void require_success(const Evidence& evidence, const Text& occasion) const;

    /// Throws UserError.
    [[noreturn]] void blame(const Text& fault, std::string_view log = {}) const;

    /// What it printed, or what its function returned.
    [[nodiscard]] std::string answer_in(const Evidence& evidence) const;
};

/// "on this input:", and enough of it to know it by.
Text on_input(const std::string& input);

}  // namespace puzzlelab::engine
