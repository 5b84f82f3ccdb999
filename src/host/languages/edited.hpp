// Builds many edited copies of a solution at once, each language in its own cheapest way.
#pragma once

#include <span>

#include "editing/edits.hpp"
#include "host/workshop.hpp"

namespace puzzlelab::host {

/// A worker whose requests start with the number of an edit, and the milliseconds that it may take.
struct EditedBuild {
    Program program;
    std::vector<int> edits;     ///< Those that it can run.
    bool reads_source = false;  ///< It finds each edited source in the file `edited`.
};

struct EditedOrder {
    const Workshop& workshop;
    const Program& program;  ///< The solution itself.
    std::span<const editing::Edit> edits;
    const engine::Machine& machine;
};

std::vector<EditedBuild> build_edited_script(const EditedOrder& order);
std::vector<EditedBuild> build_edited_java(const EditedOrder& order);
std::vector<EditedBuild> build_edited_native(const EditedOrder& order);

}  // namespace puzzlelab::host
