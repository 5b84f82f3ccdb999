#include <puzzlelab/gears.hpp>

#include <stdexcept>

namespace puzzlelab::gears {

std::vector<Gear> to_gears(std::span<const std::string> rows) {
    std::vector<Gear> gears;
    gears.reserve(rows.size());
    for (const std::string& row : rows) {
        if (row.size() != teeth || row.find_first_not_of("01") != std::string::npos)
            throw std::invalid_argument("a gear must be eight digits, each 0 or 1");
        gears.push_back(static_cast<Gear>(std::stoi(row, nullptr, 2)));
    }
    return gears;
}

}  // namespace puzzlelab::gears
