#include <puzzlelab/gears.hpp>

#include <algorithm>
#include <stdexcept>

namespace puzzlelab::gears {

int score(std::span<const Gear> gears) {
    if (gears.size() != 4) throw std::invalid_argument("a score needs four gears");
    int sum = 0;
    for (std::size_t i = 0; i < gears.size(); ++i) {
        sum += is_south(gears[i], top_tooth) ? 1 << i : 0;
    }
    return sum;
}

int count_south(std::span<const Gear> gears) {
    return static_cast<int>(
        std::ranges::count_if(gears, [](Gear gear) { return is_south(gear, top_tooth); }));
}

}  // namespace puzzlelab::gears
