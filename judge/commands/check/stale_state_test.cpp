#include "commands/check/inspections.h"

#include <gtest/gtest.h>

namespace judge::inline commands {
namespace {

TEST(CaseNumbers, AnyUsualNumberingIsNoDifference) {
    EXPECT_TRUE(is_part_of("Case #1: 5", "Case #1: 3\n---\nCase #2: 5", 2, 0));
    EXPECT_TRUE(is_part_of("Case#1:15", "Case#1:3 Case#2:15", 2, 0));
    EXPECT_TRUE(is_part_of("T001=7", "T001=1 T002=2 T003=7", 3, 0));
    EXPECT_TRUE(is_part_of("1st: 7", "1st: 1 2nd: 7", 2, 0));
    EXPECT_TRUE(is_part_of("第一组：7", "第一组：1 第二组：7", 2, 0));
}

TEST(CaseNumbers, AnotherAnswerIsADifference) {
    EXPECT_FALSE(is_part_of("Case#1:5", "Case#1:3 Case#2:8", 2, 0));
    EXPECT_FALSE(is_part_of("15", "3 25", 2, 0));
    EXPECT_FALSE(is_part_of("0.5", "3 0.6", 2, 1e-3));
    EXPECT_TRUE(is_part_of("0.5", "3 0.5001", 2, 1e-3));
}

}  // namespace
}  // namespace judge::inline commands
