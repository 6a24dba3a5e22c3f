#include "commands/compare/winner.h"

#include <gtest/gtest.h>

namespace judge::inline commands {
namespace {

TEST(Estimate, IgnoresADisturbedRun) {
    const Estimate time = estimate({10, 11, 9, 10, 500});
    EXPECT_EQ(time.median, 10);
    EXPECT_NEAR(time.spread, 1.48, 0.01);
}

TEST(Lead, MustBeMoreThanNoise) {
    EXPECT_FALSE(lead_of({estimate({10, 14, 6})}, {estimate({12, 16, 8})}));
    EXPECT_FALSE(lead_of({{10}}, {{10.2}}));
    EXPECT_FALSE(lead_of({{12}}, {{10}}));
    EXPECT_EQ(lead_of({estimate({10, 10.1, 9.9})}, {estimate({20, 20.1, 19.9})})->factor, 2);
}

TEST(Lead, ASmallOneTakesManyRounds) {
    const auto steady = [](std::size_t rounds, double ms) {
        return Measure{estimate(std::vector(rounds, ms))};
    };
    EXPECT_FALSE(lead_of(steady(3, 224), steady(3, 278)));
    EXPECT_TRUE(lead_of(steady(10, 224), steady(10, 278)));
}

TEST(Lead, AnApproachIsNotBlamedForItsStartUp) {
    const Measure streams{{1.6}, 2000};
    const Measure plain{{0.6}, 80'000};
    EXPECT_FALSE(lead_of(plain, streams));
    EXPECT_TRUE(lead_of(streams, plain)->is_in_steps);
    EXPECT_EQ(lead_of(streams, plain)->factor, 40);
}

TEST(Lead, TheClockDecidesWheneverItCan) {
    const Measure many_cheap{{10}, 9e6};
    const Measure few_costly{{20}, 3e6};
    EXPECT_FALSE(lead_of(few_costly, many_cheap));
    EXPECT_FALSE(lead_of(many_cheap, few_costly)->is_in_steps);
}

TEST(Lead, AFewStepsAreNone) {
    EXPECT_FALSE(lead_of({{1}, 20}, {{1}, 200}));
    EXPECT_FALSE(lead_of({{1}, 100'000}, {{1}, 120'000}));
}

}  // namespace
}  // namespace judge::inline commands
