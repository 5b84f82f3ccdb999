#pragma once

#include "engine/search/search.hpp"

namespace puzzlelab::engine {

/// Not for a worker, whose stack and speed differ.
inline constexpr std::size_t large_input = 4096;

/// Makes it the smallest failure that is legal, looks like the same bug and is confirmed in an
/// ordinary process. One that used up a limit is too dear to repeat often, so only its size is
/// lowered. If this throws, the failure is still a confirmed one.
void shrink(const Subject& subject, const Machine& machine, Mode quick, Failure& failure);

/// The same steps alone. What it returns has only its input, its neighbour and how minimal it is.
Failure reduce(const Subject& subject, const Machine& machine, Mode mode, const Failure& failure);

}  // namespace puzzlelab::engine
