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
        nodes_[node].meshing = std::rotl(meshing_shifts, shift_from(node / 2));
        unsigned above = node / 2;
        while (above > 0 && recompute(above)) above /= 2;
    }

    /// The nearest leaf with a break, to the right of `leaf` (side 1) or the left (side 0).
    /// There must be one.
    [[nodiscard]] unsigned nearest_break(unsigned leaf, unsigned side) const {
        unsigned node = width_ + leaf;
        int above = shift_from(node / 2);
        while (node % 2 == side || meshes(node ^ 1, above)) {
            node /= 2;
            above -= nodes_[node].shift;
        }
        for (node ^= 1; node < width_;) {
            above += nodes_[node].shift;
            node = 2 * node + (side ^ 1);
            if (meshes(node, above)) node ^= 1;
        }
        return node - width_;
    }

    /// Shifts the leaves strictly between two.
    void shift_between(unsigned left_leaf, unsigned right_leaf, int shift) {
        unsigned left = width_ + left_leaf;
        unsigned right = width_ + right_leaf;
        while (left > 1) {
            if (left / 2 != right / 2) {
                if (left % 2 == 0) shift_node(left + 1, shift);
                if (right % 2 == 1) shift_node(right - 1, shift);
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

    [[nodiscard]] bool meshes(unsigned node, int above) const {
        return (nodes_[node].meshing >> (above & 7) & 1) != 0;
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
