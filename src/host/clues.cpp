#include "host/clues.hpp"

#include <algorithm>
#include <charconv>

#include "host/languages/native.hpp"
#include "host/process_runner.hpp"

namespace puzzlelab::host {
namespace {

using engine::Clue;

/// A compiler's words, and ours.
using Glossary = std::vector<std::pair<const char*, Text>>;

Text unset_value() {
    return say("A variable is read before it is set.", "초기화하지 않은 변수를 읽습니다.");
}

Glossary warnings() {
    const Text precedence = say("The operators do not group as they seem to: add parentheses.",
                                "연산자 우선순위가 보이는 것과 다릅니다. 괄호를 넣으세요.");
    return {
        {"parentheses around comparison", precedence},
        {"parentheses around operand of", precedence},
        {"logical not is only applied", precedence},
        {"do not have their mathematical meaning",
         say("a < b < c does not mean a < b && b < c.",
             "a < b < c는 a < b && b < c와 뜻이 다릅니다.")},
        {"assignment used as truth value",
         say("= assigns. To compare, write ==.", "=는 대입입니다. 비교하려면 ==를 쓰세요.")},
        {"suggest braces around empty body",
         say("The semicolon ends this 'if', so it guards nothing.",
             "세미콜론 때문에 이 if에는 본문이 없습니다.")},
        {"no return statement",
         say("This function returns nothing, though its type says that it does.",
             "반환 타입이 있는 함수인데 return이 없습니다.")},
        {"used uninitialized", unset_value()},
        {"overrides equals, but",
         say("This class has equals but no hashCode, so a HashMap or HashSet cannot find its objects.",
             "equals만 있고 hashCode가 없어서 HashMap이나 HashSet이 같은 객체를 찾지 못합니다.")}};
}

Glossary stops() {
    const Text outside =
        say("An index is outside its array.", "배열의 범위를 벗어난 인덱스를 씁니다.");
    return {
        {"buffer-", outside},
        {"out of bounds", outside},
        {"size()", outside},
        {"insufficient space", outside},
        {"empty()", say("It takes from an empty container.", "빈 컨테이너에서 값을 꺼냅니다.")},
        {"stack-overflow", say("The recursion is too deep.", "재귀가 너무 깊습니다.")},
        {"without returning", say("This function ends without returning a value.",
                                  "함수가 값을 반환하지 않고 끝납니다.")},
        {"integer overflow", say("A number overflows its type.", "정수 오버플로가 일어납니다.")}};
}

Text look_up(const Glossary& glossary, std::string_view words) {
    const auto found = std::ranges::find_if(
        glossary, [&](const auto& entry) { return mentions(words, {entry.first}); });
    return found == glossary.end() ? Text{} : found->second;
}

std::vector<Clue> warnings_in(std::string_view log, const std::string& file) {
    const Glossary glossary = warnings();
    std::vector<Clue> clues;
    for (const std::string_view line : lines_of(log)) {
        Clue clue{0, look_up(glossary, line)};
        if (!line.starts_with(file + ":") || !mentions(line, {" warning: "}) ||
            clue.message.empty())
            continue;
        std::from_chars(line.data() + file.size() + 1, line.data() + line.size(), clue.line);
        if (std::ranges::count(clues, clue.line, &Clue::line) == 0) clues.push_back(clue);
    }
    return clues;
}

class NativeClues {
public:
    NativeClues(const Workshop& workshop, const Stage& stage, const engine::Subject& subject,
                const engine::Failure& failure)
        : workshop_(workshop),
          stage_(stage),
          subject_(subject),
          failure_(failure),
          source_(workshop.save_source()) {}

    [[nodiscard]] std::vector<Clue> from_sanitizers() const {
        const auto outcome =
            workshop_.sanitize ? failure_.outcome : run_with("sanitized", sanitizer_flags());
        if (!outcome || !outcome->crash.line) return {};
        const Text meaning = look_up(stops(), outcome->crash.message);
        const Text words = verbatim(printable_line(outcome->crash.message, 120));
        return {{*outcome->crash.line,
                 meaning.empty() ? words : meaning + verbatim(" (") + words + verbatim(")"), true}};
    }

    [[nodiscard]] std::vector<Clue> from_compiler() const {
        Command command = compiler_for(
            workshop_, stage_.program,
            {"-O1", "-S", "-o", "/dev/null", "-Wparentheses", "-Wlogical-not-parentheses",
             "-Wempty-body", "-Wreturn-type", "-Wuninitialized", "-Wmaybe-uninitialized"});
        command.push_back(source_);
        std::vector<Clue> clues = warnings_in(workshop_.run(command).log, workshop_.name);

        // The compiler often fears this in vain, so it counts only if zeroing changes the run.
        const auto is_unset = [](const Clue& clue) { return clue.message == unset_value(); };
        if (std::ranges::none_of(clues, is_unset)) return clues;
        const auto zeroed = run_with("zeroed", {"-ftrivial-auto-var-init=zero"});
        const auto filled = run_with("filled", {"-ftrivial-auto-var-init=pattern"});
        if (!zeroed || !filled || (zeroed->is_like(*filled) && zeroed->answer == filled->answer))
            std::erase_if(clues, is_unset);
        return clues;
    }

private:
    /// Nothing if this machine's compiler cannot build it so.
    [[nodiscard]] std::optional<engine::Outcome> run_with(const std::string& name,
                                                          const Command& flags) const {
        const std::string binary = workshop_.folder / name;
        if (!build_again(workshop_, stage_.program, source_, binary, flags).ending.succeeded())
            return std::nullopt;
        Stage stage = stage_;
        stage.program = with_binary(stage.program, binary);
        stage.program.runtime_bytes = std::size_t{1} << 30;
        stage.limits.seconds *= 3;
        ProcessRunner runner(stage);
        engine::Subject variant = subject_;
        variant.runner = &runner;
        return variant.run(failure_.input, failure_.expected, engine::Care::final);
    }

    const Workshop& workshop_;
    const Stage& stage_;
    const engine::Subject& subject_;
    const engine::Failure& failure_;
    std::string source_;
};

}  // namespace

std::vector<Clue> find_clues(const Workshop& workshop, const Stage& stage,
                             const engine::Subject& subject, const engine::Failure& failure,
                             const engine::Machine& machine) {
    if (stage.program.compiler_flags.empty()) {
        // Without a hash table, `equals` alone is enough.
        return mentions(workshop.source, {"Hash"})
                   ? warnings_in(stage.program.compiler_log, workshop.name)
                   : std::vector<Clue>{};
    }
    if (!engine::is_a_bug(failure.outcome.verdict)) return {};

    machine.show_status(say("running it under the sanitizers", "새니타이저로 다시 실행하는 중"));
    const NativeClues native(workshop, stage, subject, failure);
    std::vector<Clue> clues;
    std::vector<Clue> warned;
    machine.screen(2, [&](std::size_t task) {
        (task == 0 ? clues : warned) =
            task == 0 ? native.from_sanitizers() : native.from_compiler();
        return true;
    });
    clues.insert(clues.end(), warned.begin(), warned.end());
    return clues;
}

}  // namespace puzzlelab::host
