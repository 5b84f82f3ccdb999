#include "editing/effects.hpp"

namespace puzzlelab::editing {
namespace {

constexpr std::string_view anywhere =
    "system popen fork kill exec execv execl execvp execlp execve posix_spawn syscall socket unlink rmdir mkdir rename "
    "truncate creat ofstream fstream filesystem O_WRONLY O_RDWR "
    "subprocess multiprocessing shutil tempfile urllib requests ctypes sqlite3 makedirs removedirs write_text write_bytes "
    "FileOutputStream FileWriter RandomAccessFile Files renameTo createNewFile ProcessBuilder Socket URL HttpClient "
    "writeFile writeFileSync appendFile appendFileSync createWriteStream unlinkSync rmSync rmdirSync renameSync "
    "mkdirSync copyFileSync openSync fetch WebSocket";

std::string_view inside_quotes(const Token& token) {
    return token.kind == Token::quoted && token.text.size() > 2
               ? token.text.substr(1, token.text.size() - 2)
               : "?";
}

/// As in `open(name, "w")`, unless it is standard output.
bool opens_to_write(const Code& code, int call) {
    if (!code[call].is("open fopen freopen") || !code[call + 1].is("(") || code[call + 2].is("1"))
        return false;
    for (int i = call + 2; i < code.partner(call + 1); ++i) {
        if (Token{.text = inside_quotes(code[i])}.is("w wt wb w+ w+b wb+ a at ab a+ x r+"))
            return true;
    }
    return false;
}

bool has_effect(const Code& code, int i) {
    const Token token = code[i];
    if (token.kind == Token::quoted) {
        std::string_view module = inside_quotes(token);
        if (module.starts_with("node:")) module.remove_prefix(5);
        return Token{.text = module}.is("child_process net http https dgram cluster fs/promises");
    }
    // Lists have a `remove` too, and C's takes one argument.
    const bool is_native = code.language() == "c" || code.language() == "cpp";
    if (token.is("remove"))
        return is_native ? !code[i - 1].is(". ->") && code[i + 3].is(")") : code[i - 2].is("os");
    if (token.is("delete")) return code.language() == "java" && code[i + 2].is(")");
    if (token.is("PrintWriter PrintStream"))
        return code[i + 2].kind == Token::quoted || code[i + 3].is("File");
    return (token.kind == Token::word && token.is(anywhere)) || opens_to_write(code, i);
}

}  // namespace

std::optional<Token> outside_effect(const Code& code) {
    for (int i = 0; i < code.size(); ++i) {
        if (has_effect(code, i)) return code[i];
    }
    return std::nullopt;
}

}  // namespace puzzlelab::editing
