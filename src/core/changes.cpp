#include "core/changes.hpp"

#include <algorithm>

#include "core/text.hpp"

namespace puzzlelab {
namespace {

Change alteration(int line, std::string_view before, std::string_view after) {
    const auto continues = [&](std::size_t at) {
        return at < before.size() && (before[at] & 0xC0) == 0x80;
    };
    std::size_t start = std::ranges::mismatch(before, after).in1 - before.begin();
    while (start > 0 && continues(start)) --start;
    std::size_t end = 0;
    while (start + end < std::min(before.size(), after.size()) &&
           before.rbegin()[static_cast<std::ptrdiff_t>(end)] ==
               after.rbegin()[static_cast<std::ptrdiff_t>(end)])
        ++end;
    while (end > 0 && continues(before.size() - end)) --end;
    return {Change::altered, line, before, after, start, end};
}

std::size_t size_of(const Change& change) {
    return std::max(change.before.size(), change.after.size()) - change.same_start -
           change.same_end + (change.kind == Change::altered ? 0 : 1);
}

}  // namespace

std::vector<Change> changes_between(std::string_view before, std::string_view after) {
    const std::vector<std::string_view> old_lines = lines_of(before);
    const std::vector<std::string_view> new_lines = lines_of(after);
    const auto altered = [&](std::size_t i, std::size_t j) {
        return alteration(static_cast<int>(i) + 1, old_lines[i], new_lines[j]);
    };

    // One small step removes or adds lines in one place, so only that place is to be found.
    const std::size_t shared = std::min(old_lines.size(), new_lines.size());
    const std::size_t removed = old_lines.size() - shared;
    const std::size_t added = new_lines.size() - shared;
    std::size_t gap = 0;
    std::ptrdiff_t cost = 0;
    std::ptrdiff_t least = 0;
    for (std::size_t i = 0; i < shared; ++i) {
        cost += static_cast<std::ptrdiff_t>(size_of(altered(i, i)) -
                                            size_of(altered(i + removed, i + added)));
        if (cost <= least) least = cost, gap = i + 1;
    }

    std::vector<Change> changes;
    for (std::size_t i = 0; i <= shared; ++i) {
        for (std::size_t k = i; i == gap && k < i + removed; ++k)
            changes.push_back({Change::removed, static_cast<int>(k) + 1, old_lines[k]});
        for (std::size_t k = i; i == gap && k < i + added; ++k)
            changes.push_back({Change::added, static_cast<int>(i) + 1, {}, new_lines[k]});
        if (i == shared) break;
        const Change change = i < gap ? altered(i, i) : altered(i + removed, i + added);
        if (change.before != change.after) changes.push_back(change);
    }
    return changes;
}

std::size_t size_of(const std::vector<Change>& changes) {
    std::size_t size = 0;
    for (const Change& change : changes) size += size_of(change);
    return size;
}

}  // namespace puzzlelab
