#pragma once

#include <cstdint>
#include <iterator>

namespace puzzlelab {

/// SplitMix64 with our own ranges: the standard distributions differ between libraries, and a seed
/// must give the same cases everywhere. Draw in separate statements, since the order in which a
/// call's arguments are evaluated differs too.
class Random {
public:
    explicit Random(std::uint64_t seed) : state_(seed) {}

    std::uint64_t next() {
        std::uint64_t bits = state_ += 0x9E3779B97F4A7C15;
        bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
        bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
        return bits ^ bits >> 31;
    }

    /// From `least` to `most`, inclusive.
    int between(int least, int most) {
        return least + static_cast<int>(next() % static_cast<std::uint64_t>(most - least + 1));
    }

    bool chance(int percent) { return between(0, 99) < percent; }

    template <class Items>
    const auto& pick(const Items& items) {
        return items[next() % std::size(items)];
    }

private:
    std::uint64_t state_;
};

}  // namespace puzzlelab
