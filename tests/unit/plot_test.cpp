#include "render/plot.hpp"

#include <gtest/gtest.h>

namespace puzzlelab::render {
namespace {

TEST(GrowthPlot, LabelsBothEndsThoughNeitherIsAnEstimate) {
    const auto value = [](double number, const char* words) {
        return Plot::Value{number, verbatim(words)};
    };
    const Plot plot{
        .measured = {{value(10, "ten"), value(1, "1 s")}, {value(20, "twenty"), value(4, "4 s")}},
        .limit = value(2, "limit 2 s")};
    const std::string svg = markup_of(plot, Language::english).source;
    for (const char* const label : {">ten<", ">twenty<", ">1 s<", ">4 s<", ">limit 2 s<"})
        EXPECT_TRUE(mentions(svg, {label})) << label;
}

}  // namespace
}  // namespace puzzlelab::render
