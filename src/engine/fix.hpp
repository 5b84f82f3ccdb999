// Looks for a one-line change with which a solution passes. Nothing is guessed: edits are run, and
// nearly all die at once, on the counterexample or on a case that killed another.
#pragma once

#include <memory>
#include <span>

#include "editing/edits.hpp"
#include "engine/check.hpp"

namespace puzzlelab::engine {

/// Makes edited copies of one solution ready to run.
class Workbench {
public:
    virtual ~Workbench() = default;

    /// A runner for each, which is null if it does not compile. They last until the next call.
    virtual std::vector<std::unique_ptr<Runner>> build(std::span<const editing::Edit> edits) = 0;

    /// As if the user had saved this source and checked it in each of these ways, up to the first
    /// that it fails.
    virtual Report check(const std::string& source, std::span<const Options> checks) = 0;

    /// The time for trying the edits of sixty lines.
    [[nodiscard]] virtual Seconds allowance() const = 0;
};

/// For `Workbench::check`: the first check that it fails, or the last. Shows no progress.
Report check_each(const Subject& subject, Machine machine, std::span<const Options> checks);

/// With the leniency that the report says it needed. Test code is always skipped: it could spoil a
/// right edit, or be edited to hide the bug.
Subject as_in(const Report& report, Subject subject);

/// For a report with a counterexample.
FixSearch find_fix(const Subject& subject, const Report& report, Workbench& bench,
                   const Machine& machine);

/// Adds what edits show: the lines that probes find, and a fix if one is wanted.
void experiment(const Subject& subject, Workbench& bench, const Machine& machine, bool wants_fix,
                Report& report);

}  // namespace puzzlelab::engine
