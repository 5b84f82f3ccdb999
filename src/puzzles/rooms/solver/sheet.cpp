#include "puzzles/rooms/solver/sheet.hpp"

namespace puzzlelab::rooms {
namespace {

/// A page's key is its y, then its x.
constexpr std::uint64_t one_page_up = std::uint64_t{1} << 32;

/// Without a flag for the processor, std::popcount is a call into a shared library.
std::int64_t count_bits(std::uint64_t word) {
    word -= word >> 1 & 0x5555555555555555;
    word = (word & 0x3333333333333333) + (word >> 2 & 0x3333333333333333);
    return static_cast<std::int64_t>(
        ((word + (word >> 4)) & 0x0F0F0F0F0F0F0F0F) * 0x0101010101010101 >> 56);
}

}  // namespace

Tile& Sheet::tile_at(Point at) {
    const std::uint64_t key = (at.y >> 3) * one_page_up + static_cast<std::uint32_t>(at.x >> 3);
    if (open_ == nullptr || open_->first != key) open_page(key);
    std::uint32_t& number = (*open_->second)[8 * (at.y & 7) + (at.x & 7)];
    if (number == 0) number = add_tile();
    return tile(number);
}

Count Sheet::count() const {
    Count count{};
    for (const Entry* entry : opened_) {
        const Page& page = *entry->second;
        for (unsigned place = 0; place < page.size(); ++place) {
            if (page[place] == 0) continue;
            const Tile& marks = tile(page[place]);
            count.points += count_bits(marks[point]);
            for (const Mark line : {upright, rising, level, falling}) {
                if (marks[line] != 0) count.lines += count_bits(marks[line]);
            }
            // A rising line crosses the falling one that leaves the point above its own.
            const std::uint64_t row_above =
                marks[rising] >> 56 == 0 ? 0 : tile_above(*entry, place)[falling] << 56;
            count.crossings += count_bits(marks[rising] & (marks[falling] >> 8 | row_above));
        }
    }
    // Euler's formula for a connected drawing. A crossing adds a vertex and splits two lines.
    count.rooms = count.lines - count.points + 1 + count.crossings;
    return count;
}

const Tile& Sheet::tile_above(const Entry& entry, unsigned place) const {
    if (place + 8 < entry.second->size()) return tile((*entry.second)[place + 8]);
    const auto above = index_.find(entry.first + one_page_up);
    return tile(above == index_.end() ? 0 : (*above->second)[place % 8]);
}

void Sheet::open_page(std::uint64_t key) {
    const auto [entry, is_new] = index_.try_emplace(key);
    open_ = &*entry;
    if (!is_new) return;
    entry->second = std::pmr::polymorphic_allocator(&arena_).new_object<Page>();
    opened_.push_back(open_);
}

std::uint32_t Sheet::add_tile() {
    if (++tiles_ / shelf_size == shelves_.size()) {
        shelves_.push_back(std::pmr::polymorphic_allocator(&arena_).new_object<Shelf>());
    }
    return tiles_;
}

}  // namespace puzzlelab::rooms
