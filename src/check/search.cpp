#include "check/search.hpp"

#include <algorithm>
#include <chrono>
#include <future>
#include <map>
#include <mutex>

#include "check/cases.hpp"

namespace puzzlelab::check {
namespace {

using Seconds = std::chrono::duration<double>;

class Search {
public:
    Search(const Subject& subject, Runner& runner, const Options& options)
        : subject_(subject), runner_(runner), options_(options) {}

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
    /// A list of cases on its way through the threads.
    struct Batch {
        std::span<const Case> cases;
        std::size_t compulsory;  // The cases after these run only while there is time.
        Seconds time_left;
        std::size_t next = 0;
        std::map<std::size_t, Verdict> suspects;
        bool abandoned = false;
        std::mutex mutex;

        [[nodiscard]] bool finished() const {
            return next == cases.size() || (next >= compulsory && time_left < Seconds::zero());
        }
    };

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

    void go_through(std::span<const Case> cases, std::size_t compulsory) {
        Batch batch{cases, compulsory, time_left_};
        while (!findings_.failure && !batch.finished()) {
            run_until_suspect(batch);
            for (const auto& [index, verdict] : std::exchange(batch.suspects, {})) {
                if (!holds_up(cases[index], verdict)) continue;
                batch.next = index + 1;
                break;
            }
        }
        findings_.cases += batch.next;
        time_left_ = batch.time_left;
    }

    void run_until_suspect(Batch& batch) {
        const auto help = [&](int number) {
            Runner own(subject_, number);
            work(batch, own);
        };
        std::vector<std::future<void>> helpers;
        for (int number = 1; number < subject_.jobs; ++number) {
            helpers.push_back(std::async(std::launch::async, help, number));
        }
        work(batch, runner_);
        for (std::future<void>& helper : helpers) helper.get();
    }

    void work(Batch& batch, Runner& runner) {
        std::unique_lock lock(batch.mutex);
        while (!batch.finished() && batch.suspects.empty() && !batch.abandoned) {
            const std::size_t index = batch.next++;
            show_progress(findings_.cases + index, batch.cases[index]);
            lock.unlock();
            const auto start = std::chrono::steady_clock::now();
            Verdict verdict{};
            try {
                verdict = screen(batch.cases[index], runner);
            } catch (...) {
                lock.lock();
                batch.abandoned = true;
                throw;
            }
            lock.lock();
            batch.time_left -= std::chrono::steady_clock::now() - start;
            if (verdict != Verdict::pass) batch.suspects.emplace(index, verdict);
        }
    }

    [[nodiscard]] Care care_for(const Case& each) const {
        // Code in a worker can be several times slower, and the examples keep a worker honest.
        return each.family->size == Family::small ? findings_.quick : Care::fresh;
    }

    Verdict screen(const Case& each, Runner& runner) const {
        const std::string input = each.input();
        const Verdict verdict =
            runner.run(input, subject_.problem.solve(input, {}).answer, care_for(each)).verdict;
        const bool counts = verdict != Verdict::pass && !is_warned_of(excuse(input, verdict));
        return counts ? verdict : Verdict::pass;
    }

    /// Whether a suspect fails the solution.
    bool holds_up(const Case& suspect, Verdict suspected) {
        const std::string input = suspect.input();
        if (is_warned_of(excuse(input, suspected))) return false;
        options_.show_status(say("confirming a failure on '{}'",
                                 "'{}' 입력에서 난 실패를 다시 확인하는 중", suspect.family->name));
        const bool passed = confirm(input, suspect.family->name) == Verdict::pass;
        // Once may be a busy machine.
        if (passed && care_for(suspect) == Care::warm && ++false_suspects_ > 1) {
            findings_.quick = Care::fresh;
        }
        return findings_.failure.has_value();
    }

    /// Runs an input alone, and records a failure or a warning.
    Verdict confirm(const std::string& input, const std::string& family) {
        const std::string expected = subject_.problem.solve(input, {}).answer;
        const Outcome outcome = runner_.run(input, expected, Care::final);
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
        options_.show_status(
            say("case {} ({})", "{}번째 테스트 ({})", done + 1, current.family->name));
    }

    const Subject& subject_;
    Runner& runner_;
    const Options& options_;
    Findings findings_;
    int false_suspects_ = 0;
    Seconds time_left_{18};  // Summed over the jobs, so that their number matters little.
};

}  // namespace

Findings search(const Subject& subject, Runner& runner, const Options& options) {
    return Search(subject, runner, options).run();
}

}  // namespace puzzlelab::check
