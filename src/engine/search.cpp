#include "engine/search.hpp"

#include <algorithm>
#include <memory>
#include <span>

#include "core/error.hpp"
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
            record(attempt(*options_.only_input, {}, Care::final));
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
        if (findings_.failure) return;
        go_through(std::span(small).subspan(small_done), 0);
        if (small_done == first_small) return;
        findings_.notes.push_back(
            {"cut-short",
             say("The search was cut short after {} small cases, since the solution is slow or the machine is busy. --cases {} runs the usual ones, however long they take.",
                 "풀이가 느리거나 컴퓨터가 바빠서 작은 테스트를 {}개만 실행했습니다. --cases {} 옵션을 주면 시간이 걸려도 평소만큼 실행합니다.",
                 small_done, first_small)});
    }

    /// The cases after the compulsory ones run only while there is time.
    void go_through(std::span<const Case> cases, std::size_t compulsory) {
        std::vector<std::unique_ptr<Failure>> suspects(cases.size());
        std::size_t next = 0;
        while (!findings_.failure && next < cases.size() &&
               (next < compulsory || time_left_ > Seconds::zero())) {
            const Care quick = findings_.quick;
            const Seconds start = machine_.now();
            const auto spent = [&] { return (machine_.now() - start) * machine_.jobs; };
            const std::size_t end = next + machine_.screen(cases.size() - next, [&](std::size_t i) {
                i += next;
                show_progress(findings_.cases + i, cases[i]);
                suspects[i] = screen(cases[i], quick);
                return !suspects[i] && (i + 1 < compulsory || spent() < time_left_);
            });
            time_left_ -= spent();
            for (; next < end && !findings_.failure; ++next) {
                if (suspects[next]) look_into(*suspects[next], care_for(cases[next], quick));
            }
        }
        findings_.cases += next;
    }

    static Care care_for(const Case& each, Care quick) {
        // Code in a worker can be several times slower, and the examples keep a worker honest.
        return each.family->size == Family::small ? quick : Care::fresh;
    }

    [[nodiscard]] Failure attempt(const std::string& input, const Text& family, Care care) const {
        const std::string expected = subject_.problem.answer(input);
        return {input, expected, subject_.run(input, expected, care), family};
    }

    /// Null if there is nothing to look into.
    [[nodiscard]] std::unique_ptr<Failure> screen(const Case& each, Care quick) const {
        Failure run = attempt(each.input(), each.family->name, care_for(each, quick));
        if (run.outcome.verdict == Verdict::pass || is_warned_of(excuse(run))) return nullptr;
        return std::make_unique<Failure>(std::move(run));
    }

    void look_into(Failure& suspect, Care seen_with) {
        if (is_warned_of(excuse(suspect))) return;
        machine_.show_status(say("confirming a failure on '{}'",
                                 "'{}' 입력에서 난 실패를 다시 확인하는 중", suspect.family));
        const Failure again = attempt(suspect.input, suspect.family, Care::final);
        if (again.outcome.verdict != Verdict::pass) return record(again);

        if (!is_a_bug(suspect.outcome.verdict)) {
            // A quick run has only a share of the limits.
            if (seen_with == Care::warm && ++slow_suspects_ > 1) findings_.quick = Care::fresh;
        } else if (seen_with == Care::warm) {
            findings_.quick = Care::fresh;
            chase(suspect);
        } else {
            suspect.unstable = true;
            record(suspect);
        }
    }

    /// After a failure that only a worker has shown: is it the worker's, or one of chance?
    void chase(const Failure& suspect) {
        const auto run = [&](Care care) { return attempt(suspect.input, suspect.family, care); };
        const auto repeats = [&] { return is_a_bug(run(Care::warm).outcome.verdict); };
        if (repeats() && repeats() && repeats()) return;

        const Seconds deadline = machine_.now() + Seconds(3);
        for (int tries = 0; tries < 200 && machine_.now() < deadline; ++tries) {
            Failure seen = run(Care::fresh);
            seen.unstable = true;
            if (is_a_bug(seen.outcome.verdict)) return record(seen);
        }
        findings_.notes.push_back(
            {"unconfirmed",
             say("It failed once in a quick run that we could not repeat. If it uses random numbers, the clock or threads, check it again.",
                 "빠른 실행에서 한 번 틀렸지만 다시 재현되지 않았습니다. 난수, 시간, 스레드를 쓴다면 다시 검사해 보세요.")});
    }

    /// Takes an ordinary run for a failure or a warning.
    void record(const Failure& run) {
        if (run.outcome.verdict == Verdict::pass) return;
        if (run.outcome.starved) {
            throw MachineError(say(
                "this machine is too busy, or too short of memory, to tell. Close other programs and check again.",
                "컴퓨터가 너무 바쁘거나 메모리가 모자라서 판정할 수 없습니다. 다른 프로그램을 끄고 다시 검사하세요."));
        }
        const Dispute* const dispute = excuse(run);
        if (dispute != nullptr && !is_warned_of(dispute)) findings_.warnings.push_back(dispute);
        if (dispute == nullptr || options_.strict) findings_.failure = run;
    }

    [[nodiscard]] const Dispute* excuse(const Failure& failure) const {
        const Dispute* const dispute = dispute_over(subject_.problem, failure.input);
        if (dispute != nullptr && dispute->only_slowness &&
            failure.outcome.verdict != Verdict::timeout) {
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
    int slow_suspects_ = 0;
    Seconds time_left_{18};  // Summed over the jobs, so that their number matters little.
};

}  // namespace

Findings search(const Subject& subject, const Machine& machine, const Options& options) {
    return Search(subject, machine, options).run();
}

}  // namespace puzzlelab::engine
