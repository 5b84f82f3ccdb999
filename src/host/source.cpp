#include "host/source.hpp"

#include <iconv.h>

#include <algorithm>

#include "host/input_file.hpp"
#include "host/notes.hpp"

namespace puzzlelab::host {
namespace {

std::string decoded(const std::string& path, std::string bytes, const std::string& encoding) {
    iconv_t converter = iconv_open("UTF-8", encoding.c_str());
    if (reinterpret_cast<std::intptr_t>(converter) == -1) {
        throw UserError(say("'{}' is no encoding that this machine knows. 'iconv -l' lists them.",
                            "'{}' 인코딩을 알 수 없습니다. 목록은 'iconv -l'로 볼 수 있습니다.",
                            printable_line(encoding)));
    }
    std::string text(4 * bytes.size(), '\0');
    char* from = bytes.data();
    char* to = text.data();
    std::size_t from_left = bytes.size();
    std::size_t to_left = text.size();
    iconv(converter, &from, &from_left, &to, &to_left);
    iconv_close(converter);
    text.resize(text.size() - to_left);
    if (from_left == 0) return text;
    throw UserError(say("{}: line {} is not in {}", "{}: {}행이 {} 인코딩에 맞지 않습니다",
                        printable_line(path), std::ranges::count(text, '\n') + 1,
                        printable_line(encoding)));
}

bool is_note(const std::filesystem::path& path) {
    const std::string extension = extension_of(path);
    return extension == ".md" || extension == ".markdown" || extension == ".ipynb";
}

std::optional<Excerpt> code_in(const std::string& path, std::string_view text,
                               bool wants_function) {
    return (extension_of(path) == ".ipynb" ? code_in_notebook : code_in_markdown)(text,
                                                                                  wants_function);
}

void take_excerpt(Source& source, bool wants_function) {
    std::optional<Excerpt> excerpt = code_in(source.name, source.text, wants_function);
    if (!excerpt) {
        throw UserError(say(
            "{} has no {} in a language that we run. A block of code must name its language, as in ```python.",
            "{}: 실행할 수 있는 언어로 쓴 {} 찾지 못했습니다. 코드 블록에는 ```python처럼 언어를 적어야 합니다.",
            printable_line(source.name),
            wants_function ? say("solution()", "solution() 함수를")
                           : say("whole program", "프로그램을")));
    }
    source.text = std::move(excerpt->code);
    source.file += excerpt->extension;
    source.cells = std::move(excerpt->cells);
    source.note = std::move(excerpt->note);
}

}  // namespace

bool holds_code(const std::filesystem::path& path) {
    std::error_code absent;
    if (std::filesystem::file_size(path, absent) == 0) return false;
    if (!is_note(path))
        return has_toolchain(path) || mentions(" .swift .go .rs .cs .rb .ts .scala .php .sql ",
                                               {" " + extension_of(path) + " "});
    try {
        const InputFile file(path);
        const std::string text = to_utf8(file.bytes());
        return code_in(path, text, true) || code_in(path, text, false);
    } catch (const UserError&) {
        return true;  // Checking it will say what is wrong.
    }
}

bool can_load(const std::filesystem::path& path) {
    return has_toolchain(path) || is_note(path);
}

Source load_source(const std::string& path, bool wants_function,
                   const std::optional<std::string>& encoding) {
    const InputFile file(path);
    Source source{.name = path,
                  .text = encoding ? decoded(path, std::string(file.bytes()), *encoding)
                                   : to_utf8(file.bytes()),
                  .file = std::filesystem::path(to_utf8(path)).filename()};
    source.was_utf8 =
        encoding || (source.text == file.bytes() && source.text.find('\0') == std::string::npos);
    const std::string_view byte_order_mark = "\uFEFF";
    if (source.text.starts_with(byte_order_mark)) source.text.erase(0, byte_order_mark.size());
    if (is_note(path)) take_excerpt(source, wants_function);
    source.toolchain = &toolchain_for(is_note(path) ? source.file : path, wants_function);
    return source;
}

Source shell_source(const std::string& command) {
    return {.name = command, .text = command, .toolchain = &shell_toolchain(), .file = "command"};
}

}  // namespace puzzlelab::host
