// The usual solution: a byte per gear, and each move walks its run. With any argument it solves
// gears-long.
#include <bit>
#include <cstdint>
#include <iostream>
#include <string>
#include <vector>

int main(int argc, char** /*argv*/) {
    std::ios::sync_with_stdio(false);
    const bool is_long = argc > 1;
    int count = 4;
    if (is_long) std::cin >> count;
    std::vector<std::uint8_t> gears(count);  // Bit i is tooth i.
    for (std::uint8_t& gear : gears) {
        std::string row;
        std::cin >> row;
        for (int tooth = 0; tooth < 8; ++tooth) gear |= (row[tooth] - '0') << tooth;
    }

    const auto engaged = [&](int left) {
        return (gears[left] >> 2 & 1) != (gears[left + 1] >> 6 & 1);
    };
    int moves = 0;
    std::cin >> moves;
    for (int chosen = 0, direction = 0; moves-- > 0 && std::cin >> chosen >> direction;) {
        int first = --chosen;
        int last = chosen;
        while (first > 0 && engaged(first - 1)) --first;
        while (last + 1 < count && engaged(last)) ++last;
        if ((chosen - first) % 2 != 0) direction = -direction;
        for (int i = first; i <= last; ++i, direction = -direction) {
            gears[i] = std::rotl(gears[i], direction);
        }
    }

    int answer = 0;
    for (int i = 0; i < count; ++i) answer += (gears[i] & 1) << (is_long ? 0 : i);
    std::cout << answer << '\n';
}
