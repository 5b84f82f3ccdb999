#include <algorithm>
#include <cstdio>
#include <iostream>
#include <string>

std::string gears[4];

void turn(int gear, int direction, int from) {
    if (gear > 0 && gear - 1 != from && gears[gear - 1][2] != gears[gear][6]) {
        turn(gear - 1, -direction, gear);
    }
    if (gear < 3 && gear + 1 != from && gears[gear][2] != gears[gear + 1][6]) {
        turn(gear + 1, -direction, gear);
    }
    std::rotate(gears[gear].begin(), gears[gear].begin() + (direction > 0 ? 7 : 1),
                gears[gear].end());
}

int main() {
    freopen("sample_input.txt", "r", stdin);
    int moves = 0;
    std::cin >> gears[0] >> gears[1] >> gears[2] >> gears[3] >> moves;
    for (int gear = 0, direction = 0; std::cin >> gear >> direction;) turn(gear - 1, direction, -1);
    int score = 0;
    for (int i = 3; i >= 0; i--) score = 2 * score + gears[i][0] - '0';
    std::cout << score << '\n';
}
