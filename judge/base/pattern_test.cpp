#include "base/pattern.h"

#include <gmock/gmock.h>

#include "base/message.h"

namespace judge {
namespace {

TEST(Search, ReadsAnyBytesLineByLine) {
    EXPECT_EQ(extract("x\n\xB2\xE2.cpp:3: e\nb.cpp:4: e", "^(.+):[0-9]+: e$"), "\xB2\xE2.cpp");
    EXPECT_EQ(extract(std::string("a\0b 7", 5), R"([[:space:]](\w+))"), "7");
    EXPECT_EQ(extract("a\nb", "a.b"), std::nullopt);
}

TEST(Search, AWrongPatternIsAnError) { EXPECT_THROW(first_match("", "("), Error); }

TEST(Substitute, LeavesOutAGroupThatIsMissing) {
    EXPECT_EQ(substitute(R"(\2/\1\7\x)", {"ab", "a", "b"}), R"(b/a\x)");
    EXPECT_EQ(replace_matches("a=1 b=", R"((\w)=(\d)?)", R"(\2\1)"), "1a b");
}

}  // namespace
}  // namespace judge
