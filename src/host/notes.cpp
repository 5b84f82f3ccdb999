#include "host/notes.hpp"

#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cctype>
#include <charconv>

#include "core/error.hpp"
#include "host/block.hpp"

namespace puzzlelab::host {
namespace {

/// Empty for a language that we lack.
std::string extension_for(std::string tag) {
    for (char& letter : tag) letter = static_cast<char>(std::tolower(letter & 0xFF));
    const std::map<std::string, std::string_view> tags{
        {".py", "python python3 py pypy pypy3 ipython"},
        {".js", "javascript js node nodejs jsx"},
        {".cpp", "cpp c++ cc cxx c++11 c++14 c++17 c++20"},
        {".c", "c"},
        {".java", "java"},
        {".kt", "kotlin kt"}};
    for (const auto& [extension, spellings] : tags) {
        if (editing::Token{.text = tag}.is(spellings)) return extension;
    }
    return "";
}

/// As CommonMark has them, but at any indent, as in a list.
std::vector<Block> fenced_blocks(std::string_view text) {
    std::vector<Block> blocks;
    std::string fence;
    std::size_t margin = 0;
    int number = 0;
    for (const std::string_view line : lines_of(text)) {
        ++number;
        const std::size_t indent = std::min(line.find_first_not_of(" \t"), line.size());
        const std::string rest = trimmed(std::string(line.substr(indent)));
        const std::size_t run = std::min(rest.find_first_not_of(rest.substr(0, 1)), rest.size());
        if (!fence.empty() && rest.starts_with(fence) && run == rest.size()) {
            fence.clear();
        } else if (!fence.empty()) {
            blocks.back().code.append(line.substr(std::min(indent, margin))).append("\n");
        } else if ((rest.starts_with("```") && rest.find('`', run) == std::string::npos) ||
                   rest.starts_with("~~~")) {
            fence = rest.substr(0, run);
            margin = indent;
            const std::string info =
                rest.substr(std::min(rest.find_first_not_of(" {.", run), rest.size()));
            blocks.push_back(
                {number + 1, extension_for(info.substr(0, info.find_first_of(" :=,{}")))});
        }
    }
    return blocks;
}

/// IPython's own lines, such as `%%time`, are left blank.
std::string code_of_cell(const nlohmann::json& source) {
    const std::string text =
        source.is_array() ? fmt::format("{}", fmt::join(source.get<std::vector<std::string>>(), ""))
                          : source.get<std::string>();
    std::string code;
    for (const std::string_view line : lines_of(text))
        code.append(line.starts_with('%') || line.starts_with('!') ? "" : line).append("\n");
    return code;
}

std::vector<Block> code_cells(std::string_view text) {
    using nlohmann::json;
    std::vector<Block> cells;
    try {
        const json notebook = json::parse(text);
        const std::string extension = extension_for(
            notebook.value("/metadata/kernelspec/language"_json_pointer, std::string("python")));
        int number = 0;
        for (const json& cell : notebook.at("cells")) {
            ++number;
            if (cell.at("cell_type") != "code") continue;
            const json outputs = cell.value("outputs", json::array());
            const auto is_error = [](const json& output) {
                return output.at("output_type") == "error";
            };
            cells.push_back({number, extension, code_of_cell(cell.at("source")),
                             std::any_of(outputs.begin(), outputs.end(), is_error)});
        }
    } catch (const json::exception& error) {
        throw UserError(say("it is no notebook that Jupyter 4 or later would open: {}",
                            "Jupyter 4 이상에서 열 수 있는 노트북이 아닙니다: {}",
                            printable_line(error.what(), 200)));
    }
    return cells;
}

/// Drops those with no code, and returns the last whole solution, since that is where people end
/// up.
const Block* last_solution(std::vector<Block>& blocks, bool wants_function) {
    std::erase_if(blocks, [](const Block& block) {
        return block.extension.empty() || block.tokens().size() == 0;
    });
    const auto found = std::find_if(blocks.rbegin(), blocks.rend(), [&](const Block& block) {
        return block.is_whole(wants_function);
    });
    return found == blocks.rend() ? nullptr : &*found;
}

}  // namespace

std::optional<Excerpt> code_in_markdown(std::string_view text, bool wants_function) {
    std::vector<Block> blocks = fenced_blocks(text);
    const Block* const whole = last_solution(blocks, wants_function);
    if (whole == nullptr) return std::nullopt;
    Excerpt excerpt{std::string(whole->place - 1, '\n') + whole->code, whole->extension};
    if (blocks.size() > 1) {
        excerpt.note = {
            "block",
            say("Of its {} blocks of code, the last whole solution was checked: block {}, from line {}.",
                "코드 블록 {}개 가운데 마지막 풀이인 {}번째 블록({}행부터)을 검사했습니다.",
                blocks.size(), whole - blocks.data() + 1, whole->place)};
    }
    return excerpt;
}

std::optional<Excerpt> code_in_notebook(std::string_view text, bool wants_function) {
    std::vector<Block> cells = code_cells(text);
    const Block* const chosen = last_solution(cells, wants_function);
    // A program may be spread over all its cells.
    if (chosen == nullptr && (wants_function || std::ranges::none_of(cells, &Block::reads)))
        return std::nullopt;
    Excerpt excerpt{.extension = cells.front().extension};
    std::vector<int> numbers;
    for (const Block& cell : cells) {
        if (chosen != nullptr && &cell != chosen && !cell.supports(*chosen, wants_function))
            continue;
        excerpt.cells.push_back({cell.place, 1 + static_cast<int>(lines_of(excerpt.code).size())});
        excerpt.code += cell.code;
        numbers.push_back(cell.place);
    }
    if (cells.size() > 1) {
        excerpt.note = {"block",
                        say("Counting every cell from the top, these were run, in order: {}.",
                            "맨 위부터 모든 셀을 세었을 때 {}번 셀을 차례로 실행했습니다.",
                            fmt::format("{}", fmt::join(numbers, ", ")))};
        if (chosen != nullptr)
            excerpt.note->text +=
                say(" The solution is in cell {}.", " 풀이는 {}번 셀에 있습니다.", chosen->place);
    }
    return excerpt;
}

std::string in_cells(const std::string& log, const std::string& file,
                     const std::vector<engine::Cell>& cells) {
    std::string text = log;
    for (const std::string& lead : {file + "\", line ", file + ":"}) {
        for (std::size_t at = 0; !cells.empty() && (at = text.find(lead, at)) != std::string::npos;
             at += lead.size()) {
            const char* const digits = text.data() + at + lead.size();
            int line = 0;
            const char* const end = std::from_chars(digits, text.data() + text.size(), line).ptr;
            const engine::Place place = engine::place_of(line, cells);
            if (!place.cell) continue;
            text.replace(at + lead.size(), end - digits, std::to_string(place.line));
            text.insert(at + file.size(), fmt::format(" cell {}", *place.cell));
        }
    }
    return text;
}

}  // namespace puzzlelab::host
