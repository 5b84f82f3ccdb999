#include <puzzlelab/rooms.hpp>

#include <stdexcept>

namespace puzzlelab::rooms {

std::vector<Arrow> to_arrows(std::span<const int> numbers) {
    for (const int number : numbers) {
        if (number < 0 || number >= directions)
            throw std::invalid_argument("an arrow must be from 0 to 7");
    }
    return {numbers.begin(), numbers.end()};
}

}  // namespace puzzlelab::rooms
