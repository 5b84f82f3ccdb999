// A walk is shorter when it has fewer arrows.
#include "puzzles/rooms/parts.hpp"
#include "puzzles/rooms/walks.hpp"
#include "shrinking/shrinker.hpp"

namespace puzzlelab::rooms {
namespace {

using Shrinking = Shrinker<Walk>;

int length_of(const Walk& walk) {
    return static_cast<int>(walk.size());
}

void drop_arrows(Shrinking& shrinker) {
    shrinker.attempt_ranges(length_of, erase_some<Walk>);
}

/// Takes the direct way between the ends of a stretch, which leaves the rest where it was.
void straighten(Walk& walk, int first, int end) {
    Point offset{0, 0};
    for (int i = first; i < end; ++i) offset = offset + steps[walk[i]];
    const Walk direct = straight_to(offset);
    if (length_of(direct) == end - first || (direct.empty() && end - first == length_of(walk))) {
        return;
    }
    walk.insert(walk.erase(walk.begin() + first, walk.begin() + end), direct.begin(), direct.end());
}

void straighten_stretches(Shrinking& shrinker) {
    shrinker.attempt_ranges(length_of, straighten);
}

/// Drops `count` arrows of each of these directions, if the walk has as many.
void drop_each(Walk& walk, const Walk& kinds, int count) {
    std::array<int, directions> left{};
    for (const Arrow kind : kinds) left[kind] += count;
    Walk rest;
    for (const Arrow arrow : walk) {
        if (left[arrow]-- <= 0) rest.push_back(arrow);
    }
    if (!rest.empty() && std::ranges::max(left) <= 0) walk = rest;
}

/// Makes a closed shape smaller, by dropping arrows that add up to nothing.
void tighten_loops(Shrinking& shrinker) {
    for (const Walk& loop : {Walk{0, 4}, Walk{1, 5}, Walk{0, 2, 5}, Walk{1, 3, 6, 6}}) {
        for (int turns = 0; turns < 4; ++turns) {
            const Walk kinds = in_symmetry(loop, turns);
            for (int count = length_of(shrinker.best()) / 2; count > 0; count /= 2) {
                shrinker.attempt([&](Walk& walk) { drop_each(walk, kinds, count); });
            }
        }
    }
}

/// Quadratic, so only for short walks: straightens any stretch, and drops or merges any two arrows.
void combine_pairs(Shrinking& shrinker) {
    if (length_of(shrinker.best()) > 40) return;
    for (int first = 0; first < length_of(shrinker.best()); ++first) {
        for (int second = first + 1; second < length_of(shrinker.best()); ++second) {
            const auto drop = [&](Walk& walk) {
                walk.erase(walk.begin() + second);
                erase_some(walk, first, first + 1);
            };
            const auto merge = [&](Walk& walk) {
                const Walk sum = straight_to(steps[walk[first]] + steps[walk[second]]);
                if (sum.size() != 1) return;
                walk[first] = sum.front();
                walk.erase(walk.begin() + second);
            };
            if (shrinker.attempt([&](Walk& walk) { straighten(walk, first, second + 1); }) ||
                shrinker.attempt(drop) || shrinker.attempt(merge)) {
                return;
            }
        }
    }
}

void prefer_low_arrows(Shrinking& shrinker) {
    for (int symmetry = 1; symmetry < symmetries; ++symmetry) {
        shrinker.attempt([&](Walk& walk) { walk = std::min(walk, in_symmetry(walk, symmetry)); });
    }
}

}  // namespace

void shrink(const std::string& input, const StillFails& still_fails) {
    Shrinking shrinker(read(input), write, still_fails);
    shrinker.settle(
        {drop_arrows, straighten_stretches, tighten_loops, combine_pairs, prefer_low_arrows});
}

/// The start of each half, since a walk may do one thing and then another.
Sizes sizes_like(const std::string& input) {
    const Walk walk = read(input);
    const auto shortened = [walk](long long length) {
        Walk shorter(walk.begin(), walk.begin() + length / 2);
        std::copy_n(walk.begin() + length_of(walk) / 2, length - length / 2,
                    std::back_inserter(shorter));
        return write(shorter);
    };
    return {length_of(walk), shortened, {judge_max_arrows}};
}

std::optional<std::vector<std::string>> all_shorter(const std::string& input) {
    const int length = length_of(read(input));
    if (length > 4) return std::nullopt;
    std::vector<std::string> shorter;
    for (int number = 1; number <= walks_up_to(length - 1); ++number) {
        shorter.push_back(write(nth_walk(number)));
    }
    return shorter;
}

}  // namespace puzzlelab::rooms
