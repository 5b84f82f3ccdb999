// An endless sheet of one-bit marks. Small tiles keep a straight walk cheap in memory; finding them
// through pages of 8 x 8 tiles keeps hashing rare.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <memory_resource>
#include <unordered_map>
#include <vector>

namespace puzzlelab::rooms {

/// The four lines that leave a point by the arrows 0 to 3, and the point itself.
enum Mark : unsigned { upright, rising, level, falling, point, mark_kinds };

/// The marks of 8 x 8 lattice points, a byte to a row.
using Tile = std::array<std::uint64_t, mark_kinds>;

/// One coordinate, with its bits spread out to where they belong in an address:
///     [page y: 26] [page x: 26] [tile y: 3] [tile x: 3] [bit y: 3] [bit x: 3]
/// so that an address is just x | y.
template <std::uint64_t mask>
struct Axis {
    static constexpr std::uint64_t one = mask & -mask;
    /// Mid-page, and further from either end than any walk can go.
    static constexpr std::uint64_t origin = std::bit_floor(mask) | (one << 8);

    /// What `moved` takes for a step of -1, 0 or 1. Filled gaps pass a carry along.
    static constexpr std::uint64_t step(int by) {
        return by < 0 ? ~std::uint64_t{0} : by == 0 ? 0 : (~mask | one);
    }
    static std::uint64_t moved(std::uint64_t from, std::uint64_t step) {
        return (from + step) & mask;
    }
};

using AxisX = Axis<0x0000'003F'FFFF'F000 | 00707>;
using AxisY = Axis<0xFFFF'FFC0'0000'0000 | 07070>;

class Sheet {
public:
    /// A straight walk opens the most pages, about one in 32 arrows.
    explicit Sheet(std::size_t arrows) { index_.reserve(arrows / 32); }

    /// Made on first use, and never moved.
    Tile& tile_at(std::uint64_t address) {
        if (address >> 12 != page_key_) [[unlikely]] {
            open_page(address >> 12);
        }
        std::uint32_t& number = (*page_)[address >> 6 & 63];
        if (number == 0) [[unlikely]] {
            number = add_tile();
        }
        return tile(number);
    }

    /// Calls `visit(tile, above)` for each tile, where `above()` gives the tile above it.
    template <class Visit>
    void for_each_tile(Visit visit) const {
        for (const Entry* entry : opened_) {
            const Page& page = *entry->second;
            for (unsigned i = 0; i < page.size(); ++i) {
                if (page[i] == 0) continue;
                visit(tile(page[i]),
                      [&]() -> const Tile& { return tile(number_above(*entry, i)); });
            }
        }
    }

private:
    using Page = std::array<std::uint32_t, 64>;  // Tile numbers. Tile 0 stays blank.
    using Entry = std::pair<const std::uint64_t, Page*>;
    static constexpr std::uint32_t shelf_size = 256;
    using Shelf = std::array<Tile, shelf_size>;

    [[nodiscard]] Tile& tile(std::uint32_t number) const {
        return (*shelves_[number / shelf_size])[number % shelf_size];
    }

    [[nodiscard]] std::uint32_t number_above(const Entry& entry, unsigned i) const {
        if (i + 8 < entry.second->size()) return (*entry.second)[i + 8];
        const auto above = index_.find(entry.first + (1 << 26));
        return above == index_.end() ? 0 : (*above->second)[i % 8];
    }

    // Out of line, to leave the registers to the common path.
    [[gnu::noinline]] void open_page(std::uint64_t key) {
        const auto [entry, is_new] = index_.try_emplace(key);
        if (is_new) {
            entry->second = std::pmr::polymorphic_allocator(&arena_).new_object<Page>();
            opened_.push_back(&*entry);
        }
        page_key_ = key;
        page_ = entry->second;
    }

    [[gnu::noinline]] std::uint32_t add_tile() {
        if (++tiles_ / shelf_size == shelves_.size()) {
            shelves_.push_back(std::pmr::polymorphic_allocator(&arena_).new_object<Shelf>());
        }
        return tiles_;
    }

    // Nothing is freed before the end. The index has its own arena, so that it stays in the cache.
    std::pmr::monotonic_buffer_resource arena_;
    std::pmr::monotonic_buffer_resource index_arena_;
    std::pmr::unordered_map<std::uint64_t, Page*> index_{&index_arena_};
    std::vector<const Entry*> opened_;  // In the order of memory, which the index is not.
    std::uint64_t page_key_ = 0;        // No walk reaches page 0.
    Page* page_ = nullptr;
    std::vector<Shelf*> shelves_;  // Grows without copying tiles.
    std::uint32_t tiles_ = 0;
};

}  // namespace puzzlelab::rooms
