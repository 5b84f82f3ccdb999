// Finds and turns long runs in O(log T), a whole leaf at a time.
//
// A node holds 8 bits: bit s says "everything below would mesh after a further shift of s". A
// shift of the whole node only rotates those bits, and is noted in the node, never pushed down.
#pragma once

#include <bit>
#include <cstdint>
#include <vector>

namespace puzzlelab::gears {

class MeshTree {
public:
    /// No leaf meshes until it is `set`.
    explicit MeshTree(unsigned leaves) : width_(std::bit_ceil(leaves)), nodes_(2UL * width_) {}

    /// The shift that the leaf has been given here and has not yet made.
    [[nodiscard]] int owed(unsigned leaf) const { return shift_from(width_ + leaf); }

    /// The same, and the leaf promises to make it now.
    int collect(unsigned leaf) {
        const int shift = owed(leaf);
        nodes_[width_ + leaf].shift -= shift;
        return shift;
    }

    void set(unsigned leaf, std::uint8_t meshing_shifts) {
        const unsigned node = width_ + leaf;
        if ((nodes_[node].meshing | meshing_shifts) == 0) return;  // No rotation changes that.
        nodes_[node].meshing = std::rotl(meshing_shifts, shift_from(node / 2) & 7);
        unsigned above = node / 2;
        while (above > 0 && recompute(above)) above /= 2;
    }

    /// The nearest leaf with a break, to the right of `leaf` (side 1) or the left (side 0).
    /// There must be one.
    [[nodiscard]] unsigned nearest_break(unsigned leaf, unsigned side) const {
        // Down from the root, the last sibling on that side with a break is the nearest. Selecting
        // it without a branch matters, as the path is as good as random.
        unsigned node = 0;
        int above = 0;
        int shift = 0;
        for (int level = std::countr_zero(width_) - 1; level >= 0; --level) {
            const unsigned on_path = (width_ + leaf) >> level;
            shift += nodes_[on_path / 2].shift;
            const unsigned keep = ((on_path ^ side ^ 1) & 1) | meshes(on_path ^ 1, shift);
            node ^= (node ^ on_path ^ 1) & (keep - 1);
            above ^= (above ^ shift) & static_cast<int>(keep - 1);
        }
        while (node < width_) {
            above += nodes_[node].shift;
            node = 2 * node + (side ^ 1);
            if (meshes(node, above) != 0) node ^= 1;
        }
        return node - width_;
    }

    /// Shifts the leaves strictly between two.
    void shift_between(unsigned left_leaf, unsigned right_leaf, int shift) {
        unsigned left = width_ + left_leaf;
        unsigned right = width_ + right_leaf;
        while (left > 1) {
            if (left / 2 != right / 2) {
                // A sibling on the outer side gets a shift of 0, which is cheaper than a branch.
                shift_node(left ^ 1, shift * static_cast<int>(~left & 1));
                shift_node(right ^ 1, shift * static_cast<int>(right & 1));
            }
            recompute(left /= 2);
            recompute(right /= 2);
        }
    }

private:
    struct Node {
        std::uint8_t meshing = 0;  // Counts this node's shift, but not those above it.
        std::uint8_t shift = 0;    // Only its value modulo 8 matters, so it may wrap.
    };

    [[nodiscard]] int shift_from(unsigned node) const {
        int shift = 0;
        for (; node > 0; node /= 2) shift += nodes_[node].shift;
        return shift;
    }

    /// 1 or 0.
    [[nodiscard]] unsigned meshes(unsigned node, int above) const {
        return nodes_[node].meshing >> (above & 7) & 1;
    }

    void shift_node(unsigned node, int shift) {
        nodes_[node].meshing = std::rotr(nodes_[node].meshing, shift & 7);
        nodes_[node].shift += shift;
    }

    /// Returns whether the node changed.
    bool recompute(unsigned node) {
        const std::uint8_t both = nodes_[2UL * node].meshing & nodes_[2UL * node + 1].meshing;
        const std::uint8_t before = nodes_[node].meshing;
        nodes_[node].meshing = std::rotr(both, nodes_[node].shift & 7);
        return nodes_[node].meshing != before;
    }

    unsigned width_;
    std::vector<Node> nodes_;
};

}  // namespace puzzlelab::gears
