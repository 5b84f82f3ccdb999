#include "engine/own/made.hpp"

#include <utility>

#include "engine/making/widen.hpp"
#include "engine/own/generator.hpp"

namespace puzzlelab::engine {

using making::Proposal;
using making::styles;
using making::unbounded;

std::optional<MadeInputs::Source> MadeInputs::open(Helper& drawer) {
    const bool is_validator = drawer.order.role == Role::backwards;
    const making::Follow run = std::bind_front(follow, std::ref(drawer), std::cref(jury_));
    std::vector<making::Attempt> examples;
    for (const std::string& each : is_validator ? parts_.examples : std::vector<std::string>{}) {
        const std::string plan = making::plan_to_read(each);
        making::Attempt read = making::read_attempt(drawer.run({plan}, drawer.quick).returned);
        if (!read.refusal) examples.push_back(std::move(read));
    }
    std::optional<making::Survey> survey = making::survey(run, examples, is_validator);
    if (!survey) return std::nullopt;

    std::optional<bool> knows_limits;
    if (jury_.has_validator()) {
        knows_limits = is_validator || making::widen(*survey, run, [&](const std::string& input) {
                           return !jury_.objection(input, Mode::warm);
                       });
    }
    const long long work = is_validator ? 120'000'000 : 4'000'000;
    return Source{
        &drawer,
        std::make_unique<making::Maker>(run, std::move(examples), std::move(*survey), work),
        knows_limits};
}

/// The first drawer that gets to the limits, or else the last that works at all.
MadeInputs::Source* MadeInputs::source() {
    const std::lock_guard lock(source_mutex_);
    if (std::exchange(has_sought_source_, true)) return source_ ? &*source_ : nullptr;
    for (Helper* const drawer : parts_.drawers) {
        try {
            std::optional<Source> opened = open(*drawer);
            if (!opened || !opened->maker->propose(0, 10, parts_.seed)) continue;
            source_ = std::move(opened);
            if (drawer == parts_.drawers.back()) break;
            const auto largest = source_->maker->propose(0, unbounded, parts_.seed);
            if (largest && largest->is_near_limits) break;
        } catch (const UserError&) {
            continue;  // The validator has failed on a text of ours.
        }
    }
    return source_ ? &*source_ : nullptr;
}

std::optional<std::string> MadeInputs::admit(std::optional<Proposal> proposal, bool is_tiny) {
    if (!proposal) return std::nullopt;
    const std::string& input = proposal->input;
    try {
        if (input.empty() || jury_.objection(input, Mode::warm)) return std::nullopt;
        if (is_tiny) jury_.answer(input);
        const Verdict verdict =
            is_tiny ? Verdict::pass
                    : jury_.first_reference().try_on(input, parts_.reference_seconds);
        if (verdict == Verdict::timeout) ++slow_answers_;
        if (verdict != Verdict::pass) return std::nullopt;
    } catch (const UserError&) {
        return std::nullopt;
    }
    // With nothing to tell us the limits, a generator that stays tiny is taken to be short of them.
    const bool is_plausible = source()->knows_limits.value_or(
        input.size() >= 1000 || std::ranges::none_of(proposal->plan.rules, [](const auto& each) {
            return each.second.is_size;
        }));
    const std::lock_guard lock(mutex_);
    Made& made =
        made_.try_emplace(key_of(input), Made{proposal->plan, false, proposal->is_doubtful})
            .first->second;
    made.is_near_limits |= proposal->is_near_limits && is_plausible;
    return std::move(proposal->input);
}

std::string MadeInputs::make(std::size_t style, long long size, int number) {
    Source* const from = source();
    if (from == nullptr) throw NotMade();
    std::unique_lock lock(mutex_);
    if (plans_.contains(number)) {
        const std::optional<making::Plan> plan = plans_.at(number);
        lock.unlock();
        making::Attempt again = plan ? follow(*from->drawer, jury_, *plan) : making::Attempt{};
        // A generator may draw from more than `random`.
        if (!find(again.input)) throw NotMade();
        return std::move(again.input);
    }
    lock.unlock();

    // Where inputs are huge, or seldom come out, a few styles have to do.
    const std::size_t most_bytes =
        from->drawer->order.role == Role::backwards ? 40'000'000 : 12'000'000;
    const bool has_had_enough =
        size == unbounded &&
        (misses_at_limits_ >= 7 || (style >= 4 && (style - 1) * largest_bytes_ > most_bytes));
    std::optional<std::string> input;
    if (!has_had_enough && slow_answers_ < 2)
        input = admit(from->maker->propose(style, size, parts_.seed), false);
    if (!input && size == unbounded) ++misses_at_limits_;
    if (input && style == 0) largest_bytes_ = input->size();

    lock.lock();
    std::optional<making::Plan>& plan = plans_[number];
    if (!input) throw NotMade();
    const std::string key = key_of(*input);
    // One that a middle size gave may be at the limits too, so that is run once more.
    const auto [first, is_new] =
        first_families_.try_emplace(key + (size == unbounded ? "!" : ""), number);
    if (first->second < number) throw NotMade();
    plan = made_.at(key).plan;
    return std::move(*input);
}

std::vector<Family> MadeInputs::families_of(long long size, std::size_t style_count) {
    std::vector<Family> families;
    for (std::size_t style = 0; style < style_count && !parts_.drawers.empty(); ++style) {
        families.push_back({.name = making::name_of_case(styles[style], size, size == unbounded),
                            .size = Family::limit,
                            .rounds = 1,
                            .make = [this, style, size, number = families_given_++](
                                        Random&, int) { return make(style, size, number); },
                            .is_made = true});
    }
    return families;
}

std::optional<Family> MadeInputs::small_family() {
    if (source() == nullptr) return std::nullopt;
    const auto make_tiny = [this](std::uint64_t seed, int round) {
        return admit(source()->maker->propose_tiny(round, seed), true);
    };
    std::optional<std::string> fallback;
    for (int round = 0; round < 40 && !fallback; ++round) fallback = make_tiny(parts_.seed, round);
    if (!fallback) return std::nullopt;
    const auto make_or_recall = [=, this](std::uint64_t seed, int round) {
        const std::string key = fmt::format("{} {}", seed, round);
        if (auto known = tiny_.find(key)) return *known;
        std::string input = make_tiny(seed, round).value_or(*fallback);
        tiny_.keep(key, input);
        return input;
    };
    return Family{say("small", "작은 입력"), Family::small, 3000, nullptr, make_or_recall, true};
}

std::optional<MadeInputs::Made> MadeInputs::find(const std::string& input) {
    const std::lock_guard lock(mutex_);
    const auto found = made_.find(key_of(input));
    return found == made_.end() ? std::nullopt : std::optional(found->second);
}

bool MadeInputs::is_near_limits(const std::string& input) {
    const std::optional<Made> made = find(input);
    return input.empty() || input.size() >= 50'000 || (made && made->is_near_limits);
}

bool MadeInputs::is_doubtful(const std::string& input) {
    const std::optional<Made> made = find(input);
    return made && made->is_doubtful;
}

Text MadeInputs::why_small() const {
    if (slow_answers_ > 0)
        return say(
            "The reference is too slow for larger ones; a quicker one would check more.",
            "더 큰 입력은 정답 코드가 제시간에 풀지 못합니다. 더 빠른 정답 코드를 쓰면 검사할 수 있습니다.");
    if (parts_.drawers.empty() || !jury_.has_validator())
        return say(
            "A Python generator that draws up to the statement's limits would give larger ones.",
            "문제의 제한까지 값을 뽑는 Python 생성기를 주면 큰 입력도 검사합니다.");
    return say(
        "We could not make a larger one that is legal; a generator of your own may.",
        "조건에 맞는 큰 입력을 만들지 못했습니다. 생성기를 직접 만들어 주면 검사할 수 있습니다.");
}

std::optional<Sizes> MadeInputs::sizes_like(const std::string& input) {
    const std::optional<Made> made = find(input);
    if (source() == nullptr) return std::nullopt;
    const std::set<long long> limits = source()->maker->survey().limits();
    if (!made) {
        if (limits.empty()) return std::nullopt;
        const long long most = input.size() > large_text_bytes ? std::ssize(input) : unbounded;
        return Sizes{std::min(*limits.rbegin(), most),
                     [this](long long size) {
                         return admit(source()->maker->propose(0, size, parts_.seed), false);
                     },
                     limits};
    }
    const making::Attempt attempt = follow(*source()->drawer, jury_, made->plan);
    long long largest = 1;
    for (const auto& [id, site] : attempt.sites) {
        if (made->plan.rule(id).is_capped)
            largest = std::max(largest, site.uses == 1 && made->plan.loop < 0
                                            ? site.value
                                            : std::min(site.high, made->plan.size));
        if (id == made->plan.loop) largest = std::max(largest, site.uses);
    }
    return Sizes{largest,
                 [this, plan = made->plan](long long size) {
                     return admit(source()->maker->resize(plan, size), false);
                 },
                 limits};
}

std::string MadeInputs::shrink(const std::string& input, const StillFails& still_fails) {
    const std::optional<Made> made = find(input);
    return made ? shrink_by_draws(*source()->drawer, jury_, made->plan, input, still_fails) : input;
}

}  // namespace puzzlelab::engine
