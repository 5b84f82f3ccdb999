// The parts that problems.cpp puts together, each from the file of its name.
#pragma once

#include "core/problem.hpp"
#include "puzzles/gears/text.hpp"

namespace puzzlelab::gears {

Picture explain(Form form, std::string_view text);
Picture sketch(Form form, std::string_view text);
std::vector<Family> cases(Form form);
Sizes sizes_like(Form form, const std::string& input);  ///< In shrink.cpp.
std::vector<Mistake> mistakes(Form form);
void shrink(Form form, const std::string& input, const StillFails& still_fails);
std::optional<std::vector<std::string>> all_shorter(Form form, const std::string& input);

}  // namespace puzzlelab::gears
