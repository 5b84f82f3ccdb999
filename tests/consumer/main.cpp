#include <iostream>
#include <puzzlelab/gears.hpp>
#include <puzzlelab/lock.hpp>
#include <puzzlelab/rooms.hpp>
#include <vector>

int main() {
    using namespace puzzlelab;

    const std::vector<gears::Gear> row{0b00000001, 0, 0, 0};
    const std::vector<gears::Move> moves{{.gear = 1, .direction = 1}};
    const std::vector<rooms::Arrow> walk{1, 4, 7};
    const lock::Grid key({{1, 0}, {0, 0}});
    const lock::Grid one_hole({{1, 1}, {1, 0}});

    std::cout << gears::score(gears::solve(row, moves).gears) << ' ' << rooms::solve(walk).rooms
              << ' ' << std::boolalpha << lock::solve(key, one_hole).has_value() << '\n';
}
