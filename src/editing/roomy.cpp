#include "editing/roomy.hpp"

#include <map>

#include "editing/insertions.hpp"
#include "editing/outline.hpp"

namespace puzzlelab::editing {
namespace {

/// As in `name = [&](int node) { ... }`.
std::optional<Block> lambda_named_at(const Code& code, int name) {
    if (!code[name + 1].is("=") || !code[name + 2].is("[")) return std::nullopt;
    int body = name + 2;
    while (body < code.size() && !code[body].is("{ ;")) body = code.past_brackets(body) + 1;
    return Block{Block::function, name, body, code.past_brackets(body)};
}

std::vector<Block> functions_in(const Code& code) {
    std::vector<Block> functions = blocks_of(code);
    std::erase_if(functions, [](const Block& each) { return each.kind != Block::function; });
    for (int i = 0; i < code.size(); ++i) {
        if (const auto lambda = lambda_named_at(code, i)) functions.push_back(*lambda);
    }
    return functions;
}

}  // namespace

std::optional<std::string> roomy_cpp(const Code& code) {
    std::map<std::size_t, std::string> insertions;
    for (const Block& function : functions_in(code)) {
        for (int i = function.body; i < function.last; ++i) {
            if (code[i].text != code[function.head].text || !code[i + 1].is("(") ||
                code[i - 1].is(". -> ::"))
                continue;
            insertions[code.start(i)] += "puzzlelab_room::call([&]()->decltype(auto){return ";
            insertions[code.end(code.past_brackets(i + 1))] += ";})";
        }
    }
    if (insertions.empty()) return std::nullopt;
    return "#include <puzzlelab/room.h>\n#line 1\n" + with_insertions(code.source(), insertions);
}

}  // namespace puzzlelab::editing
