// Draws grids into the current step of a picture, one after another like words on a page.
#pragma once

#include <set>

#include "core/picture.hpp"
#include "puzzles/lock/overlay.hpp"

namespace puzzlelab::lock {

class Board {
public:
    /// The same point in the drawing and in the terminal.
    struct Place {
        Spot spot;
        Spot cell;
        [[nodiscard]] Place shifted(int rows, int columns) const;
        [[nodiscard]] Circle circle() const;  ///< In the cell whose corner it is.
    };

    /// No grid is wider than `widest` cells.
    Board(Picture& picture, int widest) : picture_(picture), per_row_(widest <= 7 ? 4 : 2) {}

    /// Both return their first cell.
    Place add_key(const Grid& key, const Text& title);
    Place add_lock(const Grid& lock, const Text& title);

    void add_overlay(const Overlay& overlay, const Text& title);

    /// Explains the marks that the overlays used, below them.
    void add_legend();

private:
    Place reserve(int rows, int columns, const Text& title);
    void square(Place place, Role role);
    void type(Place place, Role role, const char* glyph);
    void mark(Place place, Overlay::Cell kind);

    Picture& picture_;
    int per_row_;
    int placed_ = 0;
    Place next_{};
    Place below_{};
    std::set<Overlay::Cell> marks_used_;
};

}  // namespace puzzlelab::lock
