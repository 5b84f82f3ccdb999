// The public face of the fast solver: checks arguments and picks Chain or StateTable.
#include <puzzlelab/gears.hpp>

#include <optional>

#include "puzzles/gears/solver/arguments.hpp"
#include "puzzles/gears/solver/chain.hpp"
#include "puzzles/gears/solver/state_table.hpp"

namespace puzzlelab::gears {

struct Row::State {
    Chain chain;
    std::optional<StateTable> table;  // While there is one, the chain is out of date.
    std::size_t moves_in_bulk = 0;
};

Row::Row(std::span<const Gear> gears) {
    require_row(gears);
    state_ = std::make_unique<State>(State{Chain(gears), std::nullopt});
}

Row::Row(Row&&) noexcept = default;
Row& Row::operator=(Row&&) noexcept = default;
Row::~Row() = default;

Run Row::turn(Move move) {
    require_moves({&move, 1}, state_->chain.size());
    if (state_->table) *state_ = {Chain(state_->table->gears()), std::nullopt};
    return state_->chain.turn(move);
}

void Row::turn_all(std::span<const Move> moves) {
    // About as many moves as it costs to build the table.
    constexpr std::size_t worth_a_table = 100'000;

    auto& [chain, table, moves_in_bulk] = *state_;
    require_moves(moves, chain.size());
    moves_in_bulk += moves.size();
    if (!table && chain.size() <= StateTable::max_size && moves_in_bulk >= worth_a_table) {
        table.emplace(chain.gears());
    }
    if (table) return table->turn_all(moves);
    for (const Move move : moves) chain.turn(move);
}

std::vector<Gear> Row::gears() const {
    return state_->table ? state_->table->gears() : state_->chain.gears();
}

Outcome solve(std::span<const Gear> gears, std::span<const Move> moves) {
    Row row(gears);
    std::vector<Run> runs;
    runs.reserve(moves.size());
    for (const Move move : moves) runs.push_back(row.turn(move));
    return {row.gears(), std::move(runs)};
}

}  // namespace puzzlelab::gears
