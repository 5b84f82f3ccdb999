#include "engine/fix.hpp"

#include <algorithm>
#include <array>
#include <mutex>

#include "core/error.hpp"
#include "editing/effects.hpp"
#include "engine/cases.hpp"
#include "engine/probes.hpp"

namespace puzzlelab::engine {
namespace {

using editing::Edit;

class Fixer {
public:
    Fixer(const Subject& subject, const Report& report, Workbench& bench, const Machine& machine)
        : subject_(subject),
          report_(report),
          bench_(bench),
          machine_(machine),
          cases_(small_cases(subject.problem, report.options.seed, 250)) {}

    FixSearch run(const std::vector<Edit>& edits) {
        const double lines = static_cast<double>(lines_of(report_.source).size());
        deadline_ = machine_.now() + bench_.allowance() * std::clamp(lines / 60, 1.0, 3.0);
        measure_patience();
        std::span<const Edit> rest = edits;
        for (std::size_t size = plainest; !rest.empty() && !result_.fix && has_time(); size *= 2) {
            const std::span<const Edit> batch = rest.first(std::min(size, rest.size()));
            rest = rest.subspan(batch.size());
            try_batch(batch, edits.size());
        }
        return result_;
    }

private:
    /// Plain edits are the likeliest, so these are built first, and a slow machine gets to them
    /// all.
    static constexpr std::size_t plainest = 400;

    [[nodiscard]] bool has_time() const {
        return machine_.now() < deadline_ + (result_.tried < plainest ? 3 : 0) * bench_.allowance();
    }

    /// Edits often loop, so they get only a few times what the solution itself takes.
    void measure_patience() {
        const Failure& failure = *report_.counterexample;
        if (!is_a_bug(failure.outcome.verdict)) return;
        Seconds fastest(1);
        for (int i = 0; i < 3; ++i) {
            const Seconds start = machine_.now();
            std::ignore = subject_.run(failure.input, failure.expected, Care::warm);
            fastest = std::min(fastest, machine_.now() - start);
        }
        patience_ += 4 * fastest;
    }

    void try_batch(std::span<const Edit> edits, std::size_t total) {
        const auto show_progress = [&](std::size_t done) {
            machine_.show_status(say("trying edits: {} of {}",
                                     "수정안을 시험하는 중: {1}개 중 {0}개", result_.tried + done,
                                     total));
        };
        show_progress(0);
        const std::vector<std::unique_ptr<Runner>> runners = bench_.build(edits);
        // What took long to build is worth running.
        deadline_ = std::max(deadline_, machine_.now() + bench_.allowance() / 8);
        std::vector<char> survived(edits.size());
        std::size_t next = 0;
        while (next < edits.size() && !result_.fix && has_time()) {
            const std::size_t end = next + machine_.screen(edits.size() - next, [&](std::size_t i) {
                i += next;
                show_progress(i);
                survived[i] = static_cast<char>(runners[i] && survives(*runners[i]));
                return survived[i] == 0 && has_time();
            });
            for (; next < end && !result_.fix; ++next) {
                if (survived[next] != 0) verify(edits[next]);
            }
        }
        result_.tried += next;
    }

    bool survives(Runner& runner) {
        Subject edited = subject_;
        edited.runner = &runner;
        edited.patience = patience_;
        const auto passes = [&](const std::string& input) {
            try {
                return edited.run(input, subject_.problem.answer(input), Care::warm).verdict ==
                       Verdict::pass;
            } catch (const UserError&) {
                return false;  // As when it prints what a checker cannot read.
            }
        };
        if (!passes(report_.counterexample->input)) return false;

        edited.patience = std::max(Seconds(0.5), 4 * patience_);
        if (!std::ranges::all_of(killers(), passes)) return false;
        return std::ranges::all_of(cases_, [&](const Case& each) {
            const std::string input = each.input();
            const bool is_excused =
                !report_.options.strict && dispute_over(subject_.problem, input) != nullptr;
            if (is_excused || passes(input)) return true;
            add_killer(input);
            return false;
        });
    }

    std::vector<std::string> killers() {
        const std::lock_guard lock(mutex_);
        return killers_;
    }

    void add_killer(const std::string& input) {
        const std::lock_guard lock(mutex_);
        killers_.insert(killers_.begin(), input);
    }

    /// The whole usual check, and then fresh cases from another seed.
    void verify(const Edit& edit) {
        machine_.show_status(
            say("checking a change to line {}", "{}행의 수정안을 검사하는 중", edit.line));
        const Seconds start = machine_.now();
        const std::string source = edit.applied_to(report_.source);
        const Options usual{
            .seed = report_.options.seed, .strict = report_.options.strict, .only_search = true};
        std::array checks{usual, usual, usual};
        checks[0].only_input = report_.counterexample->input;
        checks[2].seed += 1;
        checks[2].cases = 500;
        const Report checked = bench_.check(source, checks);
        if (checked.counterexample && is_a_bug(checked.verdict))
            add_killer(checked.counterexample->input);
        if (checked.verdict == Verdict::pass) {
            result_.fix = {edit.line, std::string(lines_of(report_.source)[edit.line - 1]),
                           std::string(lines_of(source)[edit.line - 1])};
        }
        // A few near misses may take their time.
        if (++verified_ < 4) deadline_ += machine_.now() - start;
    }

    const Subject& subject_;
    const Report& report_;
    Workbench& bench_;
    const Machine& machine_;
    std::vector<Case> cases_;
    Seconds deadline_{};
    Seconds patience_{0.01};
    std::mutex mutex_;
    std::vector<std::string> killers_;  // The latest first.
    int verified_ = 0;
    FixSearch result_;
};

}  // namespace

Report check_each(const Subject& subject, Machine machine, std::span<const Options> checks) {
    machine.show_status = [](const Text&) {};
    Report report;
    for (const Options& options : checks) {
        if (report.verdict == Verdict::pass) report = check(subject, machine, options);
    }
    return report;
}

Subject as_in(const Report& report, Subject subject) {
    for (const auto& [note, runner] : subject.leniencies) {
        if (note.id == "test-code" || std::ranges::count(report.notes, note.id, &Note::id) > 0)
            subject.runner = runner;
    }
    return subject;
}

FixSearch find_fix(const Subject& subject, const Report& report, Workbench& bench,
                   const Machine& machine) {
    const Failure& failure = *report.counterexample;
    const editing::Code code(report.source, report.runtime.language);
    if (const auto effect = editing::outside_effect(code)) {
        return {
            .why_not = say(
                "line {} may touch files, processes or the network ({}), where a random edit could do harm.",
                "{}행({})이 파일이나 프로세스, 네트워크를 건드릴 수 있어서 함부로 고쳐 보면 위험합니다.",
                effect->line, printable_line(effect->text, 40))};
    }
    if (failure.unstable)
        return {.why_not = say("an edit could pass by chance.",
                               "우연히 통과하는 수정안이 나올 수 있습니다.")};
    if (!is_a_bug(failure.outcome.verdict) && failure.input.size() > 4096) {
        return {.why_not = say("each would take as long as this case did.",
                               "수정안마다 이 테스트만큼 오래 걸립니다.")};
    }
    constexpr int most_tokens = 6000;
    if (code.size() > most_tokens)
        return {.why_not = say("the file is too long.", "파일이 너무 깁니다.")};
    return Fixer(subject, report, bench, machine)
        .run(editing::likely_edits(code, report.crash_line()));
}

void experiment(const Subject& subject, Workbench& bench, const Machine& machine, bool wants_fix,
                Report& report) {
    for (const auto find : {find_stray_prints, find_shared_rows}) {
        if (!report.options.only_input && !report.counterexample->unstable)
            std::ranges::copy(find(subject, report, bench), std::back_inserter(report.clues));
    }
    if (wants_fix) report.fix_search = find_fix(subject, report, bench, machine);
}

}  // namespace puzzlelab::engine
