#include "host/source.hpp"

#include <iconv.h>

#include <algorithm>

#include "host/input_file.hpp"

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

}  // namespace

Source load_source(const std::string& path, const std::optional<std::string>& encoding) {
    const InputFile file(path);
    const Toolchain& toolchain = toolchain_for(path);
    std::string text =
        encoding ? decoded(path, std::string(file.bytes()), *encoding) : to_utf8(file.bytes());
    const bool was_utf8 =
        encoding || (text == file.bytes() && text.find('\0') == std::string::npos);
    const std::string_view byte_order_mark = "\uFEFF";
    if (text.starts_with(byte_order_mark)) text.erase(0, byte_order_mark.size());
    return {path, std::move(text), &toolchain, was_utf8};
}

Source shell_source(const std::string& command) {
    return {command, command, &shell_toolchain()};
}

}  // namespace puzzlelab::host
