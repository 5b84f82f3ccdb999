#include "host/clues.hpp"

#include <algorithm>

#include "engine/clues.hpp"
#include "host/languages/native.hpp"
#include "host/process_runner.hpp"

namespace puzzlelab::host {
namespace {

using engine::Clue;
using engine::unset_value;
using engine::warnings_in;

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
        return outcome ? engine::sanitizer_stop(outcome->crash) : std::vector<Clue>{};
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
