// Reads and writes the input of the three gears problems.
#pragma once

#include <puzzlelab/gears.hpp>

#include <functional>
#include <string>
#include <string_view>

#include "core/problem.hpp"

namespace puzzlelab::gears {

/// `gears`, `gears-long` and `gears-batch`.
enum class Form { four, long_row, batch };

/// The judge's limits. Every lower limit is 1.
struct Bounds {
    int cases;
    int gears;
    int moves;
};

constexpr Bounds bounds_of(Form form) {
    if (form == Form::long_row) return {.cases = 1, .gears = 1000, .moves = 1000};
    if (form == Form::batch) return {.cases = 50, .gears = 4, .moves = 20};
    return {.cases = 1, .gears = 4, .moves = 100};
}

struct Case {
    std::vector<Gear> gears;
    std::vector<Move> moves;
    bool operator==(const Case&) const = default;
};

/// One case, except in a batch.
using Input = std::vector<Case>;

/// Hears an input piece by piece, so that 10^8 moves need no memory.
struct Listener {
    std::function<void(std::span<const Gear>)> begin_case;
    std::function<void(std::span<const Move>)> moves;
    std::function<void()> end_case = [] {};
};

/// Both throw InputError.
void read(Form form, std::string_view text, const Listener& listener, const Progress& progress);
Input read(Form form, std::string_view text);

/// The plain form.
std::string write(Form form, const Input& input);

std::string write_gear(Gear gear);

/// A case's answer, from its final gears.
int answer_of(Form form, std::span<const Gear> gears);

/// What the judge expects, from each case's answer.
std::string write_answers(Form form, const std::vector<int>& answers);

}  // namespace puzzlelab::gears
