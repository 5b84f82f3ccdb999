#include "engine/causes/slip.hpp"

#include "editing/bundle.hpp"
#include "engine/causes/edit_screen.hpp"
#include "engine/causes/sample_runs.hpp"

namespace puzzlelab::engine {
namespace {

/// An edit that gets the counterexample right.
struct Candidate {
    int line;
    Runner* runner;
};

std::vector<editing::Edit> plainest_edits(const FailedSolution& failed, std::size_t most) {
    const editing::Code code = failed.code();
    std::vector<editing::Edit> edits = editing::likely_edits(code, std::nullopt);
    if (failed.subject.language.family == CodeLanguage::c_family) {
        // Each of the others would take a build of its own.
        const editing::Bundle bundle(code);
        std::erase_if(edits, [&](const editing::Edit& each) { return !bundle.can_hold(each); });
    }
    edits.resize(std::min(edits.size(), most));
    return edits;
}

std::optional<Clue> whole_cure(const FailedSolution& failed, EditScreen& screen,
                               const std::vector<Candidate>& candidates, Seconds time) {
    const Seconds deadline = failed.machine.now() + time;
    const auto found = std::ranges::find_if(candidates, [&](const Candidate& each) {
        return failed.machine.now() < deadline && screen.survives(*each.runner);
    });
    if (found == candidates.end()) return std::nullopt;
    const std::size_t right =
        screen.count_right_answers(failed.without_tests().with(*found->runner), time);
    if (right == 0) return std::nullopt;
    return Clue{
        found->line,
        say("With a small change here, it gets this input right, and all {} others that we tried.",
            "이 줄을 조금 고치면 이 입력과, 시험해 본 다른 입력 {}개가 모두 맞습니다.",
            grouped(static_cast<long long>(right))),
        Clue::experiment};
}

/// For code with two bugs. A change that merely shifts the answers breaks as many as it cures.
std::optional<Clue> partial_cure(const FailedSolution& failed, EditScreen& screen,
                                 const std::vector<Candidate>& candidates, Seconds deadline) {
    constexpr int several = 30;
    const Machine& machine = failed.machine;
    SampleRuns runs(failed);
    std::vector<const std::string*> inputs;
    int failing = 0;
    const std::size_t count = runs.run_first(failed.options.effort.fix.screening_cases, deadline);
    for (std::size_t i = 0; i < count; ++i) {
        if (!runs.sample(i) || runs.outcome(i).verdict == Verdict::timeout) continue;
        inputs.push_back(&runs.sample(i)->input);
        failing += runs.outcome(i).verdict == Verdict::pass ? 0 : 1;
    }
    if (failing < several) return std::nullopt;

    const int too_many = failing / 3 + 1;
    std::vector<int> left(candidates.size(), too_many);
    machine.run_tasks(candidates.size(), [&](std::size_t i) {
        int wrong = 0;
        for (auto input = inputs.begin(); input != inputs.end() && wrong < too_many; ++input) {
            if (machine.now() > deadline) return false;
            wrong += screen.is_right_on(*candidates[i].runner, **input) ? 0 : 1;
        }
        left[i] = wrong;
        return true;
    });
    const auto best = std::ranges::min_element(left);
    if (*best == too_many || *best == 0) return std::nullopt;
    return Clue{
        candidates[best - left.begin()].line,
        say("With a small change here, it gets this input right, and fails on {} of {} others, where it now fails on {}. So there is a second bug too.",
            "이 줄을 조금 고치면 이 입력이 맞고, 다른 입력 {1}개 중 틀리는 것이 {2}개에서 {0}개로 줄어듭니다. 버그가 하나 더 있다는 뜻입니다.",
            *best, inputs.size(), failing),
        Clue::experiment};
}

}  // namespace

std::vector<Clue> find_slip(const FailedSolution& failed) {
    const Source& source = failed.solution.source;
    const auto& efforts = failed.options.effort.causes.slip;
    const auto found = efforts.find(source.language->family);
    if (found == efforts.end() || !source.language->can_be_edited || !failed.is_typical() ||
        failed.failure.input.size() > small_input_bytes || source.text.size() > small_input_bytes)
        return {};
    const auto [most_edits, time] = found->second;
    const Machine& machine = failed.machine;
    const std::vector<editing::Edit> edits = plainest_edits(failed, most_edits);
    const std::vector<std::unique_ptr<Runner>> runners = failed.solution.program->edited(edits);

    const Seconds deadline = machine.now() + time;
    EditScreen screen(failed);
    screen.measure_patience();
    std::vector<char> cures(edits.size());
    machine.run_tasks(edits.size(), [&](std::size_t i) {
        cures[i] = static_cast<char>(runners[i] && screen.cures_counterexample(*runners[i]));
        return machine.now() < deadline;
    });
    std::vector<Candidate> candidates;
    for (std::size_t i = 0; i < edits.size(); ++i) {
        if (cures[i] != 0) candidates.push_back({edits[i].line, runners[i].get()});
    }
    if (candidates.empty()) return {};
    std::optional<Clue> clue = whole_cure(failed, screen, candidates, time / 2);
    if (!clue) clue = partial_cure(failed, screen, candidates, machine.now() + time);
    return clue ? std::vector{*clue} : std::vector<Clue>{};
}

}  // namespace puzzlelab::engine
