// Up to four gears have at most 8^4 states, so a move is one look-up.
#pragma once

#include <puzzlelab/gears.hpp>

#include <bit>
#include <vector>

#include "puzzles/gears/solver/chain.hpp"

namespace puzzlelab::gears {

/// A state holds 3 bits a gear: how far it has turned clockwise from where it began.
class StateTable {
public:
    static constexpr int max_size = 4;

    explicit StateTable(std::span<const Gear> start)
        : start_(start.begin(), start.end()), next_(states * 2 * max_size) {
        const int count = static_cast<int>(start.size());
        for (unsigned state = 0; state < 1U << (3 * count); ++state) {
            Chain chain(gears_in(state));
            for (int gear = 1; gear <= count; ++gear) add_moves(state, gear, chain);
        }
    }

    void turn_all(std::span<const Move> moves) {
        unsigned state = state_;
        for (const Move move : moves) state = row_of(move)[state];
        state_ = state;
    }

    [[nodiscard]] std::vector<Gear> gears() const { return gears_in(state_); }

private:
    static constexpr std::size_t states = 1 << (3 * max_size);

    std::uint16_t* row_of(Move move) {
        return &next_[states * (2 * move.gear - 1 + (move.direction >> 1))];
    }

    [[nodiscard]] std::vector<Gear> gears_in(unsigned state) const {
        std::vector<Gear> gears = start_;
        for (Gear& gear : gears) {
            gear = std::rotr(gear, static_cast<int>(state % teeth));
            state /= teeth;
        }
        return gears;
    }

    void add_moves(unsigned state, int gear, const Chain& chain) {
        const Run run = Chain(chain).turn({gear, 1});
        for (const int direction : {1, -1}) {
            unsigned next = state;
            for (int turning = run.first; turning <= run.last; ++turning) {
                const int field = 3 * (turning - 1);
                const int by = (turning - gear) % 2 == 0 ? direction : -direction;
                next = (next & ~(7U << field)) | (((state >> field) + by) & 7) << field;
            }
            row_of({gear, direction})[state] = static_cast<std::uint16_t>(next);
        }
    }

    std::vector<Gear> start_;
    std::vector<std::uint16_t> next_;
    unsigned state_ = 0;
};

}  // namespace puzzlelab::gears
