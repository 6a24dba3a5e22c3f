#include "system/file.h"

#include <gtest/gtest.h>

#include "testing/dice.h"

namespace judge::inline system {
namespace {

TEST(Encoding, DecodesGbkAndFallsBackOnLatin1) {
    EXPECT_EQ(decode_text("\xD6\xD0\xCE\xC4\r\n"), "中文\n");
    EXPECT_EQ(decode_text("caf\xE9 "), "café ");
}

TEST(Encoding, Base64MatchesTheRfcsExamples) {
    EXPECT_EQ(to_base64("foob"), "Zm9vYg==");
    EXPECT_EQ(to_base64("fooba"), "Zm9vYmE=");
    EXPECT_EQ(to_base64("foobar"), "Zm9vYmFy");
}

TEST(Encoding, EveryWayOfSavingGivesTheSameTextAcrossChunks) {
    Dice dice(1);
    const ScratchDir folder;
    for (int i = 0; i < 30; ++i) {
        const std::string text = "12" + dice.text({"a", "\n", "中", "😀"}, 60000) + '\n';
        const std::string crlf = replace_all(text, "\n", "\r\n");
        for (const std::string& saved :
             {text, crlf, "\xEF\xBB\xBF" + crlf, "\xFF\xFE" + to_utf16(crlf), to_utf16(text)}) {
            File::create(folder / "saved").write(saved);
            const CleanFile clean =
                copy_clean(folder / "saved", folder / "spare", LineEnds::kUnify);
            ASSERT_TRUE(clean.file.head(gib(1)) == text);
            ASSERT_EQ(clean.repairs.empty(), saved == text);
            ASSERT_TRUE(decode_text(saved) == text);
        }
    }
}

}  // namespace
}  // namespace judge::inline system
