// Proposes inputs of any size from one source of choices, in each of several styles.
#pragma once

#include <array>
#include <mutex>

#include "core/text.hpp"
#include "engine/making/repair.hpp"
#include "engine/making/survey.hpp"

namespace puzzlelab::engine::making {

struct Style {
    const char* english;
    const char* korean;
    Way data;
    Way parameters = Way::highest;  ///< Of lone values that are no sizes, and of words' lengths.
    Yielding yielding = Yielding::last;
    bool has_many_cases = false;
};

/// Of a case in this style.
inline Text name_of_case(const Style& style, long long size, bool is_at_limits) {
    const Text name{style.english, style.korean};
    return is_at_limits ? say("{}, at the limits", "{}, 최대 크기", name)
                        : say("{}, size {}", "{}, 크기 {}", name, size);
}

/// The likeliest to find a bug first, since a problem with huge inputs gets only a few.
inline constexpr std::array<Style, 13> styles{{
    {"random", "무작위", Way::uniform},
    {"highest", "최댓값", Way::highest, Way::highest, Yielding::all},
    {"chain", "사슬", Way::chain, Way::lowest},
    {"filling up", "채운 뒤 무작위", Way::filling},
    {"descending", "내림차순", Way::descending, Way::uniform, Yielding::first},
    {"few values", "몇 가지 값", Way::few, Way::uniform, Yielding::all},
    {"lowest", "최솟값", Way::lowest, Way::highest, Yielding::first},
    {"ascending", "오름차순", Way::ascending, Way::uniform},
    {"distinct", "서로 다른 값", Way::distinct, Way::highest, Yielding::all},
    {"nested", "중첩", Way::nested},
    {"repeated block", "짧은 반복", Way::block},
    {"all random", "모두 무작위", Way::uniform, Way::uniform, Yielding::all},
    {"many cases", "많은 테스트 케이스", Way::uniform, Way::highest, Yielding::last, true},
}};

struct Proposal {
    Plan plan;
    std::string input;
    bool is_near_limits;

    /// It rests on a bound that the statement may well lack, and the judge stay far below.
    bool is_doubtful;
};

class Maker {
public:
    /// `work` is for one input, in draws.
    Maker(Follow follow, std::vector<Attempt> examples, Survey survey, long long work);

    /// Nothing if no plan gets past the checks, or if the style has no place here.
    std::optional<Proposal> propose(std::size_t style, long long size, std::uint64_t seed);

    /// For a search among many tiny inputs, whose values are small too in every other round.
    std::optional<Proposal> propose_tiny(int round, std::uint64_t seed);

    /// The same shape, at another size.
    [[nodiscard]] std::optional<Proposal> resize(Plan plan, long long size) const;

    [[nodiscard]] const Survey& survey() const { return survey_; }

private:
    /// A plan that works at a modest size, where trying costs little.
    const std::optional<Repaired>& draft(std::size_t style);
    [[nodiscard]] std::optional<Repaired> restyled(Repaired start, const Style& style) const;
    [[nodiscard]] std::optional<Proposal> finish(const Plan& plan, Yielding yielding,
                                                 long long work) const;
    std::optional<Plan> plan_for(std::size_t style, long long size);
    [[nodiscard]] bool has_many_cases(const Style& style) const;

    Follow follow_;
    std::vector<Attempt> examples_;
    Survey survey_;
    long long work_;
    std::recursive_mutex mutex_;
    std::map<std::size_t, std::optional<Repaired>> drafts_;
};

}  // namespace puzzlelab::engine::making
