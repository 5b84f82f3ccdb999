#include "render/plot.hpp"

#include <algorithm>
#include <cmath>

#include "render/width.hpp"

namespace puzzlelab::render {
namespace {

/// From `first` to `last` pixels.
struct Axis {
    double least;
    double most;
    double first;
    double last;

    [[nodiscard]] int at(const Plot::Value& value) const {
        const double share = std::log(value.number / least) / std::log(most / least);
        return static_cast<int>(std::lround(std::lerp(first, last, share)));
    }
};

class Plotter {
public:
    Plotter(const Plot& plot, Language language) : plot_(plot), language_(language) {}

    [[nodiscard]] Markup draw() const {
        const int limit = y_.at(plot_.limit);
        Markup content = line("axes", fmt::format("M{} {}V{}H{}", left, top - 8, bottom, width)) +
                         line("limit", fmt::format("M{} {}H{}", left, limit, width)) +
                         label("limit", left + 6, limit - 5, plot_.limit.words) +
                         label("time", left - 4, bottom + 18, verbatim("n"));
        std::string path;
        for (const Plot::Point& point : plot_.measured)
            path += (path.empty() ? "M" : "L") + place_of(point);
        content += line("measured", path);
        for (const Plot::Point& point : plot_.measured) content += dot("measured", point);
        if (plot_.estimate) {
            content +=
                line("estimate", "M" + place_of(plot_.measured.back()) + "L" + place_of(far_)) +
                dot("estimate", far_);
        }
        const Text meaning = say("The time at each size", "입력 크기에 따른 실행 시간");
        return element("svg",
                       {{"class", "plot"},
                        {"role", "img"},
                        {"aria-label", meaning.in(language_)},
                        {"viewBox", fmt::format("0 0 {} {}", width, bottom + 24)}},
                       content + ticks());
    }

private:
    static constexpr int width = 280;
    static constexpr int left = 66;
    static constexpr int top = 22;
    static constexpr int bottom = 146;

    /// At both ends, and at the last measured point where there is room.
    [[nodiscard]] Markup ticks() const {
        const Plot::Point& last = plot_.measured.back();
        const auto has_room = [&](const Axis& axis, Plot::Value Plot::Point::*part, int room) {
            const int at = axis.at(last.*part);
            return std::min(std::abs(at - axis.at(near_.*part)),
                            std::abs(at - axis.at(far_.*part))) >= room;
        };
        Markup all;
        for (const Plot::Point* const point : {&near_, plot_.estimate ? &last : nullptr, &far_}) {
            if (point == nullptr) continue;
            const bool is_end = point == &near_ || point == &far_;
            const auto& [size, time] = *point;
            // The longest times have more words than there is room for, and the text has them.
            if ((is_end || has_room(y_, &Plot::Point::time, 16)) &&
                width_of(time.words.in(language_)) <= 9)
                all += label("time", left - 4, y_.at(time) + 4, time.words);
            if (is_end || has_room(x_, &Plot::Point::size, 52))
                all += label("size", x_.at(size), bottom + 18, size.words);
        }
        return all;
    }

    [[nodiscard]] std::string place_of(const Plot::Point& point) const {
        return fmt::format("{} {}", x_.at(point.size), y_.at(point.time));
    }

    static Markup line(const char* kind, const std::string& path) {
        return empty_element("path", {{"class", kind}, {"d", path}});
    }

    [[nodiscard]] Markup dot(const char* kind, const Plot::Point& point) const {
        return empty_element("circle", {{"class", kind},
                                        {"cx", std::to_string(x_.at(point.size))},
                                        {"cy", std::to_string(y_.at(point.time))},
                                        {"r", "4"}});
    }

    [[nodiscard]] Markup label(const char* kind, int x, int y, const Text& text) const {
        return element("text",
                       {{"class", kind}, {"x", std::to_string(x)}, {"y", std::to_string(y)}},
                       escaped(text.in(language_)));
    }

    const Plot& plot_;
    Language language_;
    const Plot::Point& near_ = plot_.measured.front();
    const Plot::Point& far_ = plot_.estimate ? *plot_.estimate : plot_.measured.back();
    Axis x_{near_.size.number, far_.size.number, left + 24, width - 36};
    Axis y_{std::min(near_.time.number, plot_.limit.number),
            std::max(far_.time.number, plot_.limit.number), bottom - 10, top};
};

}  // namespace

Markup markup_of(const Plot& plot, Language language) {
    return Plotter(plot, language).draw();
}

}  // namespace puzzlelab::render
