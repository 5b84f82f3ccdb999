// 64 neighbouring gears in one cache line, so that a short run is found and turned with a few
// word operations and no branch.
#pragma once

#include <puzzlelab/gears.hpp>

#include <array>
#include <cstdint>

namespace puzzlelab::gears {

/// A "shift" of s turns the gears in even lanes s teeth clockwise and the others s teeth
/// anticlockwise, which is what a run does.
class alignas(64) Leaf {
public:
    using Lanes = std::uint64_t;
    static constexpr unsigned lanes = 64;
    static constexpr Lanes all = ~Lanes{0};

    Leaf() = default;

    explicit Leaf(const std::array<Gear, lanes>& gears) {
        for (unsigned lane = 0; lane < lanes; lane += 8) {
            Lanes eight = 0;
            for (unsigned i = 0; i < 8; ++i) eight |= Lanes{gears[lane + i]} << (8 * i);
            for (int tooth = 0; tooth < teeth; ++tooth) {
                // The product gathers the low bit of each byte in the top byte.
                const Lanes low_bits = eight >> (teeth - 1 - tooth) & 0x0101010101010101;
                south_[tooth] |= (low_bits * 0x0102040810204080 >> 56) << lane;
            }
        }
    }

    [[nodiscard]] Gear gear(unsigned lane) const {
        Lanes gear = 0;
        for (const Lanes tooth : south_) gear = gear << 1 | (tooth >> lane & 1);
        return static_cast<Gear>(gear);
    }

    /// Bit i is set when lanes i and i + 1 touch with equal poles.
    [[nodiscard]] Lanes breaks() const {
        return ~(south_[right_tooth] ^ south_[left_tooth] >> 1) & all >> 1;
    }

    /// Bit s is set when the leaf would have no break after a shift of `sign` x s.
    [[nodiscard]] std::uint8_t meshing_shifts(int sign) const {
        unsigned shifts = 0;
#pragma GCC unroll 8
        for (int shift = 0; shift < teeth; ++shift) {
            const Lanes engaged = shifted(right_tooth, shift) ^ shifted(left_tooth, shift) >> 1;
            shifts |= static_cast<unsigned>((~engaged << 1) == 0) << (sign * shift & 7);
        }
        return static_cast<std::uint8_t>(shifts);
    }

    void shift_all(int shift) {
        std::array<Lanes, teeth> next{};
        for (int tooth = 0; tooth < teeth; ++tooth) next[tooth] = shifted(tooth, shift);
        south_ = next;
    }

    /// Shifts the lanes of `run` by 1 or -1.
    void shift_by_one(Lanes run, int shift) {
        const Lanes clockwise = run & (even ^ static_cast<Lanes>(shift >> 1));
        const Lanes anticlockwise = run ^ clockwise;
        const Lanes top = south_.front();
        Lanes before = south_.back();
#pragma GCC unroll 8
        for (int tooth = 0; tooth < teeth; ++tooth) {
            const Lanes own = south_[tooth];
            const Lanes after = tooth + 1 < teeth ? south_[tooth + 1] : top;
            south_[tooth] = (own & ~run) | (before & clockwise) | (after & anticlockwise);
            before = own;
        }
    }

private:
    static constexpr Lanes even = 0x5555555555555555;

    [[nodiscard]] Lanes shifted(int tooth, int shift) const {
        return (south_[(tooth - shift) & 7] & even) | (south_[(tooth + shift) & 7] & ~even);
    }

    std::array<Lanes, teeth> south_{};  // Per tooth, a bit for each lane.
};

}  // namespace puzzlelab::gears
