// An endless sheet of one-bit marks. Small tiles keep a straight walk cheap in memory; finding them
// through pages of 8 x 8 tiles keeps hashing rare.
#pragma once

#include <puzzlelab/rooms.hpp>

#include <array>
#include <cstdint>
#include <memory_resource>
#include <unordered_map>
#include <vector>

namespace puzzlelab::rooms {

/// The four lines that leave a point by the arrows 0 to 3, and the point itself.
enum Mark : unsigned { upright, rising, level, falling, point, mark_kinds };

/// The marks of 8 x 8 lattice points, a byte to a row.
using Tile = std::array<std::uint64_t, mark_kinds>;

class Sheet {
public:
    /// Made on first use. `at` counts in tiles.
    Tile& tile_at(Point at);

    /// The marks must be those of one walk.
    [[nodiscard]] Count count() const;

private:
    using Page = std::array<std::uint32_t, 64>;  // Tile numbers, by rows. Tile 0 stays blank.
    using Entry = std::pair<const std::uint64_t, Page*>;
    static constexpr std::uint32_t shelf_size = 256;
    using Shelf = std::array<Tile, shelf_size>;

    [[nodiscard]] Tile& tile(std::uint32_t number) const {
        return (*shelves_[number / shelf_size])[number % shelf_size];
    }
    [[nodiscard]] const Tile& tile_above(const Entry& entry, unsigned place) const;
    void open_page(std::uint64_t key);
    std::uint32_t add_tile();

    // Nothing is freed before the end. The index has its own arena, so that it stays in the cache.
    std::pmr::monotonic_buffer_resource arena_;
    std::pmr::monotonic_buffer_resource index_arena_;
    std::pmr::unordered_map<std::uint64_t, Page*> index_{&index_arena_};
    std::vector<const Entry*> opened_;  // In the order of memory, which the index is not.
    const Entry* open_ = nullptr;
    std::vector<Shelf*> shelves_;  // Grows without copying tiles.
    std::uint32_t tiles_ = 0;
};

}  // namespace puzzlelab::rooms
