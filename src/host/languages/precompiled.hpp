// Reading <bits/stdc++.h> is most of the time that a solution takes to compile.
#pragma once

#include "host/workshop.hpp"

namespace puzzlelab::host {

/// The flags that load it from the cache, where it is put on first use. None if the source does not
/// start with it, or if there is no cache.
Command precompiled_library(const Workshop& workshop, const Command& standard);

}  // namespace puzzlelab::host
