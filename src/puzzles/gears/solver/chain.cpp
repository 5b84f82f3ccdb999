// The paths that only long runs take, kept out of line so that short runs stay quick.
#include "puzzles/gears/solver/chain.hpp"

namespace puzzlelab::gears {

void Chain::catch_up(unsigned leaf) {
    leaves_[leaf].shift_all(sign(leaf) * tree_.collect(leaf));
    notes_[leaf].long_runs_seen = long_runs_;
}

unsigned Chain::nearest_break(unsigned leaf, unsigned side) {
    for (const unsigned changed : changed_) {
        tree_.set(changed, current(changed).meshing_shifts(sign(changed)));
        notes_[changed].changed = false;
    }
    changed_.clear();
    return tree_.nearest_break(leaf, side);
}

}  // namespace puzzlelab::gears
