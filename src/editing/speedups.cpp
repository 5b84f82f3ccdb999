#include "editing/speedups.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "editing/outline.hpp"

namespace puzzlelab::editing {
namespace {

class Patcher {
public:
    Patcher(const Code& code, int line, std::string_view name)
        : code_(code), line_(line), name_(name) {
        for (int i = 0; i < code.size() && name_.empty(); ++i) {
            if (code[i].line == line && code[i + 1].is(".") &&
                code[i + 2].is("contains includes remove"))
                name_ = code[i].text;
        }
    }

    void python_set() {
        if (!wrap_values("set")) return;
        rename_member("append", "add");
        rename_member("extend", "update");
    }

    void python_deque() {
        if (!wrap_values("deque")) return;
        add_line_before(0, "from collections import deque");
        for (const int i : uses()) {
            if (!code_[i + 3].is("(") || !code_[i + 4].is("0")) continue;
            if (code_[i + 2].is("pop")) replace(i + 2, i + 4, "popleft(");
            if (code_[i + 2].is("insert"))
                replace(i + 2, i + 6, fmt::format("appendleft({}", code_[i + 6].text));
        }
    }

    void python_readline() { add_line_before(0, "import sys\ninput = sys.stdin.readline"); }

    void python_stripped_readline() {
        add_line_before(0, "import sys\ninput = lambda: sys.stdin.readline().rstrip('\\n')");
    }

    void python_cache() {
        for (const int i : uses()) {
            if (!code_[i - 1].is("def")) continue;
            add_line_before(0, "from functools import lru_cache");
            add_line_before(i - 1, "@lru_cache(None)");
        }
    }

    void javascript_set() {
        if (!wrap_values("new Set")) return;
        rename_member("push", "add");
        rename_member("includes", "has");
        rename_member("length", "size");
    }

    void java_set() { retype("Set", "HashSet"); }
    void java_linked_list() { retype("List", "LinkedList"); }

    void cpp_streams() {
        for (int i = 0; i < code_.size(); ++i) {
            if (code_[i].is("endl")) replace(code_[i - 1].is("::") ? i - 2 : i, i, R"('\n')");
        }
        for (const Block& block : blocks_of(code_)) {
            if (code_[block.head].is("main") && !mentions(code_.source(), {".tie(", ">tie("}))
                add_line_before(block.body + 1,
                                "std::ios::sync_with_stdio(false);\nstd::cin.tie(nullptr);");
        }
    }

    /// In the functions that the line calls.
    void cpp_references() {
        for (const Block& block : blocks_of(code_)) {
            if (block.kind != Block::function || !is_on_line(code_[block.head].text)) continue;
            for (const auto& [first, name, kind] : parameters_of(code_, block)) {
                if (code_[name - 1].is("> >> string"))
                    replace(first, name - 1, fmt::format("const {}&", code_.text(first, name - 1)));
            }
        }
    }

    Patch take() {
        std::ranges::stable_sort(patch_, {}, &Edit::start);
        return std::move(patch_);
    }

private:
    [[nodiscard]] std::vector<int> uses() const {
        std::vector<int> tokens;
        for (int i = 0; i < code_.size(); ++i) {
            if (code_[i].text == name_ && !code_[i - 1].is(".")) tokens.push_back(i);
        }
        return tokens;
    }

    [[nodiscard]] bool is_on_line(std::string_view word) const {
        for (int i = 0; i < code_.size(); ++i) {
            if (code_[i].line == line_ && code_[i].text == word) return true;
        }
        return false;
    }

    void replace(int first, int last, std::string text) {
        patch_.push_back(
            {code_[first].line, code_.start(first), code_.end(last), std::move(text), 0});
    }

    void add_line_before(int token, const std::string& text) {
        const std::size_t start = code_.start(token);
        const std::string_view margin = code_.lead(token);
        const std::string line_end =
            "\n" + std::string(margin.substr(0, margin.find_first_not_of(" \t")));
        patch_.push_back(
            {code_[token].line, start, start, replaced(text + "\n", "\n", line_end), 0});
    }

    /// Makes one of these of each value that the variable is given. False if it is given none.
    bool wrap_values(const std::string& type) {
        for (const int i : uses()) {
            if (!code_[i + 1].is("=") || code_[i - 1].is(", (") || i + 2 >= code_.size()) continue;
            int last = end_of_line(code_, i + 2);
            last -= code_[last].is("; ,") ? 1 : 0;
            const std::string_view value = code_.text(i + 2, last);
            if (code_[last].line != code_[i].line) continue;
            replace(i + 2, last,
                    value == "[]"                ? type + "()"
                    : value.starts_with("list(") ? type + std::string(value.substr(4))
                                                 : fmt::format("{}({})", type, value));
        }
        return !patch_.empty();
    }

    void rename_member(std::string_view old, const std::string& name) {
        for (const int i : uses()) {
            if (code_[i + 1].is(".") && code_[i + 2].is(old)) replace(i + 2, i + 2, name);
        }
    }

    /// On the lines that declare the variable or give it a value.
    void retype(const std::string& interface, const std::string& type) {
        const std::string package = mentions(code_.source(), {"java.util.*"}) ? "" : "java.util.";
        for (int i = 0; i < code_.size(); ++i) {
            const auto is_declared_here = [&](int use) {
                return code_[use].line == code_[i].line && code_[use + 1].is("= ;");
            };
            if (code_[i].is("List ArrayList LinkedList") &&
                std::ranges::any_of(uses(), is_declared_here) && code_[i].text != interface)
                replace(i, i, package + (code_[i].is("List") ? interface : type));
        }
    }

    const Code& code_;
    int line_;
    std::string_view name_;
    Patch patch_;
};

}  // namespace

std::vector<Patch> speedups(const Code& code, std::string_view habit, int line,
                            std::string_view name) {
    struct Speedup {
        std::string_view language;
        std::string_view habit;
        void (Patcher::*make)();
    };
    const std::vector<Speedup> known{{"python", "list-search", &Patcher::python_set},
                                     {"python", "list-shift", &Patcher::python_deque},
                                     {"python", "slow-input", &Patcher::python_readline},
                                     {"python", "slow-input", &Patcher::python_stripped_readline},
                                     {"python", "repeated-calls", &Patcher::python_cache},
                                     {"javascript", "list-search", &Patcher::javascript_set},
                                     {"java", "list-search", &Patcher::java_set},
                                     {"java", "list-shift", &Patcher::java_linked_list},
                                     {"cpp", "slow-input", &Patcher::cpp_streams},
                                     {"cpp", "slow-output", &Patcher::cpp_streams},
                                     {"cpp", "copy", &Patcher::cpp_references}};
    std::vector<Patch> patches;
    for (const Speedup& each : known) {
        if (each.language != code.language() || each.habit != habit) continue;
        Patcher patcher(code, line, name);
        (patcher.*each.make)();
        if (Patch patch = patcher.take(); !patch.empty()) patches.push_back(std::move(patch));
    }
    return patches;
}

std::string patched(std::string_view source, const Patch& patch) {
    std::string text(source);
    for (std::size_t i = patch.size(); i-- > 0;) text = patch[i].applied_to(text);
    return text;
}

}  // namespace puzzlelab::editing
