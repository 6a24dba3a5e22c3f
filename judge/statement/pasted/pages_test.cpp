// Whole pages, in the layout of each site, from their text to generated inputs.
#include "inputs/description.h"
#include "statement/draft/draft.h"
#include "statement/pasted/statement.h"
#include "system/file.h"
#include "testing/dice.h"
#include "testing/sandbox.h"

namespace judge::inline statement {
namespace {

const fs::path kPages = fs::path(KIT_DIR) / "judge/statement/pasted/pages";

// The lines of its draft without their comments, joined by " / ".
std::string draft_of_page(const std::string& page) {
    Strings lines;
    for (const std::string& line :
         split_lines(draft_format(read_pasted_statement(page).samples, page).value_or(""))) {
        if (const std::string rule(trim(line.substr(0, line.find('#')))); !rule.empty())
            lines.push_back(rule);
    }
    return join(lines, " / ");
}

TEST(Pages, EachSitesLayoutGivesAWholeDraft) {
    const std::pair<const char*, const char*> rows[] = {
        {"atcoder.txt",
         "N Q / repeat Q: \"1\" p x | \"2\" p / 1 <= N, Q <= 2*10^5 / 1 <= p <= N / 0 <= x <= "
         "10^9"},
        {"codeforces.txt",
         "t / cases t: / n / a[n] / 1 <= t <= 10^4 / 1 <= n <= 2*10^5 / sum n <= 2*10^5 / 1 <= a "
         "<= 10^9"},
        {"csp-pdf.txt",
         "n / a[n] / 1 <= n <= 2*10^5 / -10^9 <= a <= 10^9 / scoring by test / subtask 30: n <= "
         "10^3; distinct a / subtask 70:"},
        {"kattis.txt", "r c / repeat r: s / 1 <= r, c <= 50 / s is c of \"H.\""},
        {"lanqiao.txt",
         "n / w[n] / 1 <= n <= 10*10^4 / 1 <= w <= 1000 / scoring by test / subtask 30: 1 <= n <= "
         "100 / subtask 70:"},
        {"luogu.md",
         "n / repeat n-1: u v / 2 <= n <= 10^5 / 1 <= u, v <= n / tree u v / scoring by test / "
         "subtask 40: n <= 100 / subtask 60: n <= 10^5"},
        {"poj.txt", "cases until \"0 0\": / a b / 1 <= a, b <= 1000"},
        {"traditional.txt", "n / s / 1 <= n <= 1000 / s is n of \"AB\""}};
    for (const auto& [name, draft] : rows)
        EXPECT_EQ(draft_of_page(read_text(kPages / name)), draft);
}

TEST(Pages, APaperWithSeveralProblemsIsRefusedAndSoIsOtherText) {
    const auto complaint = [](const std::string& text) -> std::string {
        try {
            return with_pasted_text({}, text).title;
        } catch (const Error& error) {
            return error.what();
        }
    };
    for (const fs::path& page : list_folder(kPages)) {
        EXPECT_THAT(complaint(read_text(page)), Not(HasSubstr("this "))) << page;
        EXPECT_THAT(complaint(read_text(page) + read_text(page)), HasSubstr("holds 2 problems"))
            << page;
    }
    for (const std::string& text : Strings{sum_program(), "https://example.org/problem/1",
                                           "1 2\n3\n", "# Notes\n## To do\nBuy milk."})
        EXPECT_THAT(complaint(text), HasSubstr("this is no statement"));
}

TEST(Pages, WithLinesLostOrMovedTheyStillGiveInputsThatFit) {
    const Paths pages = list_folder(kPages);
    for (unsigned seed = 0; seed < 48; ++seed) {
        Dice dice(seed);
        Strings lines = split_lines(read_text(pages[seed % pages.size()]));
        lines[dice.below(lines.size())] = dice.pick(lines);
        lines[dice.below(lines.size())] =
            dice.pick(split_lines(read_text(pages[dice.below(pages.size())])));
        const std::string page = join(lines, "\n");
        const auto draft = draft_format(read_pasted_statement(page).samples, page);
        if (!draft) continue;
        const Description description = describe_format(
            std::make_shared<const Format>(parse_format(*draft, "draft")), "", {}, 5);
        EXPECT_TRUE(description.fits(description.generator.small(seed).text)) << page;
    }
}

}  // namespace
}  // namespace judge::inline statement
