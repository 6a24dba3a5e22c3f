#include "report/text.h"

#include "report/output_file.h"
#include "testing/sandbox.h"

namespace judge::inline report {
namespace {

TEST(TerminalText, NothingInItCanSteerTheTerminal) {
    EXPECT_THAT(Text("\x1b[2J\xff").render(true),
                AllOf(Not(HasSubstr("\x1b")), HasSubstr("\\xff")));
    EXPECT_EQ(Text("AC", Style::kGood).render(true), "\x1b[1;32mAC\x1b[0m");
    EXPECT_EQ(escape_markup("<a href=\"&\">"), "&lt;a href=&quot;&amp;&quot;&gt;");
}

TEST(TerminalText, AChineseCharacterTakesTwoColumns) {
    EXPECT_EQ(Text().table({{"答案", "1"}, {"a", "22"}}, "lr").render(false),
              "答案   1\na     22\n");
    EXPECT_EQ(fit("一二三四五", 9), "一二三...");
    EXPECT_EQ(wrap("一二三，四 five six", 9), "一二三，\n四 five\nsix");
}

using OutputFile = Sandbox;

TEST_F(OutputFile, IsReplacedOnlyWhileNobodyHasEditedIt) {
    use_own_cache();
    write_markup("report.xml", "<testsuites/>\n");
    write_output("marks.csv", "a,1\n");
    for (const char* file : {"report.xml", "marks.csv"}) {
        EXPECT_NO_THROW(require_replaceable(file));
        write(file, " " + read(file));
        EXPECT_THROW(require_replaceable(file), Error);
    }
}

TEST_F(OutputFile, AnEmptyTestIsKept) {
    write("1.ans", "");
    write("report.xml", "");
    EXPECT_THROW(require_replaceable("1.ans"), Error);
    EXPECT_NO_THROW(require_replaceable("report.xml"));
}

}  // namespace
}  // namespace judge::inline report
