#include "editing/experiments.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>

namespace puzzlelab::editing {
namespace {

/// The last token of the product that starts here, or -1 if it does not end its line.
int end_of_product(const Code& code, int first) {
    int last = first - 1;
    while (code[last + 1].line == code[first].line) {
        const Token next = code[++last];
        if (next.is("(") && code.partner(last) > 0) {
            last = code.partner(last);
        } else if (next.kind == Token::symbol ? !next.is("* .") : next.is("if for or and")) {
            return -1;
        }
    }
    return last;
}

std::string statement_that_logs(const std::string& language,
                                const std::vector<std::string_view>& names) {
    if (language == "python")
        return fmt::format("__import__('os').write(2, b'@%d\\n' % hash(repr([{}])))",
                           fmt::join(names, ", "));
    if (language == "javascript")
        return fmt::format("require('fs').writeSync(2, '@' + [{}].join().slice(-99) + '\\n');",
                           fmt::join(names, ", "));
    if (language == "java" || language == "kotlin")
        return fmt::format(R"(System.err.println("@" + {});)", fmt::join(names, R"( + " " + )"));
    std::string format;
    for (std::size_t i = 0; i < names.size(); ++i) format += " %lld";
    return fmt::format(R"(fprintf(stderr, "@{}\n", (long long){});)", format,
                       fmt::join(names, ", (long long)"));
}

/// The names that the statement at this `int` declares or gives a new array.
std::vector<std::string_view> names_at_int(const Code& code, int type) {
    if (code[type - 1].is("new")) return {code[type - 3].text};
    std::vector<std::string_view> names;
    bool comes_next = true;
    for (int i = type + 1; i < code.size() && !code[i].is("; ) { int");
         i = code.past_brackets(i) + 1) {
        if (comes_next && code[i].kind == Token::word) names.push_back(code[i].text);
        comes_next = code[i].is(",") || (comes_next && code[i].is("["));
    }
    return names;
}

}  // namespace

std::vector<Edit> widening_edits(const Code& code) {
    std::map<std::string_view, std::vector<int>> types_by_name;
    std::vector<Edit> edits;
    for (int i = 0; i < code.size(); ++i) {
        if (code[i].is("*") && !code[i - 1].is("."))
            edits.push_back({code[i].line, code.start(i), code.end(i), "* 1L *", 1});
        if (!code[i].is("int") || (code[i - 1].is("(") && code[i - 2].is("for"))) continue;
        for (const std::string_view name : names_at_int(code, i)) types_by_name[name].push_back(i);
    }
    for (const auto& [name, types] : types_by_name) {
        Edit edit{code[types[0]].line, code.start(types[0]), code.start(types[0]), "", 0};
        for (const int type : types) {
            edit.text.append(code.source().substr(edit.end, code.start(type) - edit.end)) += "long";
            edit.end = code.end(type);
        }
        edits.insert(edits.begin(), edit);
    }
    return edits;
}

Edit logging_edit(const Code& code, const Block& function) {
    const std::string& language = code.language();
    std::vector<std::string_view> names;
    for (const auto& [first, name, kind] : parameters_of(code, function)) {
        const bool is_object =
            language == "cpp" && code[name - 1].is("&") && !code[name - 2].is("int long");
        if (!is_object) names.push_back(code[name].text);
    }
    const std::string statement = statement_that_logs(language, names);
    const int body = std::min(function.body, code.size() - 1);
    if (language != "python") return {function.line, code.end(body), code.end(body), statement, 0};
    const std::size_t start = code.start(body);

    return {function.line, start, start, fmt::format("{}\n{}", statement, code.lead(body)), 0};
}

std::vector<Edit> silencing_edits(const Code& code) {
    std::vector<Edit> edits;
    for (int first = 0, last = 0; first < code.size(); first = ++last) {
        while (code[last + 1].line == code[first].line) ++last;
        if (!code[first].is("print printf puts cout std System console") || !code[last].is(") ;"))
            continue;
        edits.push_back({code[first].line, code.start(first), code.end(last),
                         code.language() == "python" ? "pass" : ";", 0});
    }
    return edits;
}

std::vector<Edit> unsharing_edits(const Code& code) {
    std::vector<Edit> edits;
    for (int i = 0; i < code.size(); ++i) {
        const int closing = code.partner(i);
        if (closing < i + 2 || code[closing].line != code[i].line) continue;
        const std::string_view row = code.text(i + 1, closing - 1);
        if (code.language() == "javascript" && code[i - 1].is("fill") &&
            code[i + 1].is("[ new Array"))
            edits.push_back({code[i].line, code.start(i), code.end(closing),
                             fmt::format("(0).map(() => {})", row), 1});

        const bool repeats_list = code[i - 1].is("=") && code[i].is("[") && code[i + 1].is("[") &&
                                  code[closing + 1].is("*");
        if (code.language() != "python" || !repeats_list ||
            code[code.partner(i + 1) + 1].is(", for") || code[closing + 2].line != code[i].line)
            continue;
        if (const int last = end_of_product(code, closing + 2);
            last > 0 && code[last].line == code[i].line) {
            edits.push_back(
                {code[i].line, code.start(i), code.end(last),
                 fmt::format("[{} for _ in range({})]", row, code.text(closing + 2, last)), 1});
        }
    }
    return edits;
}

}  // namespace puzzlelab::editing
