#include <algorithm>

#include "puzzles/gears/parts.hpp"

namespace puzzlelab::gears {
namespace {

using Gears = std::vector<Gear>;
using Moves = std::vector<Move>;

constexpr Gear all_north = 0b00000000;
constexpr Gear all_south = 0b11111111;

Gears random_gears(Random& random, int count) {
    Gears gears(count);
    for (Gear& gear : gears) gear = static_cast<Gear>(random.next());
    return gears;
}

/// Every contact meshes, at least for the first move.
Gears meshed_gears(Random& random, int count) {
    Gears gears = random_gears(random, count);
    for (int i = 1; i < count; ++i) {
        if (is_south(gears[i - 1], right_tooth) == is_south(gears[i], left_tooth)) {
            gears[i] ^= 0b10000000 >> left_tooth;
        }
    }
    return gears;
}

/// Each gear is its neighbour's mirror image with the poles swapped, so every move turns them all.
Gears ever_meshed_gears(Random& random, int count) {
    Gears gears = random_gears(random, 1);
    while (std::ssize(gears) < count) {
        unsigned next = 0;
        for (int tooth = 0; tooth < teeth; ++tooth) {
            next = next << 1 | (is_south(gears.back(), -tooth) ? 0 : 1);
        }
        gears.push_back(static_cast<Gear>(next));
    }
    return gears;
}

Gears one_pole_gears(Random& random, int count) {
    Gears gears(count);
    for (Gear& gear : gears) gear = random.chance(50) ? all_south : all_north;
    return gears;
}

Gears south_gears(Random& /*random*/, int count) {
    Gears gears(count, all_south);
    return gears;
}

Moves random_moves(Random& random, int gears, int count) {
    Moves moves(count);
    for (Move& move : moves) move = {random.between(1, gears), random.chance(50) ? 1 : -1};
    return moves;
}

/// One gear, one way, so that an offset leaves 0 to 7.
Moves one_way_moves(Random& random, int gears, int count) {
    Moves moves(count, random_moves(random, gears, 1).front());
    return moves;
}

/// From the two ends, where a run reaches furthest.
Moves end_moves(Random& random, int gears, int count) {
    Moves moves = random_moves(random, gears, count);
    for (int i = 0; i < count; ++i) moves[i].gear = i % 2 == 0 ? 1 : gears;
    return moves;
}

struct Recipe {
    Gears (*gears)(Random&, int count);
    Moves (*moves)(Random&, int gears, int count);

    [[nodiscard]] Case make(Random& random, int gear_count, int move_count) const {
        return {gears(random, gear_count), moves(random, gear_count, move_count)};
    }
};

Family small(Form form, Text name, Recipe recipe, int most_moves) {
    return {std::move(name), Family::small, Family::endless, [=](Random& random, int round) {
                Input input(form == Form::batch ? random.between(1, 3) : 1);
                const int most_gears = round % 64 == 63 ? 140 : std::min(3 + round / 2, 12);
                for (Case& each : input) {
                    const int gears = form == Form::long_row ? random.between(1, most_gears) : 4;
                    const int moves = std::min({most_moves, 2 + 2 * round, bounds_of(form).moves});
                    each = recipe.make(random, gears, random.between(1, moves));
                }
                return write(form, input);
            }};
}

Family at_limit(Form form, Text name, int rounds, Recipe recipe, Bounds size) {
    return {std::move(name), Family::limit, rounds, [=](Random& random, int /*round*/) {
                Input input(size.cases);
                for (Case& each : input) each = recipe.make(random, size.gears, size.moves);
                return write(form, input);
            }};
}

Family examples(Form form) {
    const Input known{{{0b10101111, 0b01111101, 0b11001110, 0b00000010}, {{3, -1}, {1, 1}}},
                      {{all_south, all_south, all_south, all_south}, {{1, 1}, {2, 1}, {3, 1}}},
                      {{0b10001011, 0b10000011, 0b01011011, 0b00111101},
                       {{1, 1}, {2, 1}, {3, 1}, {4, 1}, {1, -1}}}};
    const Input known_batch{{{0b00100100, 0b10011101, 0b00101100, 0b00101101}, {{1, 1}, {3, -1}}},
                            {{0b10010000, 0b01111111, 0b01010010, 0b01001101}, {{3, 1}, {1, 1}}}};
    const bool batch = form == Form::batch;
    return {say("example", "예제"), Family::example, batch ? 1 : 3,
            [=](Random& /*random*/, int round) {
                return write(form, batch ? known_batch : Input{known[round]});
            }};
}

}  // namespace

std::vector<Family> cases(Form form) {
    const Bounds most = bounds_of(form);
    std::vector<Family> families{
        examples(form),
        small(form, say("one-move", "회전 한 번"), {random_gears, random_moves}, 1),
        small(form, say("meshed", "맞물린 톱니바퀴"), {meshed_gears, random_moves}, 2),
        small(form, say("few-moves", "회전 몇 번"), {random_gears, random_moves}, 5),
        small(form, say("ever-meshed", "항상 맞물림"), {ever_meshed_gears, random_moves}, 12),
        small(form, say("one-way", "한 방향 회전"), {random_gears, one_way_moves}, 40),
        small(form, say("many-moves", "회전 여러 번"), {random_gears, random_moves}, 100),
        small(form, say("one-pole", "한 가지 극"), {one_pole_gears, random_moves}, 3),
        at_limit(form, say("longest-run", "가장 긴 연쇄"), 3, {meshed_gears, end_moves},
                 {1, most.gears, 2}),
        at_limit(form, say("most-moves", "최대 회전 수"), 4, {random_gears, random_moves}, most),
        at_limit(form, say("most-one-way", "한 방향 최대 회전"), 6, {random_gears, one_way_moves},
                 most),
        at_limit(form, say("greatest-answer", "가장 큰 답"), 1, {south_gears, end_moves}, most),
        at_limit(form, say("most-ever-meshed", "항상 맞물린 최대 입력"), 1,
                 {ever_meshed_gears, end_moves}, most)};
    if (form == Form::long_row) {
        families.push_back(at_limit(form, say("lone-gear", "톱니바퀴 하나"), 4,
                                    {random_gears, one_way_moves}, {1, 1, most.moves - 1}));
    }
    return families;
}

}  // namespace puzzlelab::gears
