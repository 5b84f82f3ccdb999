// RapidCheck within GoogleTest. ctest sets the seed, through RC_PARAMS.
#pragma once

#include <gtest/gtest.h>
#include <rapidcheck.h>

/// Any number from `least` to `most`, whatever size RapidCheck has reached.
inline int any_in(int least, int most) {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(least, most + 1));
}

inline void expect_property(const std::function<void()>& property) {
    EXPECT_TRUE(rc::check(property));
}
