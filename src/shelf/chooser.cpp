#include "shelf/chooser.hpp"

namespace puzzlelab::shelf {

std::uint64_t Chooser::settle(std::uint64_t proposed, std::uint64_t choices) {
    constexpr std::size_t most_recorded = 20'000;
    if (choices == 1) return 0;
    if (count_ < recipe.given.size()) {
        proposed = std::min(recipe.given[count_], choices - 1);
    } else if (recipe.ends_in_zeros) {
        proposed = 0;
    }
    if (++count_ <= most_recorded) made.push_back(proposed);
    return proposed;
}

std::uint64_t Chooser::any(std::uint64_t choices) {
    return settle(random_.next() % choices, choices);
}

std::uint64_t Chooser::length(long long least, std::uint64_t choices) {
    const auto room = static_cast<std::uint64_t>(
        recipe.is_large ? std::max(recipe.size - least, 0LL) : recipe.size);
    const std::uint64_t top = std::min(choices - 1, room);
    if (!recipe.is_large) return any(top + 1);
    if (levels_.empty()) return settle(top, choices);
    // A word in a list is no size of the problem, but a value like any other.
    return recipe.way == Way::few || recipe.way == Way::block || recipe.way == Way::highest
               ? value(top + 1)
               : any(top + 1);
}

void Chooser::enter(std::uint64_t count) {
    std::uint64_t& made_around = levels_.empty() ? lone_choices_ : levels_.back().choices_made;
    levels_.push_back({count, ++made_around});
}

/// The way runs along the longest list that the value is in, anew for each place within its items.
std::uint64_t Chooser::value(std::uint64_t choices) {
    const std::uint64_t range = std::min(choices, recipe.window);
    if (levels_.empty())
        return settle(draw(recipe.lone_way, range, ++lone_choices_, 1, recipe.seed), choices);

    const Level& longest = *std::ranges::max_element(levels_, {}, &Level::count);
    std::uint64_t place = recipe.seed * 1021 + ++levels_.back().choices_made;
    bool is_items_start = true;
    for (const Level& level : levels_) {
        place = Random(place * 1021 + level.number).next() + (&level == &longest ? 0 : level.index);
        is_items_start = is_items_start && (&level <= &longest || level.index == 0);
    }
    Way way = recipe.way;
    std::uint64_t index = longest.index;
    if (way == Way::few || way == Way::block) {
        // So that whole items repeat.
        index = draw(way, 1000, index, longest.count, recipe.seed);
        way = Way::uniform;
    } else if (!is_items_start && way != Way::highest && way != Way::lowest) {
        way = Way::uniform;
    }
    return settle(draw(way, range, index, longest.count, Random(place).next() >> 32), choices);
}

}  // namespace puzzlelab::shelf
