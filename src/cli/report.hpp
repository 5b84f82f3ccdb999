// What `check` found, in words and as JSON.
#pragma once

#include <span>
#include <string>

#include "check/check.hpp"
#include "render/document.hpp"

namespace puzzlelab::cli {

/// Saves a counterexample that is too long to show.
render::Section describe(const Problem& problem, const check::Options& options,
                         const check::Report& report);

render::Section summarise(std::span<const check::Report> reports);

std::string to_json_line(const check::Report& report);

}  // namespace puzzlelab::cli
