// Checks one solution: searches for a failure, shrinks it and names the mistake.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "engine/subject.hpp"

namespace puzzlelab::engine {

struct Options {
    std::uint64_t seed = 1;
    std::optional<std::size_t> cases;  ///< Exactly this many small cases, and no others.
    bool strict = false;
    bool only_search = false;                ///< Do not shrink a failure, or look for its cause.
    std::optional<std::string> only_input;   ///< In the plain form.
    std::optional<std::string> first_input;  ///< The last counterexample, to try before all others.
};

enum class Minimal { no, local, proven };

struct Failure {
    std::string input;
    std::string expected;
    Outcome outcome;
    Text family;  ///< Where it was found; empty for the user's own input.
    Minimal minimal = Minimal::no;
    bool unstable = false;  ///< On this input it failed in one ordinary run, and not in another.
    std::optional<std::string> passing;  ///< One small step away.
};

/// What points at a line.
struct Clue {
    enum Origin { compiler, sanitizer, experiment };

    int line;
    Text message;
    Origin origin = compiler;
};

struct Fix {
    int line;
    std::string before;
    std::string after;
};

struct FixSearch {
    std::optional<Fix> fix;
    std::size_t tried = 0;
    Text why_not;  ///< If none was tried.
};

/// A part of a notebook, whose lines count from 1.
struct Cell {
    int number;
    int first_line;  ///< In the source that the cells were joined into.
};

/// Where the user sees a line of the source.
struct Place {
    std::optional<int> cell;
    int line;
};

Place place_of(int line, const std::vector<Cell>& cells);

struct Report {
    std::string solution;  ///< The path or the command, as the user gave it.
    std::string source;
    std::vector<Cell> cells;
    std::string problem;
    Runtime runtime;
    Options options;
    Verdict verdict = Verdict::pass;
    std::size_t cases = 0;
    std::optional<Failure> counterexample;
    Text remark;  ///< On the solution as a whole, or why it was not checked.
    std::string compiler_log;
    std::vector<const Dispute*> warnings;
    std::vector<const Mistake*> mistakes;
    std::vector<Note> notes;
    std::vector<Clue> clues;
    bool can_be_fixed = false;  ///< Its language has --fix.
    std::optional<FixSearch> fix_search;

    /// Where it crashed on the counterexample, by itself or under a sanitizer.
    [[nodiscard]] std::optional<int> crash_line() const;
};

template <class Item>
std::vector<std::string> ids_of(const std::vector<const Item*>& items) {
    std::vector<std::string> ids(items.size());
    for (std::size_t i = 0; i < items.size(); ++i) ids[i] = items[i]->id;
    return ids;
}

/// The caller fills in the solution's name and source. Throws MachineError if it cannot be checked
/// here.
Report check(Subject subject, const Machine& machine, const Options& options);

}  // namespace puzzlelab::engine
