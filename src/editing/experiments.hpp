// Edits that ask a question of a line: what changes in a run shows whether it is at fault.
#pragma once

#include "editing/edits.hpp"
#include "editing/outline.hpp"

namespace puzzlelab::editing {

/// Each drops a line that is just a print.
std::vector<Edit> silencing_edits(const Code& code);

/// Each gives a grid rows of its own, in place of `[[0] * m] * n` or `fill([])`.
std::vector<Edit> unsharing_edits(const Code& code);

/// In Java, each makes one `int` variable, or one product, a `long`. Some span several lines.
std::vector<Edit> widening_edits(const Code& code);

/// Makes a function write "@" and its arguments to standard error, on a line for each call.
Edit logging_edit(const Code& code, const Block& function);

}  // namespace puzzlelab::editing
