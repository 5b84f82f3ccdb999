#include "report/marks.hpp"

#include <algorithm>

#include "render/width.hpp"

namespace puzzlelab::report {

Text marked(const Text& lead, const Change& change) {
    constexpr std::size_t context = 20;
    std::string_view start = change.after.substr(0, change.same_start);
    const std::string middle = printable(
        change.after.substr(start.size(), change.after.size() - start.size() - change.same_end),
        2 * context);
    const bool is_long = change.after.size() > 50;
    const std::string end = printable(change.after.substr(change.after.size() - change.same_end),
                                      is_long ? context : 50);
    const bool is_cut = is_long && start.size() > context;
    if (is_cut) start.remove_prefix(start.size() - context);
    while (!start.empty() && (start.front() & 0xC0) == 0x80) start.remove_prefix(1);

    const auto with = [&](const std::string& own_lead) {
        const std::string left = own_lead + (is_cut ? "..." : "") + std::string(start);
        return left + middle + end + "\n" + render::padded("", render::width_of(left)) +
               std::string(std::max(1, render::width_of(middle)), '^');
    };
    return {with(lead.english), with(lead.korean)};
}

}  // namespace puzzlelab::report
