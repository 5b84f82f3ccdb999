#include "engine/own_problem.hpp"

#include <algorithm>
#include <list>
#include <set>
#include <utility>

#include "core/error.hpp"
#include "engine/generator.hpp"
#include "engine/timed_runner.hpp"
#include "shrinking/edits.hpp"

namespace puzzlelab::engine {
namespace {

bool is_sample(const FixedInput& fixed) {
    return !fixed.program && fixed.text.size() <= 4096;
}

/// What the problem's functions share.
class Workings {
public:
    Workings(OwnParts parts, const Machine& machine)
        : owner_(parts.owner),
          now_(machine.now),
          seed_(parts.seed),
          syntax_(parts.reference.calls_function ? shrinking::Syntax::json
                                                 : shrinking::Syntax::words),
          can_edit_(parts.validator.has_value()),
          fixed_(std::move(parts.fixed)),
          jury_(timed(parts.reference), timed(parts.validator), timed(parts.checker)) {
        for (const Helper& each : parts.generators) generators_.emplace_back(timed(each), jury_);
    }

    Jury& jury() { return jury_; }

    /// Tries every part, and adds the families that they give.
    void add_families(Problem& problem, const std::optional<std::string>& asked) {
        std::vector<std::string> first_inputs;
        const auto meet = [&](const std::string& input) {
            if (first_inputs.empty()) jury_.rehearse(input);
            first_inputs.push_back(input);
        };
        for (const FixedInput& each : fixed_) {
            if (is_sample(each)) meet(read(each));
            problem.families.push_back(
                {verbatim(printable_line(each.name)),
                 is_sample(each) ? Family::example : Family::limit, 1,
                 [this, &each](Random&, int) { return read_and_answer(each); }});
        }
        for (Generator& generator : generators_) add_generator(problem, generator, meet);

        if (first_inputs.empty() && asked) {
            const std::string input = jury_.to_plain(*asked);
            if (!jury_.objection(input, Care::final)) meet(input);
        }
        if (!first_inputs.empty()) jury_.require_attention(first_inputs);
        for (const FixedInput& each : fixed_) {
            if (is_sample(each)) read_and_answer(each);
        }
    }

    void shrink(std::string input, const StillFails& still_fails) {
        for (Generator& generator : generators_) input = generator.shrink(input, still_fails);
        if (can_edit_) shrinking::shrink_by_edits(syntax_, input, still_fails);
    }

    [[nodiscard]] Text slow_part() const {
        const auto slowest = std::ranges::max_element(timers_, {}, &TimedRunner::total);
        return slowest->total() > Seconds(8) ? slowest->describe() : Text{};
    }

private:
    Helper timed(Helper helper) {
        timers_.emplace_back(helper, now_);
        return helper;
    }

    std::optional<Helper> timed(const std::optional<Helper>& helper) {
        return helper ? std::optional(timed(*helper)) : std::nullopt;
    }

    std::string read(const FixedInput& fixed) {
        const Text name = verbatim(printable_line(fixed.name));
        std::string text = fixed.text;
        if (fixed.program) {
            const Evidence printed = fixed.program->runner->run({}, Care::final);
            fixed.program->require_success(printed, {});
            text = printed.out;
        }
        try {
            std::string input = jury_.to_plain(text);
            jury_.require_legal(input, name);
            return input;
        } catch (const InputError& error) {
            throw UserError(name + verbatim(": ") + error.message());
        }
    }

    std::string read_and_answer(const FixedInput& fixed) {
        if (auto known = fixed_inputs_.find(fixed.name)) return *known;
        std::string input = read(fixed);
        if (!fixed.answer_name.empty())
            jury_.require_answer(input, fixed.answer, fixed.answer_name);
        fixed_inputs_.keep(fixed.name, input);
        return input;
    }

    void add_generator(Problem& problem, Generator& generator,
                       const std::function<void(const std::string&)>& meet) {
        const auto make = [&generator](bool low) {
            // A seed fits the int that a generator may read it into.
            return [low, &generator](std::uint64_t seed, int round) {
                return generator.generate(((seed - 1) * 100'000 + round) % (1U << 31), low);
            };
        };
        generator.rehearse();
        constexpr int enough = 20;
        std::set<std::string> inputs;
        const Seconds deadline = now_() + Seconds(3);
        int rounds = 0;
        for (; rounds < enough && (rounds == 0 || now_() < deadline); ++rounds) {
            const auto [input, is_new] = inputs.insert(make(false)(seed_, rounds));
            if (is_new) meet(*input);
        }

        const Helper& helper = generator.helper();
        const std::string name = printable_line(helper.runtime.file);
        const bool is_stuck = rounds == enough && inputs.size() <= 2;  // The clock may have ticked.
        if (is_stuck) {
            problem.notes.push_back(
                {"few-inputs",
                 say("{} seeds got only {} out of {}. It should seed its random numbers with its first argument.",
                     "{2}: 시드 {0}개로 만든 입력이 {3}가지뿐입니다. 첫 번째 인자를 난수의 시드로 쓰세요.",
                     enough, counted(std::ssize(inputs), "different input"), helper.title,
                     inputs.size())});
        }
        if (helper.records_draws) {
            problem.families.push_back({say("{}, low draws", "{}, 작은 값 위주", name),
                                        Family::small, Family::endless, nullptr, make(true)});
        }
        problem.families.push_back(
            {verbatim(name), Family::small, Family::endless, nullptr, make(false)});
    }

    std::shared_ptr<void> owner_;
    std::function<Seconds()> now_;
    std::list<TimedRunner> timers_;
    std::uint64_t seed_;
    shrinking::Syntax syntax_;
    bool can_edit_;
    std::vector<FixedInput> fixed_;
    Memo fixed_inputs_;
    Jury jury_;
    std::list<Generator> generators_;
};

std::vector<std::string> arguments_in(const std::string& input) {
    const std::vector<std::string_view> lines = lines_of(input);
    return {lines.begin(), lines.end()};
}

}  // namespace

Problem own_problem(Problem described, OwnParts parts, const Machine& machine) {
    Problem problem = std::move(described);
    if (parts.reference.calls_function) problem.function = Function{.arguments = arguments_in};
    problem.answers_vary = parts.checker.has_value();

    const std::optional<std::string> asked = std::move(parts.asked);
    const auto workings = std::make_shared<Workings>(std::move(parts), machine);
    workings->add_families(problem, asked);
    Jury* const jury = &workings->jury();
    problem.to_plain = std::bind_front(&Jury::to_plain, jury);
    problem.objection = [jury](const std::string& input) {
        return jury->objection(input, Care::warm);
    };
    problem.answer = std::bind_front(&Jury::answer, jury);
    problem.accepts = std::bind_front(&Jury::accepts, jury);
    problem.vouch = std::bind_front(&Jury::vouch, jury);
    problem.slow_part = std::bind_front(&Workings::slow_part, workings);
    problem.shrink = std::bind_front(&Workings::shrink, workings);
    return problem;
}

}  // namespace puzzlelab::engine
