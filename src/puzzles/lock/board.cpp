#include "puzzles/lock/board.hpp"

#include <algorithm>

namespace puzzlelab::lock {
namespace {

constexpr int cell_size = 28;
constexpr int tooth_radius = 10;
constexpr Spot to_centre{cell_size / 2, cell_size / 2};

}  // namespace

Board::Place Board::Place::shifted(int rows, int columns) const {
    return {spot + Spot{columns * cell_size, rows * cell_size}, cell + Spot{2 * columns, rows}};
}

Board::Place Board::reserve(int rows, int columns, const Text& title) {
    if (placed_++ % per_row_ == 0) next_ = below_;
    const Place corner = next_.shifted(1, 0);
    picture_.begin_board(Role::ink, {next_.spot + Spot{columns * cell_size / 2, 8}, title});
    picture_.draw(Role::ink, Glyphs{next_.cell, title});

    const Place end = corner.shifted(rows + 1, columns + 2);
    next_.spot.x = end.spot.x - cell_size / 2;
    next_.cell.x = std::max(end.cell.x, next_.cell.x + 14);  // Room for the title.
    below_ = {{0, std::max(below_.spot.y, end.spot.y)}, {0, std::max(below_.cell.y, end.cell.y)}};
    return corner;
}

void Board::square(Place place, Role role) {
    picture_.draw(role, rectangle(place.spot, cell_size, cell_size));
}

void Board::type(Place place, Role role, const char* glyph) {
    picture_.draw(role, Glyphs{place.cell, verbatim(glyph)});
}

Circle Board::Place::circle() const {
    return {spot + to_centre, cell_size / 2};
}

Board::Place Board::add_key(const Grid& key, const Text& title) {
    const Place corner = reserve(key.side(), key.side(), title);
    for (int row = 0; row < key.side(); ++row) {
        for (int column = 0; column < key.side(); ++column) {
            const Place place = corner.shifted(row, column);
            const bool tooth = key.has_tooth(row, column);
            square(place, Role::hollow);
            if (tooth) picture_.draw(Role::cool, Circle{place.spot + to_centre, tooth_radius});
            type(place, tooth ? Role::cool : Role::faint, tooth ? "o" : ".");
        }
    }
    return corner;
}

Board::Place Board::add_lock(const Grid& lock, const Text& title) {
    const Place corner = reserve(lock.side(), lock.side(), title);
    for (int row = 0; row < lock.side(); ++row) {
        for (int column = 0; column < lock.side(); ++column) {
            const bool tooth = lock.has_tooth(row, column);
            square(corner.shifted(row, column), tooth ? Role::solid : Role::hollow);
            type(corner.shifted(row, column), tooth ? Role::ink : Role::faint, tooth ? "#" : ".");
        }
    }
    return corner;
}

void Board::add_overlay(const Overlay& overlay, const Text& title) {
    const auto& [key, lock, at] = overlay;
    const int top = std::min(0, at.row);
    const int left = std::min(0, at.column);
    const int bottom = std::max(lock.side(), at.row + key.side());
    const int right = std::max(lock.side(), at.column + key.side());
    const Place origin = reserve(bottom - top, right - left, title).shifted(-top, -left);
    for (int row = top; row < bottom; ++row) {
        for (int column = left; column < right; ++column) {
            const Overlay::Cell kind = overlay.cell(row, column);
            if (kind != Overlay::nothing || key.contains(row - at.row, column - at.column)) {
                mark(origin.shifted(row, column), kind);
            }
            if (kind > Overlay::lock_tooth) marks_used_.insert(kind);
        }
    }
    const int side = key.side() * cell_size;
    picture_.draw(Role::cool,
                  outline(rectangle(origin.shifted(at.row, at.column).spot, side, side)));
}

void Board::mark(Place place, Overlay::Cell kind) {
    const Spot centre = place.spot + to_centre;
    const auto badge = [&](Role role, const char* sign, const char* glyph) {
        picture_.draw(role, Circle{centre, tooth_radius});
        picture_.draw(Role::inverse, Label{centre, verbatim(sign)});
        type(place, role, glyph);
    };
    switch (kind) {
    case Overlay::nothing:
        return type(place, Role::faint, ".");
    case Overlay::lock_tooth:
        square(place, Role::solid);
        return type(place, Role::ink, "#");
    case Overlay::filled_hole:
        square(place, Role::hollow);
        return badge(Role::good, "✓", "O");
    case Overlay::open_hole:
        square(place, Role::hollow);
        picture_.draw(Role::bad,
                      outline(rectangle(place.spot + Spot{2, 2}, cell_size - 4, cell_size - 4)));
        picture_.draw(Role::bad, Label{centre, verbatim("?"), 18});
        return type(place, Role::bad, "?");
    case Overlay::clash:
        square(place, Role::solid);
        return badge(Role::bad, "×", "X");
    case Overlay::overhang:
        picture_.draw(Role::cool, Circle{centre, tooth_radius / 2});
        return type(place, Role::cool, "+");
    }
}

void Board::add_legend() {
    Place place = below_;
    for (const Overlay::Cell kind : marks_used_) {
        const Text meaning = kind == Overlay::filled_hole ? say("filled hole", "채운 홈")
                             : kind == Overlay::open_hole ? say("open hole", "빈 홈")
                             : kind == Overlay::clash     ? say("clash", "돌기 충돌")
                                                          : say("overhang", "바깥 돌기");
        picture_.begin_board(Role::faint,
                             {place.spot + Spot{cell_size + 38, cell_size / 2}, meaning, 12});
        mark(place, kind);
        picture_.draw(Role::faint, Glyphs{place.cell + Spot{2, 0}, meaning});
        place = {place.spot + Spot{116, 0}, place.cell + Spot{16, 0}};
    }
}

}  // namespace puzzlelab::lock
