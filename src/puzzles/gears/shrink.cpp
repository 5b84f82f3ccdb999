// A gears input is shorter when it has fewer cases, gears or moves.
#include "puzzles/gears/parts.hpp"
#include "shrinking/shrinker.hpp"

namespace puzzlelab::gears {
namespace {

using Shrinking = Shrinker<Input>;

/// `attempt_ranges` on the gears or the moves of each case.
template <class Items>
void attempt_in_cases(Shrinking& shrinker, Items Case::*items,
                      void (*edit)(Case&, int first, int end)) {
    for (std::size_t i = 0; i < shrinker.best().size(); ++i) {
        shrinker.attempt_ranges(
            [&](const Input& input) { return static_cast<int>((input[i].*items).size()); },
            [&](Input& input, int first, int end) { edit(input[i], first, end); });
    }
}

void drop_cases(Shrinking& shrinker) {
    shrinker.attempt_ranges([](const Input& input) { return static_cast<int>(input.size()); },
                            erase_some<Input>);
}

void drop_moves(Shrinking& shrinker) {
    attempt_in_cases(shrinker, &Case::moves,
                     [](Case& each, int first, int end) { erase_some(each.moves, first, end); });
}

/// Starts from the gears as the first moves leave them.
void skip_first_moves(Shrinking& shrinker) {
    attempt_in_cases(shrinker, &Case::moves, [](Case& each, int first, int end) {
        if (first > 0 || end == std::ssize(each.moves)) return;
        each.gears = solve(each.gears, std::span(each.moves).first(end)).gears;
        erase_some(each.moves, 0, end);
    });
}

void drop_gears(Shrinking& shrinker) {
    attempt_in_cases(shrinker, &Case::gears, [](Case& each, int first, int end) {
        if (end - first == std::ssize(each.gears)) return;
        erase_some(each.gears, first, end);
        for (Move& move : each.moves) {
            if (move.gear > first) move.gear = std::max({move.gear - (end - first), first, 1});
        }
    });
}

void clear_gears(Shrinking& shrinker) {
    attempt_in_cases(shrinker, &Case::gears, [](Case& each, int first, int end) {
        std::fill(each.gears.begin() + first, each.gears.begin() + end, 0);
    });
}

/// Each S tooth alone, and then together with the tooth that meets it on the next gear.
void clear_teeth(Shrinking& shrinker) {
    for (std::size_t i = 0; i < shrinker.best().size(); ++i) {
        for (std::size_t gear = 0; gear < shrinker.best()[i].gears.size(); ++gear) {
            for (int tooth = 0; tooth < teeth; ++tooth) {
                for (const bool with_next : {false, true}) {
                    shrinker.attempt([&](Input& input) {
                        std::vector<Gear>& gears = input[i].gears;
                        if (!is_south(gears[gear], tooth)) return;
                        gears[gear] ^= 0b10000000 >> tooth;
                        if (with_next && gear + 1 < gears.size()) {
                            gears[gear + 1] &= ~(0b10000000 >> (-tooth & 7));
                        }
                    });
                }
            }
        }
    }
}

}  // namespace

void shrink(Form form, const std::string& input, const StillFails& still_fails) {
    Shrinking shrinker(read(form, input), std::bind_front(write, form), still_fails);
    if (form == Form::long_row) {
        shrinker.settle({drop_moves, skip_first_moves, drop_gears, clear_gears, clear_teeth});
    } else {
        shrinker.settle({drop_cases, drop_moves, skip_first_moves, clear_gears, clear_teeth});
    }
}

/// The first so many moves, and of a long row as many gears.
Sizes sizes_like(Form form, const std::string& input) {
    const Input whole = read(form, input);
    const auto shortened = [form, whole](std::size_t size) {
        Input part = whole;
        for (auto& [gears, moves] : part) {
            moves.resize(std::min(moves.size(), size));
            if (form == Form::long_row) gears.resize(std::min(gears.size(), size));
            for (Move& move : moves)
                move.gear = (move.gear - 1) % static_cast<int>(gears.size()) + 1;
        }
        return write(form, part);
    };
    return {std::ssize(whole.front().moves), shortened, {bounds_of(form).moves}};
}

std::optional<std::vector<std::string>> all_shorter(Form form, const std::string& input) {
    const Input cases = read(form, input);
    const bool fewest_gears = form != Form::long_row || cases[0].gears.size() == 1;
    if (cases.size() == 1 && cases[0].moves.size() == 1 && fewest_gears) {
        return std::vector<std::string>{};
    }
    return std::nullopt;
}

}  // namespace puzzlelab::gears
