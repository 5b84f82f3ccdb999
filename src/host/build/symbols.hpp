#pragma once

#include "host/build/build.hpp"

namespace puzzlelab::host {

/// Reads the stacks of a C or C++ solution, whose addresses addr2line turns into lines and names.
engine::Profile read_native_profile(const Build& build, std::string_view text);

}  // namespace puzzlelab::host
