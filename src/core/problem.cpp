#include "core/problem.hpp"

namespace puzzlelab {

Allowances baekjoon_allowances(Limits limits) {
    const Limits python{3 * limits.seconds + 2, 2 * limits.megabytes + 32};
    const Limits jvm{2 * limits.seconds + 1, 2 * limits.megabytes + 16};
    // The language of a command is unknown, so it gets the most.
    return {{"java", jvm},
            {"kotlin", jvm},
            {"python", python},
            {"javascript", {python.seconds, 2 * limits.megabytes}},
            {"command", python}};
}

Limits Problem::limits_for(const std::string& language) const {
    return allowances.contains(language) ? allowances.at(language) : limits;
}

}  // namespace puzzlelab
