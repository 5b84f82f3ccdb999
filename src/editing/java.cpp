#include "editing/java.hpp"

#include <map>

#include "editing/outline.hpp"

namespace puzzlelab::editing {

std::string in_package(std::string source, const std::string& package) {
    const Code code(source, "java");
    int end = 0;
    while (code[0].is("package") && end + 1 < code.size() && !code[end].is(";")) ++end;
    if (end > 0) source.erase(code.start(0), code.end(end) - code.start(0));
    return "package " + package + "; " + source;
}

std::string stoppable_java(const std::string& source) {
    const std::string step = "if(--puzzlelab.Page.steps<0&&puzzlelab.Page.look());";
    const Code code(source, "java");
    std::map<int, std::string> replacements;  // By token.
    for (const Block& block : blocks_of(code)) {
        const int body = block.body;
        const bool is_loop = code[block.head].is("for while do");
        if (code[body].is("{")) {
            // A constructor must start with its call of another, and a record has no statements.
            const bool is_taken = (code[body + 1].is("this super") && code[body + 2].is("(")) ||
                                  code[block.head - 1].is("record");
            const bool is_method = block.kind == Block::function &&
                                   !code[block.head - 1].is("{ ,");  // Not of an enum.
            if (is_loop || (is_method && !is_taken)) replacements[body] = "{" + step;
        } else if (is_loop && !code[body].is(";")) {
            replacements[body] = step + "else " + std::string(code[body].text);
        }
    }
    // The file may be called anything.
    for (int i = 0; i < code.size(); i = code.past_brackets(i) + 1) {
        if (code[i].is("public")) replacements[i] = "";
    }
    for (int i = 0; i < code.size(); ++i) {
        if (!code[i].is("System") || !code[i + 2].is("exit") || code[i - 1].is(".")) continue;
        std::string& text = replacements.emplace(i, "System").first->second;
        text.replace(text.rfind("System"), std::string::npos, "puzzlelab.Page");
    }
    return code.respelled([&](int index) {
        return replacements.contains(index) ? replacements[index] : std::string(code[index].text);
    });
}

}  // namespace puzzlelab::editing
