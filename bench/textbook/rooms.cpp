// The usual solution: a hash map of half-step points, each with the directions that leave it.
#include <cstdint>
#include <iostream>
#include <unordered_map>

int main() {
    std::ios::sync_with_stdio(false);
    constexpr int dx[] = {0, 1, 1, 1, 0, -1, -1, -1};
    constexpr int dy[] = {1, 1, 0, -1, -1, -1, 0, 1};
    const auto key = [](std::uint32_t x, std::uint32_t y) { return std::uint64_t{x} << 32 | y; };

    std::unordered_map<std::uint64_t, unsigned> exits;
    int count = 0;
    int x = 0;
    int y = 0;
    long long rooms = 0;
    std::cin >> count;
    for (int arrow = 0; count-- > 0 && std::cin >> arrow;) {
        for (int half = 0; half < 2; ++half) {
            exits[key(x, y)] |= 1U << arrow;
            x += dx[arrow];
            y += dy[arrow];
            unsigned& there = exits[key(x, y)];
            if (there != 0 && (there >> (arrow ^ 4) & 1) == 0) ++rooms;
            there |= 1U << (arrow ^ 4);
        }
    }
    std::cout << rooms << '\n';
}
