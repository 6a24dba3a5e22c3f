#include "base/text.h"

#include <gtest/gtest.h>

#include "base/unicode.h"
#include "testing/dice.h"

namespace judge {
namespace {

TEST(NaturalOrder, PutsTwoBeforeTen) {
    Strings names{"10", "b1", "2", "A10", "a9", "02", "99999999999999999999999"};
    std::ranges::sort(names, natural_less);
    EXPECT_EQ(names, (Strings{"02", "2", "10", "99999999999999999999999", "a9", "A10", "b1"}));
}

TEST(NaturalOrder, IsStrictAndTransitive) {
    Dice dice(1);
    const Strings pieces{"0", "1", "9", "a", "A", "-", "中"};
    for (int i = 0; i < 20000; ++i) {
        const std::string a = dice.text(pieces, 3);
        const std::string b = dice.text(pieces, 3);
        const std::string c = dice.text(pieces, 3);
        ASSERT_EQ(natural_less(a, b) + natural_less(b, a), a != b) << a << ' ' << b;
        ASSERT_TRUE(!natural_less(a, b) || !natural_less(b, c) || natural_less(a, c))
            << a << ' ' << b << ' ' << c;
    }
}

TEST(Commands, SurviveQuotingAndSplitting) {
    Dice dice(2);
    const Strings pieces{"a", " ", "'", "\"", "\\", "$", "中", "\n"};
    for (int i = 0; i < 2000; ++i) {
        const Strings words{dice.text(pieces, 5), dice.text(pieces, 5)};
        ASSERT_EQ(split_command(quote_command(words)), words);
    }
}

TEST(Suggest, NamesANearWordOrElseTheChoices) {
    EXPECT_EQ(suggest("time_limt", {"title", "time_limit"}), "did you mean \"time_limit\"?");
    EXPECT_EQ(suggest("zzz", {"poj", "luogu"}), "choose from poj, luogu");
}

TEST(Visible, NamesWhatCannotBeSeen) {
    EXPECT_EQ(visible("1\u00A0中\x1b\xff"), "1<no-break space>中<escape>\\xff");
}

TEST(Visible, AlwaysGivesHarmlessUtf8) {
    Dice dice(3);
    for (int i = 0; i < 5000; ++i) {
        std::string bytes(dice.below(8), ' ');
        for (char& byte : bytes) byte = static_cast<char>(dice.below(256));
        const std::string text = visible(bytes);
        ASSERT_TRUE(is_utf8(text));
        ASSERT_EQ(text.find_first_of("\x1b\r\a\b"), std::string::npos);
        ASSERT_EQ(visible(text), text);
    }
}

}  // namespace
}  // namespace judge
