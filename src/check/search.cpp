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
        const Problem& problem = subject_.problem;
        if (options_.only_input) {
            findings_.cases = 1;
            confirm(*options_.only_input, "");
        } else if (options_.cases) {
            total_ = *options_.cases;
            go_through(small_cases(problem, options_.seed, total_), Seconds::max());
        } else {
            const std::size_t small =
                subject_.program.serve.empty() ? always_run : problem.small_cases;
            const std::vector<Case> large = limit_cases(problem, options_.seed);
            total_ = small + large.size();
            go_through(small_cases(problem, options_.seed, small), patience);
            total_ = findings_.cases + large.size();
            go_through(large, Seconds::max());
        }
        return std::move(findings_);
    }

private:
    // A slow solution gets fewer small cases. Its time is summed over the jobs.
    static constexpr std::size_t always_run = 600;
    static constexpr Seconds patience{20};

    /// A list of cases on its way through the threads.
    struct Batch {
        const std::vector<Case>& cases;
        Seconds time_left;
        std::size_t next = 0;
        std::map<std::size_t, Verdict> suspects;
        bool abandoned = false;
        std::mutex mutex;

        [[nodiscard]] bool finished() const {
            return next == cases.size() || (next >= always_run && time_left < Seconds::zero());
        }
    };

    void go_through(const std::vector<Case>& cases, Seconds time_allowed) {
        Batch batch{cases, time_allowed};
        while (!findings_.failure && !batch.finished()) {
            run_until_suspect(batch);
            for (const auto& [index, verdict] : std::exchange(batch.suspects, {})) {
                if (!holds_up(cases[index], verdict)) continue;
                batch.next = index + 1;
                break;
            }
        }
        findings_.cases += batch.next;
    }

    void run_until_suspect(Batch& batch) {
        const auto help = [&](int number) {
            Runner own(subject_, number);
            work(batch, own);
        };
        std::vector<std::future<void>> helpers;
        for (int number = 1; number < subject_.jobs; ++number)
            helpers.push_back(std::async(std::launch::async, help, number));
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
        return verdict != Verdict::pass && is_warned_of(excuse(input, verdict)) ? Verdict::pass
                                                                                : verdict;
    }

    /// Whether a suspect fails the solution.
    bool holds_up(const Case& suspect, Verdict suspected) {
        const std::string input = suspect.input();
        if (is_warned_of(excuse(input, suspected))) return false;
        options_.show_status(say("confirming a failure on '{}'",
                                 "'{}' 입력에서 난 실패를 다시 확인하는 중", suspect.family->name));
        const bool passed = confirm(input, suspect.family->name) == Verdict::pass;
        if (passed && care_for(suspect) == Care::warm && suspected != Verdict::timeout)
            findings_.quick = Care::fresh;
        return findings_.failure.has_value();
    }

    /// Runs an input alone, and records a failure or a warning.
    Verdict confirm(const std::string& input, const std::string& family) {
        const std::string expected = subject_.problem.solve(input, {}).answer;
        const Outcome outcome = runner_.run(input, expected, Care::final);
        if (outcome.verdict == Verdict::pass) return outcome.verdict;
        const Dispute* const dispute = excuse(input, outcome.verdict);
        if (dispute != nullptr && !is_warned_of(dispute)) findings_.warnings.push_back(dispute);
        if (dispute == nullptr || options_.strict)
            findings_.failure = Failure{input, expected, outcome, family};
        return outcome.verdict;
    }

    [[nodiscard]] const Dispute* excuse(const std::string& input, Verdict verdict) const {
        const Dispute* const dispute = dispute_over(subject_.problem, input);
        return dispute != nullptr && (!dispute->only_slowness || verdict == Verdict::timeout)
                   ? dispute
                   : nullptr;
    }

    [[nodiscard]] bool is_warned_of(const Dispute* dispute) const {
        return std::ranges::count(findings_.warnings, dispute) > 0;
    }

    void show_progress(std::size_t done, const Case& current) const {
        options_.show_status(say("case {} of {} ({})", "{1}개 중 {0}번째 ({2})", done + 1, total_,
                                 current.family->name));
    }

    const Subject& subject_;
    Runner& runner_;
    const Options& options_;
    Findings findings_;
    std::size_t total_ = 0;
};

}  // namespace

Findings search(const Subject& subject, Runner& runner, const Options& options) {
    return Search(subject, runner, options).run();
}

}  // namespace puzzlelab::check
