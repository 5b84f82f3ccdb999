// What the pictures of a walk have in common.
#pragma once

#include <puzzlelab/rooms.hpp>

#include "core/picture.hpp"

namespace puzzlelab::rooms {

inline constexpr int half_step = 30;  // In the picture's units.

/// Of a point in half steps.
inline Spot spot_of(Point point) {
    return {point.x * half_step, -point.y * half_step};
}

inline Text name_of(Arrow arrow) {
    const std::array<Text, directions> names{
        say("up", "위"),        say("up-right", "오른쪽 위"),
        say("right", "오른쪽"), say("down-right", "오른쪽 아래"),
        say("down", "아래"),    say("down-left", "왼쪽 아래"),
        say("left", "왼쪽"),    say("up-left", "왼쪽 위")};
    return names[arrow];
}

}  // namespace puzzlelab::rooms
