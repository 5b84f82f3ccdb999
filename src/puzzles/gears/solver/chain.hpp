// A row of any length, in amortised O(log T) a move.
//
// Neighbours in a run turn opposite ways, so a move is one common "shift" of the run (see Leaf).
// Runs that end in their own leaf or the next need no tree. A longer one asks the tree for its
// ends, and the leaves between them catch up when they are next looked at.
#pragma once

#include <puzzlelab/gears.hpp>

#include <algorithm>
#include <bit>
#include <vector>

#include "puzzles/gears/solver/leaf.hpp"
#include "puzzles/gears/solver/mesh_tree.hpp"

namespace puzzlelab::gears {

class Chain {
public:
    explicit Chain(std::span<const Gear> gears)
        : count_(static_cast<unsigned>(gears.size())),
          leaves_((count_ + 2 * padding) / stride + 1),
          notes_(leaves_.size()),
          tree_(static_cast<unsigned>(leaves_.size())) {
        for (unsigned leaf = 0; leaf < leaves_.size(); ++leaf) {
            std::array<Gear, Leaf::lanes> lanes{};
            const unsigned start = leaf * stride;
            const unsigned end = std::min(start + Leaf::lanes, padding + count_);
            for (unsigned slot = std::max(start, padding); slot < end; ++slot) {
                lanes[slot - start] = gears[slot - padding];
            }
            leaves_[leaf] = Leaf(lanes);
            mark_changed(leaf);
        }
    }

    [[nodiscard]] int size() const { return static_cast<int>(count_); }

    Run turn(Move move) {
        const unsigned slot = padding + move.gear - 1;
        const unsigned first = std::max(run_start(slot), padding);
        const unsigned last = std::min(run_end(slot), padding + count_ - 1);
        shift(first, last, sign(slot) * move.direction);
        return {static_cast<int>(first - padding + 1), static_cast<int>(last - padding + 1)};
    }

    [[nodiscard]] std::vector<Gear> gears() const {
        std::vector<Gear> gears(count_);
        for (unsigned leaf = 0, slot = padding; slot < padding + count_; ++leaf) {
            Leaf now = leaves_[leaf];
            now.shift_all(sign(leaf) * tree_.owed(leaf));
            for (; slot < std::min((leaf + 1) * stride, padding + count_); ++slot) {
                gears[slot - padding] = now.gear(slot - leaf * stride);
            }
        }
        return gears;
    }

private:
    // Each leaf repeats its last gear as the next one's first, so every contact is inside a leaf.
    // The stride is odd, so odd leaves see a shift of the row with the opposite sign.
    static constexpr unsigned stride = Leaf::lanes - 1;
    // Two blank gears beyond each end never mesh with each other, so every search finds a break.
    static constexpr unsigned padding = 2;

    struct Note {
        std::uint64_t long_runs_seen : 63 = 0;
        bool changed : 1 = false;
    };

    static int sign(unsigned index) { return 1 - 2 * static_cast<int>(index % 2); }

    unsigned run_start(unsigned slot) {
        unsigned leaf = slot / stride;
        Leaf::Lanes breaks = current(leaf).breaks() & ~(Leaf::all << slot % stride);
        if (breaks == 0 && is_current(leaf - 1)) breaks = leaves_[--leaf].breaks();
        if (breaks == 0) breaks = current(leaf = nearest_break(leaf, 0)).breaks();
        return leaf * stride + static_cast<unsigned>(std::bit_width(breaks));
    }

    unsigned run_end(unsigned slot) {
        unsigned leaf = slot / stride;
        Leaf::Lanes breaks = current(leaf).breaks() & Leaf::all << slot % stride;
        if (breaks == 0 && is_current(leaf + 1)) breaks = leaves_[++leaf].breaks();
        if (breaks == 0) breaks = current(leaf = nearest_break(leaf, 1)).breaks();
        return leaf * stride + std::countr_zero(breaks);
    }

    void shift(unsigned first, unsigned last, int by) {
        const unsigned left = (first - 1) / stride;
        const unsigned right = last / stride;
        const Leaf::Lanes from_first = Leaf::all << (first - left * stride);
        const Leaf::Lanes up_to_last = Leaf::all >> (stride - last % stride);
        if (left == right) return shift_lanes(left, from_first & up_to_last, by);
        shift_lanes(left, from_first, by);
        shift_lanes(right, up_to_last, by);
        if (right - left > 1) {
            tree_.shift_between(left, right, by);
            ++long_runs_;
        }
    }

    void shift_lanes(unsigned leaf, Leaf::Lanes run, int by) {
        current(leaf).shift_by_one(run, sign(leaf) * by);
        mark_changed(leaf);
    }

    [[nodiscard]] bool is_current(unsigned leaf) const {
        return notes_[leaf].long_runs_seen == long_runs_;
    }

    Leaf& current(unsigned leaf) {
        if (!is_current(leaf)) [[unlikely]] {
            catch_up(leaf);
        }
        return leaves_[leaf];
    }

    void mark_changed(unsigned leaf) {
        if (notes_[leaf].changed) return;
        notes_[leaf].changed = true;
        changed_.push_back(leaf);
    }

    void catch_up(unsigned leaf);
    unsigned nearest_break(unsigned leaf, unsigned side);

    unsigned count_;
    std::vector<Leaf> leaves_;
    std::vector<Note> notes_;
    MeshTree tree_;
    std::vector<unsigned> changed_;  // Leaves that the tree has yet to hear about.
    std::uint64_t long_runs_ = 0;
};

}  // namespace puzzlelab::gears
