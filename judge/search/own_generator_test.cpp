#include "search/oracle.h"

#include "testing/sandbox.h"

namespace judge::inline search {
namespace {

TEST(OwnGenerator, ItsSizesRiseFromOneToTheLargestAndStartAgain) {
    const OwnGenerator generator{.largest_size = 1000};
    EXPECT_EQ(generator.size_for(0), 1);
    for (std::uint64_t index = 1; index < OwnGenerator::kSweep; ++index)
        EXPECT_GE(generator.size_for(index), generator.size_for(index - 1));
    EXPECT_EQ(generator.size_for(OwnGenerator::kSweep - 1), 1000);
    EXPECT_EQ(generator.size_for(OwnGenerator::kSweep), 1);
}

}  // namespace
}  // namespace judge::inline search
