// The paths that only long runs take, kept out of line so that short runs stay quick.
#include "puzzles/gears/solver/chain.hpp"

namespace puzzlelab::gears {
namespace {

/// Swaps bits s and -s, modulo 8.
std::uint8_t negated(std::uint8_t shifts) {
    unsigned result = 0;
    for (int shift = 0; shift < teeth; ++shift) result |= (shifts >> shift & 1U) << (-shift & 7);
    return static_cast<std::uint8_t>(result);
}

}  // namespace

void Chain::catch_up(unsigned leaf) {
    if (const int owed = tree_.collect(leaf) % teeth; owed != 0) {
        leaves_[leaf].shift_all(sign(leaf) * owed);
    }
    notes_[leaf].long_runs_seen = long_runs_;
}

unsigned Chain::nearest_break(unsigned leaf, unsigned side) {
    for (const unsigned changed : changed_) {
        const std::uint8_t shifts = current(changed).meshing_shifts();
        tree_.set(changed, sign(changed) > 0 ? shifts : negated(shifts));
        notes_[changed].changed = false;
    }
    changed_.clear();
    return tree_.nearest_break(leaf, side);
}

}  // namespace puzzlelab::gears
