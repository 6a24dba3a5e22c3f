#include "grade/judge_case.h"

#include <gtest/gtest.h>

#include <csignal>

namespace judge::inline grade {
namespace {

const JudgingRules kRules{.limits = {1s, 3s, mib(64), mib(16)}};

Verdict verdict_of(const Usage& usage, const Program& program = {},
                   const JudgingRules& rules = kRules) {
    return classify({usage}, program, rules).verdict;
}

TEST(Classify, TheLimitItselfIsAllowed) {
    EXPECT_EQ(verdict_of({.cpu = 1s, .memory = mib(64), .output = mib(16)}), Verdict::kAC);
}

TEST(Classify, TimeBeatsMemory) {
    EXPECT_EQ(verdict_of({.cpu = 1001ms, .memory = gib(1)}), Verdict::kTLE);
}

TEST(Classify, MemoryLimitBeatsTheCrashItCauses) {
    EXPECT_EQ(verdict_of({.memory = mib(65), .signal = SIGSEGV}), Verdict::kMLE);
}

TEST(Classify, ArraysThatNoMachineCouldLoadAreMle) {
    EXPECT_EQ(verdict_of({.signal = SIGSEGV}, {.static_memory = gib(1 << 20)}), Verdict::kMLE);
    EXPECT_EQ(verdict_of({.signal = SIGSEGV}, {.static_memory = mib(100)}), Verdict::kRE);
}

TEST(Classify, UntouchedArraysCountWhereTheSiteCountsThem) {
    JudgingRules counting = kRules;
    counting.counts_untouched_memory = true;
    EXPECT_EQ(verdict_of({}, {.static_memory = mib(100)}), Verdict::kAC);
    EXPECT_EQ(verdict_of({}, {.static_memory = mib(100)}, counting), Verdict::kMLE);
}

}  // namespace
}  // namespace judge::inline grade
