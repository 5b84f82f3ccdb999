// The drawing is connected, so Euler's formula gives
//     rooms = lines - points + 1 + crossings.
// The walk only sets bits, with no question asked; popcount does the counting at the end. O(N).
#include <puzzlelab/rooms.hpp>

#include <algorithm>
#include <bit>
#include <memory>
#include <unordered_map>
#include <vector>

#include "puzzles/rooms/solver/arguments.hpp"

namespace puzzlelab::rooms {
namespace {

/// Opposite arrows draw the same kind of line, so a line's kind is its arrow modulo 4.
enum Mark : unsigned { upright, rising, level, falling, point, mark_kinds };

/// The marks of 8 x 8 lattice points. A line is marked at the lower left corner of its cell, so
/// the two diagonals of a cell have the same bit.
using Tile = std::array<std::uint64_t, mark_kinds>;

/// An endless sheet of marks. Small tiles keep a straight walk cheap in memory; finding them
/// through pages of 8 x 8 tiles keeps hashing rare.
class Sheet {
public:
    void mark(Point at, unsigned kind) {
        const auto x = static_cast<std::uint32_t>(at.x);
        const auto y = static_cast<std::uint32_t>(at.y);
        const std::uint64_t key = std::uint64_t{x / 64} << 32 | y / 64;
        if (key != page_key_) [[unlikely]]
            open_page(key);
        std::uint32_t& number = (*page_)[(y & 56) | (x / 8 & 7)];
        if (number == 0) [[unlikely]]
            number = add_tile();
        tile(number)[kind] |= std::uint64_t{1} << (y % 8 * 8 + x % 8);
    }

    Count count() {
        Count count{};
        for (std::uint32_t number = 1; number <= tiles_; ++number) {
            const Tile& marks = tile(number);
            count.points += std::popcount(marks[point]);
            count.crossings += std::popcount(marks[rising] & marks[falling]);
            for (const Mark line : {upright, rising, level, falling}) {
                count.lines += std::popcount(marks[line]);
            }
        }
        count.rooms = count.lines - count.points + 1 + count.crossings;
        return count;
    }

private:
    using Page = std::array<std::uint32_t, 64>;  // Tile numbers, from 1; 0 is none yet.
    static constexpr std::uint32_t shelf_size = 1024;
    using Shelf = std::array<Tile, shelf_size>;

    Tile& tile(std::uint32_t number) {
        return (*shelves_[number / shelf_size])[number % shelf_size];
    }

    void open_page(std::uint64_t key) {
        page_key_ = key;
        page_ = &pages_[key];
    }

    std::uint32_t add_tile() {
        if (++tiles_ / shelf_size == shelves_.size()) shelves_.push_back(std::make_unique<Shelf>());
        return tiles_;
    }

    std::unordered_map<std::uint64_t, Page> pages_;
    std::uint64_t page_key_ = 0;
    Page* page_ = &pages_[page_key_];
    std::vector<std::unique_ptr<Shelf>> shelves_;  // Grows without copying tiles.
    std::uint32_t tiles_ = 0;
};

}  // namespace

Count solve(std::span<const Arrow> arrows, const std::function<void(double)>& progress) {
    constexpr std::size_t report_every = 1 << 20;

    require_walk(arrows);
    Sheet sheet;
    Point pen{0, 0};
    sheet.mark(pen, point);
    for (std::size_t done = 0; done < arrows.size(); done += report_every) {
        if (progress) progress(static_cast<double>(done) / static_cast<double>(arrows.size()));
        for (const Arrow arrow :
             arrows.subspan(done, std::min(report_every, arrows.size() - done))) {
            const Point next = pen + steps[arrow];
            sheet.mark({std::min(pen.x, next.x), std::min(pen.y, next.y)}, arrow % 4);
            sheet.mark(next, point);
            pen = next;
        }
    }
    return sheet.count();
}

}  // namespace puzzlelab::rooms
