#include "editing/bundle.hpp"

#include <fmt/format.h>

#include <charconv>

#include "editing/insertions.hpp"

namespace puzzlelab::editing {
namespace {

constexpr std::string_view file_of_edit = "puzzlelab-edit-";

}  // namespace

Bundle::Bundle(const Code& code) : code_(code) {
    for (int i = 1; i < code.size(); ++i) {
        if (!code[i].is("{") || code.partner(i) < 0 || !code[i - 1].is(") else do try const"))
            continue;
        // The labels of a switch cannot stand twice.
        if (!code[i - 1].is(")") || !code[code.partner(i - 1) - 1].is("switch"))
            blocks_.push_back(i);
    }
}

int Bundle::block_around(const Edit& edit) const {
    int innermost = -1;
    for (const int block : blocks_) {
        if (code_.end(block) <= edit.start && edit.end <= code_.start(code_.partner(block)))
            innermost = block;
    }
    return innermost;
}

std::string Bundle::source_with(const std::map<int, Edit>& edits) const {
    std::map<int, std::string> copies;
    for (auto [number, edit] : edits) {
        const int block = block_around(edit);
        const std::size_t start = code_.start(block);
        const std::string_view text =
            code_.source().substr(start, code_.end(code_.partner(block)) - start);
        edit.start -= start;
        edit.end -= start;
        copies[block] += fmt::format("\n#line 1 \"{}{}\"\nif (puzzlelab_edit == {}) {} else",
                                     file_of_edit, number, number, edit.applied_to(text));
    }

    std::map<std::size_t, std::string> insertions;
    for (const auto& [block, text] : copies) {
        insertions[code_.end(block)] += text + "\n#line 1 \"original\"\n{";
        insertions[code_.start(code_.partner(block))] += "}";
    }
    return "extern int puzzlelab_edit;\n" + with_insertions(code_.source(), insertions);
}

std::vector<int> Bundle::build(std::map<int, Edit> edits, const Compile& compile) const {
    // It can take many rounds, since C names an undeclared variable only once in a function.
    while (const auto log = compile(source_with(edits))) {
        const std::size_t before = edits.size();
        for (std::size_t at = 0; (at = log->find(file_of_edit, at)) != std::string::npos;) {
            at += file_of_edit.size();
            int number = -1;
            std::from_chars(log->data() + at, log->data() + log->size(), number);
            edits.erase(number);
        }
        if (edits.size() == before) return {};
    }
    std::vector<int> numbers;
    numbers.reserve(edits.size());
    for (const auto& [number, edit] : edits) numbers.push_back(number);
    return numbers;
}

}  // namespace puzzlelab::editing
