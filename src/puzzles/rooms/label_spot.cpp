#include "puzzles/rooms/label_spot.hpp"

#include <algorithm>
#include <cmath>
#include <complex>
#include <limits>

namespace puzzlelab::rooms {
namespace {

using Vector = std::complex<double>;

Vector vector_of(Point point) {
    return {static_cast<double>(point.x), static_cast<double>(point.y)};
}

/// The distance to the border, negative outside it.
double clearance(const Border& border, Vector spot) {
    double nearest = std::numeric_limits<double>::infinity();
    bool inside = false;
    Vector from = vector_of(border.back());
    for (const Point corner : border) {
        const Vector to = vector_of(corner);
        const Vector relative = (spot - from) / (to - from);  // As if the edge ran from 0 to 1.
        nearest = std::min(
            nearest, std::norm(spot - from - (to - from) * std::clamp(relative.real(), 0.0, 1.0)));
        const bool passes_level = (from.imag() > spot.imag()) != (to.imag() > spot.imag());
        if (passes_level && (relative.imag() > 0) == (to.imag() > from.imag())) inside = !inside;
        from = to;
    }
    return inside ? std::sqrt(nearest) : -std::sqrt(nearest);
}

}  // namespace

LabelSpot label_spot(const Border& border) {
    constexpr std::size_t edges_tried = 12;

    Vector sum;
    for (const Point corner : border) sum += vector_of(corner);
    std::vector<Vector> candidates{sum / static_cast<double>(border.size())};
    for (std::size_t i = 0; i < border.size(); i += border.size() / edges_tried + 1) {
        const Vector from = vector_of(border[i]);
        const Vector along = vector_of(border[(i + 1) % border.size()]) - from;
        const Vector inwards = along * Vector(0, 1) / std::abs(along);
        for (const double depth : {0.2, 0.41, 0.7, 1.0}) {
            candidates.push_back(from + along / 2.0 + inwards * depth);
        }
    }

    LabelSpot best{0, 0, -std::numeric_limits<double>::infinity()};
    for (const Vector spot : candidates) {
        const double room = clearance(border, spot);
        // The margin keeps rounding from choosing between equals.
        if (room > best.clearance + 1e-6) best = {spot.real(), spot.imag(), room};
    }
    return best;
}

}  // namespace puzzlelab::rooms
