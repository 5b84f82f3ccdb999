// Rooms: how many regions a walk in eight directions encloses.
#pragma once

#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

namespace puzzlelab::rooms {

inline constexpr std::size_t max_arrows = 100'000'000;

/// 0 is up, then clockwise to 7, up-left.
using Arrow = std::uint8_t;

inline constexpr int directions = 8;

/// x grows to the right and y upwards.
struct Point {
    int x;
    int y;
    constexpr Point operator+(Point other) const { return {x + other.x, y + other.y}; }
    constexpr Point operator-(Point other) const { return {x - other.x, y - other.y}; }
    auto operator<=>(const Point&) const = default;
};

/// How each arrow moves the pen.
inline constexpr std::array<Point, directions> steps{
    {{0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}, {-1, 0}, {-1, 1}}};

/// The answer and its evidence: rooms = lines - points + 1 + crossings.
struct Count {
    std::int64_t rooms;
    std::int64_t points;     ///< Distinct lattice points, the origin included.
    std::int64_t lines;      ///< Distinct unit lines.
    std::int64_t crossings;  ///< Cells with both diagonals.
    bool operator==(const Count&) const = default;
};

/// Expected O(N) time and memory for N arrows. `progress` hears the share done, from 0 to 1.
/// Throws std::invalid_argument for an arrow above 7 or more than `max_arrows` arrows.
Count solve(std::span<const Arrow> arrows, const std::function<void(double)>& progress = {});

/// Throws std::invalid_argument for a number that is no arrow.
std::vector<Arrow> to_arrows(std::span<const int> numbers);

/// For the judge's own type. A template, so that a braced list still means the other.
template <std::same_as<int> Int>
Count solve(const std::vector<Int>& arrows) {
    return solve(to_arrows(arrows));
}

/// The same as `solve`, straight from the rules, in O(N log N).
Count solve_naive(std::span<const Arrow> arrows);

}  // namespace puzzlelab::rooms
