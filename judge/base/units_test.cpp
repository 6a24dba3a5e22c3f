#include "base/units.h"

#include <gtest/gtest.h>

#include "base/message.h"
#include "testing/dice.h"

namespace judge {
namespace {

TEST(Units, ReadAsPeopleTypeThem) {
    EXPECT_EQ(parse_duration("1.5 s"), 1500ms);
    EXPECT_EQ(parse_duration("2000MS"), 2s);
    EXPECT_EQ(parse_size("65536K"), mib(64));
    EXPECT_EQ(parse_size("0.5 GiB"), mib(512));
}

TEST(Units, RefuseWhatIsAmbiguousOrAbsurd) {
    for (const char* text : {"", "2", "s", "-1s", "0s", "nan s", "infs", "1e99s", "1,5s", "1s2"}) {
        EXPECT_THROW(parse_duration(text), Error) << text;
    }
    for (const char* text : {"", "64", "0M", "-1M", "2000G", "1X"})
        EXPECT_THROW(parse_size(text), Error) << text;
}

TEST(Units, WhatIsShownReadsBackWithinItsRounding) {
    Dice dice(1);
    for (int i = 0; i < 2000; ++i) {
        const std::uint64_t count = 1 + (dice.below(1U << 31) >> dice.below(31));
        const auto value = static_cast<double>(count);
        EXPECT_NEAR(static_cast<double>(parse_size(to_string(Bytes{count})).count), value,
                    value / 100);
        EXPECT_NEAR(in_ms(parse_duration(to_string(Duration(count)))) * 1000, value, value / 100);
    }
}

}  // namespace
}  // namespace judge
