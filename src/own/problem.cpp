#include "own/problem.hpp"

#include <algorithm>
#include <list>
#include <set>
#include <utility>

#include "editing/outline.hpp"
#include "engine/report.hpp"
#include "own/builder.hpp"
#include "own/excuses.hpp"
#include "own/generator.hpp"
#include "own/made.hpp"

namespace puzzlelab::own {
namespace {

bool is_sample(const FixedInput& fixed) {
    return !fixed.program && fixed.text.size() <= engine::small_input_bytes;
}

/// What the problem's functions share.
class OwnProblem {
public:
    OwnProblem(Problem described, OwnParts parts, const Machine& machine)
        : described_(std::move(described)),
          parts_(std::move(parts)),
          now_(machine.now),
          builder_(described_, parts_, machine) {
        jury_.emplace(
            builder_.reference(), [this] { return builder_.other_references(); },
            builder_.of(parts_.validator), builder_.of(parts_.checker));
        for (const Source& each : parts_.generators)
            generators_.emplace_back(builder_.of(each), *jury_);
    }

    OwnJury& jury() { return *jury_; }
    MadeInputs& made() { return *made_; }

    std::vector<Excuse> excuses() {
        std::vector<Excuse> all{unstated_count(*made_)};
        if (!are_empty_lines_usual_) all.push_back(unseen_empty_line(*jury_));
        return all;
    }

    /// Tries every part, and returns the cases that they give.
    Cases try_parts() {
        Cases cases{.notes = parts_.notes};
        std::vector<std::string> first_inputs;
        const auto keep = [&](const std::string& input) {
            if (input.size() <= large_text_bytes || first_inputs.empty())
                first_inputs.push_back(input);
        };
        for (const FixedInput& each : parts_.fixed) {
            if (is_sample(each)) keep(read(each));
            cases.families.push_back({verbatim(printable_line(each.name)),
                                      is_sample(each) ? Family::example : Family::limit, 1,
                                      [this, &each](Random&, int) { return read_and_answer(each); },
                                      nullptr, Family::supplied, true});
        }
        const std::ptrdiff_t samples = std::ssize(first_inputs);
        for (Generator& generator : generators_) add_generator(cases, generator, keep);
        are_empty_lines_usual_ =
            std::any_of(first_inputs.begin(), first_inputs.begin() + samples, has_empty_line) ||
            2 * std::ranges::count_if(first_inputs, has_empty_line) > std::ssize(first_inputs);
        // A plain reference may manage only the small ones.
        std::ranges::stable_sort(first_inputs.begin() + samples, first_inputs.end(), {},
                                 &std::string::size);

        if (first_inputs.empty() && parts_.asked) {
            const std::string input = jury_->to_plain(*parts_.asked);
            if (!jury_->objection(input, Mode::final)) keep(input);
        }
        if (!first_inputs.empty()) {
            choose_mode(first_inputs, samples == 0);
            jury_->reject_idle_programs(first_inputs);
        }
        for (const FixedInput& each : parts_.fixed) {
            if (is_sample(each)) read_and_answer(each);
        }
        std::ranges::copy(jury_->notes(), std::back_inserter(cases.notes));
        add_made(cases, first_inputs);
        return cases;
    }

    void shrink(const std::string& input, const StillFails& still_fails) {
        std::vector<Replayer*> sources;
        for (Generator& generator : generators_) sources.push_back(&generator);
        sources.push_back(&*made_);
        const auto syntax =
            described_.function ? shrinking::Syntax::json : shrinking::Syntax::words;
        engine::shrink_drawn(input, sources,
                             parts_.validator ? std::optional(syntax) : std::nullopt, still_fails);
    }

    bool is_unfair(const std::string& input, Verdict failure) {
        Reference& reference = jury_->first_reference();
        if (failure == Verdict::wrong_answer) return reference.program.trips_sanitizers(input);
        // Low draws can skew a small input into one that strains any search.
        const auto has_skewed_it = [&](Generator& each) { return each.has_drawn_low(input); };
        return failure == Verdict::timeout && std::ranges::any_of(generators_, has_skewed_it) &&
               reference.try_on(input, reference_time() / 10) == Verdict::timeout;
    }

    [[nodiscard]] Text slow_part() const {
        const OwnProgram& slowest = builder_.slowest();
        if (slowest.total_seconds() <= 8) return {};
        return say("Much of the time went to {}, at {:.2g} s a run.",
                   "{} 실행에 한 번에 {:.2g}초씩 걸렸습니다.", slowest.title,
                   slowest.seconds_a_run());
    }

private:
    /// On the first input. If they are generated, those on which the reference crashes are dropped,
    /// unless that is most of them.
    void choose_mode(std::vector<std::string>& inputs, bool are_generated) {
        for (const std::size_t least = inputs.size() / 2;; inputs.erase(inputs.begin())) {
            try {
                return jury_->choose_mode(inputs.front());
            } catch (const Unanswered& error) {
                if (!are_generated || error.why != Unanswered::crashed ||
                    inputs.size() <= least + 1)
                    throw;
            }
        }
    }

    [[nodiscard]] Seconds reference_time() const {
        const auto dialect = builder_.reference().order.source.dialect();
        return std::min(Seconds(described_.judge.limits_for(dialect, described_.limits).seconds),
                        parts_.effort.own.reference_on_made_input);
    }

    void add_made(Cases& cases, std::vector<std::string> examples) {
        std::erase_if(examples, [](const std::string& each) {
            return each.size() > engine::small_input_bytes;
        });
        std::vector<OwnProgram*> drawing_programs;
        if (OwnProgram* const backwards = builder_.backwards())
            drawing_programs.push_back(backwards);
        for (Generator& generator : generators_) {
            if (generator.program.order.records_draws())
                drawing_programs.push_back(&generator.program);
        }
        made_.emplace(*jury_,
                      MadeInputs::Parts{drawing_programs, examples, reference_time(), parts_.seed});

        if (parts_.needs_limit_cases && !drawing_programs.empty()) {
            // The middle sizes come before the problem's own large inputs, and the rest after.
            const std::vector<Family> own = std::exchange(cases.families, {});
            add_styled_families(cases.families, *made_, 10);
            add_styled_families(cases.families, *made_, 300, 6);
            cases.families.insert(cases.families.end(), own.begin(), own.end());
            add_styled_families(cases.families, *made_, engine::unbounded);
        }
        if (!parts_.needs_small_cases) return;
        if (!generators_.empty()) return add_tiny_family(cases);
        if (const auto small = made_->small_family()) {
            cases.families.push_back(*small);
            if (examples.empty()) jury_->choose_mode(small->make_from_seed(parts_.seed, 0));
        } else if (parts_.fixed.empty() && !builder_.backwards_fault().empty()) {
            throw UserError(say(
                "the validator uses a part of testlib from which we cannot make inputs. Give a --generator FILE that prints one.\n{}",
                "입력 검증기가 쓰는 testlib 기능 중에 입력 생성을 지원하지 않는 것이 있습니다. 입력 하나를 출력하는 프로그램을 --generator로 지정하세요.\n{}",
                builder_.backwards_fault()));
        } else if (parts_.fixed.empty()) {
            throw UserError(say(
                "the problem has no inputs. Give a --generator FILE that prints one.",
                "문제에 입력이 하나도 없습니다. 입력 하나를 출력하는 프로그램을 --generator로 지정하세요."));
        }
    }

    /// Even the low draws of a generator can be large, as when it prints N x N numbers. Those would
    /// leave time for only a few cases, so they give way to tiny ones that we steer it to.
    void add_tiny_family(Cases& cases) {
        if (bulky_families_.empty()) return;
        const std::optional<Family> tiny = made_->small_family();
        if (!tiny) return;
        std::erase_if(cases.families,
                      [&](const Family& each) { return bulky_families_.contains(each.name); });
        cases.families.push_back(*tiny);
    }

    std::string read(const FixedInput& fixed) {
        const Text name = verbatim(printable_line(fixed.name));
        std::string text = fixed.text;
        if (OwnProgram* const program = builder_.of(fixed.program)) {
            Evidence printed = program->run({.may_be_recalled = true}, Mode::final);
            program->require_success(printed, {});
            text = std::move(printed.out);
        }
        try {
            std::string input = jury_->to_plain(text);
            jury_->require_legal(input, name);
            return input;
        } catch (const InputError& error) {
            throw UserError(name + verbatim(": ") + error.message());
        }
    }

    std::string read_and_answer(const FixedInput& fixed) {
        if (auto known = fixed_inputs_.find(fixed.name)) return *known;
        std::string input = read(fixed);
        if (!fixed.answer_name.empty())
            jury_->require_answer(input, fixed.answer, fixed.answer_name);
        fixed_inputs_.keep(fixed.name, input);
        return input;
    }

    void add_generator(Cases& cases, Generator& generator,
                       const std::function<void(const std::string&)>& keep) {
        const auto make = [&generator](bool low) {
            // A seed fits the int that a generator may read it into.
            return [low, &generator](std::uint64_t seed, int round) {
                return generator.generate(((seed - 1) * 100'000 + round) % (1U << 31), low);
            };
        };
        generator.choose_mode();
        const int enough = parts_.effort.own.generator_trials;
        std::set<std::string> inputs;
        const Seconds deadline = now_() + parts_.effort.own.generator_trial;
        int rounds = 0;
        const OwnProgram& program = generator.program;
        std::size_t bytes = 0;
        bool has_small_draws = false;
        bool has_large_draws = false;
        for (; rounds < enough && bytes < 4'000'000 && (rounds == 0 || now_() < deadline);
             ++rounds) {
            if (program.order.records_draws()) {
                const std::string low = make(true)(parts_.seed, rounds);
                has_small_draws = has_small_draws || low.size() <= large_text_bytes;
                has_large_draws = has_large_draws || low.size() > large_text_bytes;
                keep(low);
            }
            const std::string input = make(false)(parts_.seed, rounds);
            if (inputs.insert(key_of(input)).second) keep(input);
            bytes += input.size();
        }

        const std::string name = printable_line(program.order.source.file);
        const bool is_stuck =
            rounds == enough && inputs.size() <= 2;  // Two, as it may seed by the clock.
        if (is_stuck) {
            cases.notes.push_back(
                {NoteId::few_inputs,
                 say("{} seeds got only {} out of {}. It should seed its random numbers with its first argument.",
                     "{2}: 시드 {0}개로 만든 입력이 {3}가지뿐입니다. 첫 번째 인자를 난수의 시드로 쓰세요.",
                     enough, counted(std::ssize(inputs), "different input"), program.title,
                     inputs.size())});
        }
        const Text low_name = say("{}, low draws", "{}, 작은 값 위주", name);
        if (has_large_draws) bulky_families_.insert(low_name);
        if (has_small_draws) {
            cases.families.push_back({low_name, Family::small, Family::endless, nullptr, make(true),
                                      Family::supplied, true});
        }
        // Large inputs wait for the small ones, and 50 MB of them will do.
        const std::size_t usual_bytes = bytes / rounds;
        const bool is_large = usual_bytes > large_text_bytes;
        cases.families.push_back(
            {verbatim(name), is_large ? Family::limit : Family::small,
             is_large ? static_cast<int>(std::clamp<std::size_t>(
                            50'000'000 / usual_bytes, 3, program.order.records_draws() ? 8 : 200))
                      : Family::endless,
             nullptr, make(false), Family::supplied, true});
    }

    Problem described_;
    OwnParts parts_;
    std::function<Seconds()> now_;
    OwnBuilder builder_;
    bool are_empty_lines_usual_ = false;
    std::set<Text> bulky_families_;
    Memo fixed_inputs_;
    std::optional<OwnJury> jury_;
    std::list<Generator> generators_;
    std::optional<MadeInputs> made_;
};

std::vector<std::string> arguments_in(const std::string& input) {
    const std::vector<std::string_view> lines = lines_of(input);
    return {lines.begin(), lines.end()};
}

/// Its parameters are called as the reference calls them.
Function function_of(const Source& reference) {
    Function function{.arguments = arguments_in, .is_plain_json = true};
    const editing::Code code(reference.text, reference.language->id);
    const std::vector<editing::Block> solutions = editing::solutions_in(code);
    if (solutions.empty()) return function;
    for (const editing::Parameter& each : editing::parameters_of(code, solutions.front()))
        function.parameters.push_back({printable_line(code[each.name].text, 20)});
    return function;
}

}  // namespace

Problem own_problem(Problem problem, OwnParts parts, const Machine& machine) {
    problem.is_own = true;
    if (problem.function) problem.function = function_of(parts.references.front());
    const bool has_checker = parts.checker.has_value();
    const auto own = std::make_shared<OwnProblem>(problem, std::move(parts), machine);

    machine.show_status(say("trying the problem's programs", "문제의 프로그램을 시험하는 중"));
    problem.cases = own->try_parts();
    problem.cases.slow_part = std::bind_front(&OwnProblem::slow_part, own);
    MadeInputs* const made = &own->made();
    problem.cases.is_near_limits = [made](auto&, auto& input) {
        return made->is_near_limits(input);
    };
    problem.cases.why_small = std::bind_front(&MadeInputs::why_small, made);
    problem.cases.sizes = std::bind_front(&MadeInputs::sizes_like, made);
    problem.shrinking = {std::bind_front(&OwnProblem::shrink, own)};
    OwnJury* const jury = &own->jury();
    problem.jury = {.to_plain = std::bind_front(&OwnJury::to_plain, jury),
                    .objection = [jury](auto& input) { return jury->objection(input, Mode::warm); },
                    .answer = std::bind_front(&OwnJury::answer, jury),
                    .compare = std::bind_front(&OwnJury::compare, jury),
                    .double_check = std::bind_front(&OwnJury::double_check, jury),
                    .is_unfair = std::bind_front(&OwnProblem::is_unfair, own),
                    .answers_vary = has_checker,
                    .excuses = own->excuses()};
    return problem;
}

}  // namespace puzzlelab::own
