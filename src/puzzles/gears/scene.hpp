// Draws some gears of a row, side by side, into the current step of a picture.
#pragma once

#include <puzzlelab/gears.hpp>

#include "core/picture.hpp"

namespace puzzlelab::gears {

class Scene {
public:
    static constexpr int max_shown = 6;

    /// Draws the gears with these numbers, which ascend, and marks the gaps between them.
    Scene(Picture& picture, std::span<const Gear> gears, std::vector<int> shown);

    [[nodiscard]] const std::vector<int>& shown() const { return shown_; }

    [[nodiscard]] Spot centre_of(int gear) const;
    [[nodiscard]] Circle place_of_tooth(int gear, int tooth) const;

    /// The contact between a gear and the next. Draws nothing unless both are shown.
    void compare(int gear, bool differ);

    void show_turning(int gear, int direction);
    void show_turned(int gear, int direction);

    /// Draws a button below a gear, and returns its place.
    Circle add_button(int gear, int direction);

    void ring_top_tooth(int gear);
    void write_above(int gear, Role role, const Text& text);
    void write_below(int gear, Role role, const Text& text);

private:
    [[nodiscard]] int slot_of(int gear) const;
    [[nodiscard]] Spot cell_of(int gear) const;
    void draw_gear(int number, Gear gear);

    Picture& picture_;
    std::vector<int> shown_;
};

}  // namespace puzzlelab::gears
