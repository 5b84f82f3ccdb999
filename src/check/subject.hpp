#pragma once

#include <filesystem>

#include "check/census.hpp"
#include "check/program.hpp"
#include "core/problem.hpp"

namespace puzzlelab::check {

/// What every run of one solution shares.
struct Subject {
    const Problem& problem;
    const Orphanage& orphanage;
    Program program;
    std::filesystem::path folder;
    double seconds;  ///< The time limit.
    int jobs;
};

}  // namespace puzzlelab::check
