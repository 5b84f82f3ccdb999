// Reads what the samplers in host/wrappers write. The format is in docs/architecture.md.
#pragma once

#include <functional>

#include "engine/runner.hpp"

namespace puzzlelab::host {

/// The frames in one line of a stack, as a runtime writes it; the innermost first.
using FrameReader = std::function<std::vector<engine::Frame>(std::string_view line)>;

engine::Profile read_profile(std::string_view text, const FrameReader& read_frames = {});

}  // namespace puzzlelab::host
