// Notes on what a search left untried.
#pragma once

#include "engine/report.hpp"

namespace puzzlelab::engine {

Note flood_note();
Note small_only_note(const Cases& cases, const Options& options);
Note slow_reference_note(std::size_t left_out);
Note cut_short_note(const Cases& cases, std::size_t done, std::size_t usual);
Note unconfirmed_note();

}  // namespace puzzlelab::engine
