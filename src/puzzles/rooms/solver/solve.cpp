#include <puzzlelab/rooms.hpp>

#include <algorithm>

#include "puzzles/rooms/solver/arguments.hpp"
#include "puzzles/rooms/solver/canvas.hpp"

namespace puzzlelab::rooms {

Count solve(std::span<const Arrow> arrows, const std::function<void(double)>& progress) {
    constexpr std::size_t report_every = 1 << 20;

    require_walk(arrows);
    Canvas canvas;
    for (std::size_t done = 0; done < arrows.size();) {
        const std::size_t length = std::min(report_every, arrows.size() - done);
        canvas.draw(arrows.subspan(done, length));
        done += length;
        if (progress) progress(static_cast<double>(done) / static_cast<double>(arrows.size()));
    }
    return canvas.count();
}

}  // namespace puzzlelab::rooms
