// The loops and functions of a source, by its brackets or its indentation.
#pragma once

#include "editing/tokens.hpp"

namespace puzzlelab::editing {

struct Block {
    enum Kind { function, loop, loop_over_items };

    Kind kind;
    int head;  ///< The token of its name or keyword.
    int body;  ///< Its body's first token, which may be a brace.
    int last;  ///< Its last token.
    int line;
    int last_line;

    [[nodiscard]] bool holds(int other_line) const {
        return line <= other_line && other_line <= last_line;
    }
};

/// In the order of their heads. A function without a name is none.
std::vector<Block> blocks_of(const Code& code);

/// The last token of the Python or JavaScript statement, or of the Python block's head, that goes
/// on from this one.
int end_of_line(const Code& code, int first);

struct Parameter {
    enum Kind { required, has_default, takes_the_rest };

    int first;  ///< Its first token.
    int name;   ///< The token of its name.
    Kind kind;
};

std::vector<Parameter> parameters_of(const Code& code, const Block& function);

/// The functions called `solution`. A helper may have that name too.
std::vector<Block> solutions_in(const Code& code);

}  // namespace puzzlelab::editing
