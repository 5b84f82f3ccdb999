// A polynomial hash of every h x w window of a grid, a row of windows at a time, in O(1) each.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace puzzlelab::lock {

class WindowHash {
public:
    WindowHash(int height, int width, int grid_width)
        : width_(width),
          leaving_row_(prime - power(down, height)),
          leaving_column_(prime - power(across, width)),
          columns_(grid_width) {}

    /// Moves the windows down a row. `leaving` is empty until they have their full height.
    void slide(std::span<const std::uint8_t> entering, std::span<const std::uint8_t> leaving) {
        for (std::size_t i = 0; i < columns_.size(); ++i) {
            const std::uint64_t gone = leaving.empty() ? 0 : leaving[i] * leaving_row_;
            columns_[i] = reduce(times(columns_[i], down) + entering[i] + gone);
        }
    }

    /// The hashes of the current row of windows, from the left.
    [[nodiscard]] std::vector<std::uint64_t> hashes() const {
        std::vector<std::uint64_t> hashes;
        hashes.reserve(columns_.size() - width_ + 1);
        std::uint64_t hash = 0;
        for (std::size_t i = 0; i < columns_.size(); ++i) {
            const std::uint64_t gone =
                i < width_ ? 0 : times(columns_[i - width_], leaving_column_);
            hash = reduce(times(hash, across) + columns_[i] + gone);
            if (i + 1 >= width_) hashes.push_back(hash);
        }
        return hashes;
    }

private:
    // A prime, because modulo 2^64 some regular patterns collide whatever the base.
    static constexpr std::uint64_t prime = (std::uint64_t{1} << 61) - 1;
    static constexpr std::uint64_t down = 0x0123'4567'89ab'cdef;
    static constexpr std::uint64_t across = 0x1bad'5eed'0dd5'f00d;

    static std::uint64_t reduce(std::uint64_t value) {
        value = (value & prime) + (value >> 61);
        return value >= prime ? value - prime : value;
    }

    /// Below 2^62, not yet reduced.
    static std::uint64_t times(std::uint64_t a, std::uint64_t b) {
        const __uint128_t product = static_cast<__uint128_t>(a) * b;
        return static_cast<std::uint64_t>(product & prime) +
               static_cast<std::uint64_t>(product >> 61);
    }

    static std::uint64_t power(std::uint64_t base, int exponent) {
        std::uint64_t result = 1;
        while (exponent-- > 0) result = reduce(times(result, base));
        return result;
    }

    std::size_t width_;
    std::uint64_t leaving_row_;
    std::uint64_t leaving_column_;
    std::vector<std::uint64_t> columns_;
};

}  // namespace puzzlelab::lock
