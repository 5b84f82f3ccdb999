// The rules, one gear at a time. O(T) a move.
#include <puzzlelab/gears.hpp>

#include <bit>

#include "puzzles/gears/solver/arguments.hpp"

namespace puzzlelab::gears {

Outcome solve_naive(std::span<const Gear> gears, std::span<const Move> moves) {
    require_row(gears);
    const int count = static_cast<int>(gears.size());
    require_moves(moves, count);
    Outcome outcome{{gears.begin(), gears.end()}, {}};
    const auto gear = [&](int number) -> Gear& { return outcome.gears[number - 1]; };
    const auto engages_next = [&](int number) {
        return is_south(gear(number), right_tooth) != is_south(gear(number + 1), left_tooth);
    };

    for (const Move move : moves) {
        Run run{move.gear, move.gear};
        while (run.first > 1 && engages_next(run.first - 1)) --run.first;
        while (run.last < count && engages_next(run.last)) ++run.last;
        for (int number = run.first; number <= run.last; ++number) {
            const bool same_way = (number - move.gear) % 2 == 0;
            gear(number) = std::rotr(gear(number), same_way ? move.direction : -move.direction);
        }
        outcome.runs.push_back(run);
    }
    return outcome;
}

}  // namespace puzzlelab::gears
