// The elements that the scripts in player/ bring to life.
#pragma once

#include "core/picture.hpp"
#include "render/markup.hpp"

namespace puzzlelab::render {

/// Plays every step.
Markup player_of(const Picture& picture, Language language);

/// Shows the last step, with its handles.
Markup sketch_of(const Picture& picture, Language language);

}  // namespace puzzlelab::render
