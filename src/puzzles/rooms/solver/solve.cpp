// The drawing is connected, so Euler's formula gives
//     rooms = lines - points + 1 + crossings.
// The walk only sets bits, with no question asked; popcount does the counting at the end. O(N).
#include <puzzlelab/rooms.hpp>

#include <algorithm>

#include "puzzles/rooms/solver/arguments.hpp"
#include "puzzles/rooms/solver/sheet.hpp"

namespace puzzlelab::rooms {
namespace {

struct Pen {
    std::uint64_t x = AxisX::origin;
    std::uint64_t y = AxisY::origin;
};

constexpr auto pen_steps = [] {
    std::array<Pen, directions> all{};
    std::ranges::transform(steps, all.begin(), [](Point step) {
        return Pen{AxisX::step(step.x), AxisY::step(step.y)};
    });
    return all;
}();

/// A line is marked at the end that it leaves by an arrow from 0 to 3, so either way of drawing it
/// sets the same bit, and an arrow needs only one look-up.
[[gnu::noinline]] Pen draw(Sheet& sheet, Pen pen, std::span<const Arrow> arrows) {
    Tile* tile = &sheet.tile_at(pen.x | pen.y);
    std::uint64_t bit = std::uint64_t{1} << (pen.x | pen.y) % 64;
    (*tile)[point] |= bit;
    for (const std::size_t arrow : arrows) {
        pen = {AxisX::moved(pen.x, pen_steps[arrow].x), AxisY::moved(pen.y, pen_steps[arrow].y)};
        // The end is picked by index, because a branch would be a coin toss.
        const std::array tiles{tile, &sheet.tile_at(pen.x | pen.y)};
        const std::array bits{bit, std::uint64_t{1} << (pen.x | pen.y) % 64};
        (*tiles[arrow / 4])[arrow % 4] |= bits[arrow / 4];
        tile = tiles[1];
        bit = bits[1];
        (*tile)[point] |= bit;
    }
    return pen;
}

/// Without a flag for the processor, std::popcount is a call into a shared library.
std::int64_t count_bits(std::uint64_t word) {
    word -= word >> 1 & 0x5555555555555555;
    word = (word & 0x3333333333333333) + (word >> 2 & 0x3333333333333333);
    return static_cast<std::int64_t>(
        ((word + (word >> 4)) & 0x0F0F0F0F0F0F0F0F) * 0x0101010101010101 >> 56);
}

Count count_marks(const Sheet& sheet) {
    Count count{};
    sheet.for_each_tile([&](const Tile& marks, const auto& above) {
        count.points += count_bits(marks[point]);
        for (const Mark line : {upright, rising, level, falling}) {
            if (marks[line] != 0) count.lines += count_bits(marks[line]);
        }
        // A rising line crosses the falling one that leaves the point above its own.
        const std::uint64_t row_above = marks[rising] >> 56 == 0 ? 0 : above()[falling] << 56;
        count.crossings += count_bits(marks[rising] & (marks[falling] >> 8 | row_above));
    });
    count.rooms = count.lines - count.points + 1 + count.crossings;
    return count;
}

}  // namespace

Count solve(std::span<const Arrow> arrows, const std::function<void(double)>& progress) {
    constexpr std::size_t report_every = 1 << 20;

    require_walk(arrows);
    Sheet sheet(arrows.size());
    Pen pen;
    std::size_t done = 0;
    do {
        const std::size_t length = std::min(report_every, arrows.size() - done);
        pen = draw(sheet, pen, arrows.subspan(done, length));
        done += length;
        if (progress && done > 0) {
            progress(static_cast<double>(done) / static_cast<double>(arrows.size()));
        }
    } while (done < arrows.size());
    return count_marks(sheet);
}

}  // namespace puzzlelab::rooms
