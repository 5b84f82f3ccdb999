// What `check` found, in words.
#pragma once

#include <span>

#include "engine/check.hpp"
#include "render/document.hpp"
#include "report/retry.hpp"

namespace puzzlelab::report {

render::Section describe(const Problem& problem, const engine::Report& report, const Retry& retry);

render::Section summarise(std::span<const engine::Report> reports);

}  // namespace puzzlelab::report
