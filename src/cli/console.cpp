#include "cli/console.hpp"

#include <unistd.h>

#include <cstdio>

#include "core/error.hpp"
#include "host/descriptor.hpp"
#include "host/environment.hpp"

namespace puzzlelab::cli {

Language locale_language() {
    for (const char* variable : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
        const std::string locale = host::environment(variable);
        if (!locale.empty()) return locale.starts_with("ko") ? Language::korean : Language::english;
    }
    return Language::english;
}

bool wants_colour() {
    return isatty(STDOUT_FILENO) != 0 && host::environment("NO_COLOR").empty() &&
           host::environment("TERM") != "dumb";
}

void print(std::string_view result) {
    if (std::fwrite(result.data(), 1, result.size(), stdout) != result.size() ||
        std::fflush(stdout) != 0) {
        throw MachineError(say("cannot write to standard output: {}",
                               "표준 출력에 쓸 수 없습니다: {}", host::system_reason()));
    }
}

void note(const Text& message, Language language) {
    std::fputs(("puzzlelab: " + message.in(language) + "\n").c_str(), stderr);
}

}  // namespace puzzlelab::cli
