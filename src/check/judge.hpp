// From how a run ended and what it wrote to a verdict.
#pragma once

#include "check/outcome.hpp"
#include "check/subject.hpp"

namespace puzzlelab::check {

struct Evidence {
    Ending ending;
    std::string out;
    std::string err;
    std::string returned;  ///< By `solution`; empty if it never did.
};

Outcome judge(const Subject& subject, const Evidence& evidence, const std::string& expected);

}  // namespace puzzlelab::check
