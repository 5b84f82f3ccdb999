// Takes the code out of a Markdown note or a Jupyter notebook.
#pragma once

#include "engine/check.hpp"

namespace puzzlelab::host {

struct Excerpt {
    std::string code;       ///< A note's keeps its line numbers.
    std::string extension;  ///< Of a source file in its language.
    std::vector<engine::Cell> cells;
    std::optional<Note> note;  ///< Which part it is, if there were several.
};

/// Both give nothing if there is no code in a language that `check` runs.
std::optional<Excerpt> code_in_markdown(std::string_view text, bool wants_function);

/// Throws UserError if it is no notebook.
std::optional<Excerpt> code_in_notebook(std::string_view text, bool wants_function);

/// Makes a log speak of cells and their lines, where it names a line of `file`.
std::string in_cells(const std::string& log, const std::string& file,
                     const std::vector<engine::Cell>& cells);

}  // namespace puzzlelab::host
