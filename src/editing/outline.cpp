#include "editing/outline.hpp"

#include <algorithm>
#include <optional>

namespace puzzlelab::editing {
namespace {

std::optional<Block> python_block(const Code& code, int first) {
    if (!code[first].is("def for while")) return std::nullopt;
    const bool is_function = code[first].is("def");
    const Block::Kind kind = is_function             ? Block::function
                             : code[first].is("for") ? Block::loop_over_items
                                                     : Block::loop;
    if (code[first - 1].line == code[first].line)
        return Block{kind, first, first, first};  // A comprehension.
    int colon = first;
    while (colon < code.size() && !code[colon].is(":")) colon = code.past_brackets(colon) + 1;
    int last = end_of_line(code, first);
    while (last + 1 < code.size() && code.lead(last + 1).size() > code.lead(first).size())
        last = end_of_line(code, last + 1);
    return Block{kind, first + (is_function ? 1 : 0), colon + 1, last};
}

int end_of_statement(const Code& code, int first) {
    while (code[first].is("for while if") && code[first + 1].is("("))
        first = code.past_brackets(first + 1) + 1;
    if (first >= code.size()) return code.size() - 1;
    if (code[first].is("{")) return code.past_brackets(first);
    int last = end_of_line(code, first);
    const bool needs_semicolon = code.language() != "javascript" && code.language() != "kotlin";
    while (needs_semicolon && last + 1 < code.size() && !code[last].is("; }"))
        last = end_of_line(code, last + 1);
    return last;
}

std::optional<Block> braced_loop(const Code& code, int head) {
    const bool calls_back =
        code[head].is("forEach map filter reduce some every") && code[head - 1].is(".");
    if (calls_back && code.partner(head + 1) > head)
        return Block{Block::loop_over_items, head, head + 1, code.partner(head + 1)};
    if (code[head].is("do") && code.partner(head + 1) > head)
        return Block{Block::loop, head, head + 1,
                     std::min(code.past_brackets(code.partner(head + 1) + 2), code.size() - 1)};
    if (!code[head].is("for while repeat") || code.partner(head + 1) < head) return std::nullopt;
    const int body = code.partner(head + 1) + 1;
    const bool may_not_end =
        code[head].is("while") || code.text(head, body - 1).find(';') != std::string_view::npos;
    return Block{may_not_end ? Block::loop : Block::loop_over_items, head, body,
                 end_of_statement(code, body)};
}

/// The bracket before its parameters, in `name(`, `name = (` or `name = function (`.
int opening_after(const Code& code, int name) {
    int open = name + 1;
    while (code[open].is("= function async")) ++open;
    return code[open].is("(") && code.partner(open) > open ? open : -1;
}

std::optional<Block> braced_function(const Code& code, int name) {
    const int open = opening_after(code, name);
    if (open < 0 || code[name].kind != Token::word || code[name - 1].is("new .") ||
        code[name].is("if switch catch when try synchronized function return"))
        return std::nullopt;
    int body = code.partner(open) + 1;
    if (code[body].is("=>") || code[name - 1].is("fun")) {
        while (body < code.size() && !code[body].is("{ => =")) ++body;
        body += code[body].is("{") ? 0 : 1;
        return Block{Block::function, name, body, end_of_statement(code, body)};
    }
    if (code[body].is("throws const")) {
        while (code[body].kind == Token::word || code[body].is(", .")) ++body;
    }
    if (!code[body].is("{") || code.partner(body) < 0) return std::nullopt;
    return Block{Block::function, name, body, code.partner(body)};
}

Parameter parameter_in(const Code& code, int first, int end) {
    int start = first;
    while (code[start].is("* ...")) ++start;
    int equals = start;
    while (equals < end && !code[equals].is("=")) equals = code.past_brackets(equals) + 1;
    int last = std::min(equals, end) - 1;
    while (code[last].is("]") && code.partner(last) > first) last = code.partner(last) - 1;
    const bool is_name_first = code.language() == "python" || code.language() == "javascript" ||
                               code.language() == "kotlin";
    return {first, is_name_first ? start : last,
            start > first  ? Parameter::takes_the_rest
            : equals < end ? Parameter::has_default
                           : Parameter::required};
}

}  // namespace

int end_of_line(const Code& code, int first) {
    int last = code.past_brackets(first);
    while (!code[last].is(";") && last + 1 < code.size() &&
           (code[last + 1].line == code[last].line || code[last].is("\\")))
        last = code.past_brackets(last + 1);
    return last;
}

std::vector<Block> blocks_of(const Code& code) {
    std::vector<Block> blocks;
    const bool is_python = code.language() == "python";
    for (int i = 0; i < code.size(); ++i) {
        std::optional<Block> block = is_python ? python_block(code, i) : braced_loop(code, i);
        if (!block && !is_python) block = braced_function(code, i);
        if (!block) continue;
        block->line = code[block->head].line;
        block->last_line = code[block->last].line;
        blocks.push_back(*block);
    }
    return blocks;
}

std::vector<Parameter> parameters_of(const Code& code, const Block& function) {
    std::vector<Parameter> parameters;
    const int open = opening_after(code, function.head);
    int angles = 0;
    for (int first = open + 1, i = first; open >= 0 && i <= code.partner(open);
         i = code.past_brackets(i) + 1) {
        angles += code[i].is("<")      ? 1
                  : code[i].is("> >>") ? -static_cast<int>(code[i].text.size())
                                       : 0;
        if (i < code.partner(open) && (angles > 0 || !code[i].is(","))) continue;
        const bool is_python_marker = i == first + 1 && code[first].is("* /");
        if (i > first && !is_python_marker) parameters.push_back(parameter_in(code, first, i));
        first = i + 1;
    }
    return parameters;
}

std::vector<Block> solutions_in(const Code& code) {
    std::vector<Block> blocks = blocks_of(code);
    std::erase_if(blocks, [&](const Block& each) { return !code[each.head].is("solution"); });
    return blocks;
}

}  // namespace puzzlelab::editing
