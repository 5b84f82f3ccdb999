#include "engine/search.hpp"

#include <algorithm>
#include <span>

#include "engine/cases.hpp"

namespace puzzlelab::engine {
namespace {

class Search {
public:
    Search(const Subject& subject, const Machine& machine, const Options& options)
        : subject_(subject), machine_(machine), options_(options) {}

    Findings run() && {
        if (options_.only_input) {
            findings_.cases = 1;
            confirm(*options_.only_input, "");
        } else if (options_.cases) {
            go_through(small_cases(subject_.problem, options_.seed, *options_.cases),
                       *options_.cases);
        } else {
            run_default_list();
        }
        return std::move(findings_);
    }

private:
    /// Small cases, then those at the limits, then more small ones for as long as time allows.
    void run_default_list() {
        constexpr std::size_t first_small = 1500;
        constexpr std::size_t compulsory_small = 300;
        constexpr std::size_t all_small = 30'000;
        const std::vector<Case> small = small_cases(subject_.problem, options_.seed, all_small);
        const std::vector<Case> large = limit_cases(subject_.problem, options_.seed);
        go_through(std::span(small).first(first_small), compulsory_small);
        const std::size_t small_done = findings_.cases;
        go_through(large, large.size());
        if (!findings_.failure) go_through(std::span(small).subspan(small_done), 0);
    }

    /// The cases after the compulsory ones run only while there is time.
    void go_through(std::span<const Case> cases, std::size_t compulsory) {
        std::vector<Verdict> verdicts(cases.size());
        std::size_t next = 0;
        while (!findings_.failure && next < cases.size() &&
               (next < compulsory || time_left_ > Seconds::zero())) {
            const Seconds start = machine_.now();
            const auto spent = [&] { return (machine_.now() - start) * machine_.jobs; };
            const std::size_t end = next + machine_.screen(cases.size() - next, [&](std::size_t i) {
                i += next;
                show_progress(findings_.cases + i, cases[i]);
                verdicts[i] = screen(cases[i]);
                return verdicts[i] == Verdict::pass && (i + 1 < compulsory || spent() < time_left_);
            });
            time_left_ -= spent();
            for (; next < end && !findings_.failure; ++next) {
                if (verdicts[next] != Verdict::pass) look_into(cases[next], verdicts[next]);
            }
        }
        findings_.cases += next;
    }

    [[nodiscard]] Care care_for(const Case& each) const {
        // Code in a worker can be several times slower, and the examples keep a worker honest.
        return each.family->size == Family::small ? findings_.quick : Care::fresh;
    }

    [[nodiscard]] Verdict screen(const Case& each) const {
        const std::string input = each.input();
        const Verdict verdict =
            subject_.run(input, subject_.problem.answer(input), care_for(each)).verdict;
        const bool counts = verdict != Verdict::pass && !is_warned_of(excuse(input, verdict));
        return counts ? verdict : Verdict::pass;
    }

    void look_into(const Case& suspect, Verdict suspected) {
        const std::string input = suspect.input();
        if (is_warned_of(excuse(input, suspected))) return;
        machine_.show_status(say("confirming a failure on '{}'",
                                 "'{}' 입력에서 난 실패를 다시 확인하는 중", suspect.family->name));
        const bool passed = confirm(input, suspect.family->name) == Verdict::pass;
        // Once may be a busy machine.
        if (passed && care_for(suspect) == Care::warm && ++false_suspects_ > 1) {
            findings_.quick = Care::fresh;
        }
    }

    /// Runs an input alone, and records a failure or a warning.
    Verdict confirm(const std::string& input, const std::string& family) {
        const std::string expected = subject_.problem.answer(input);
        const Outcome outcome = subject_.run(input, expected, Care::final);
        if (outcome.verdict == Verdict::pass) return outcome.verdict;
        const Dispute* const dispute = excuse(input, outcome.verdict);
        if (dispute != nullptr && !is_warned_of(dispute)) findings_.warnings.push_back(dispute);
        if (dispute == nullptr || options_.strict) {
            findings_.failure = Failure{input, expected, outcome, family};
        }
        return outcome.verdict;
    }

    [[nodiscard]] const Dispute* excuse(const std::string& input, Verdict verdict) const {
        const Dispute* const dispute = dispute_over(subject_.problem, input);
        if (dispute != nullptr && dispute->only_slowness && verdict != Verdict::timeout) {
            return nullptr;
        }
        return dispute;
    }

    [[nodiscard]] bool is_warned_of(const Dispute* dispute) const {
        return std::ranges::count(findings_.warnings, dispute) > 0;
    }

    void show_progress(std::size_t done, const Case& current) const {
        machine_.show_status(
            say("case {} ({})", "{}번째 테스트 ({})", done + 1, current.family->name));
    }

    const Subject& subject_;
    const Machine& machine_;
    const Options& options_;
    Findings findings_;
    int false_suspects_ = 0;
    Seconds time_left_{18};  // Summed over the jobs, so that their number matters little.
};

}  // namespace

Findings search(const Subject& subject, const Machine& machine, const Options& options) {
    return Search(subject, machine, options).run();
}

}  // namespace puzzlelab::engine
