#include "report/describe.h"

#include "testing/sandbox.h"

namespace judge::inline report {
namespace {

using testing::EndsWith;
using testing::StartsWith;

std::string text_of(const auto& result) { return describe(result, {}).render(false); }

CheckResult checked(const std::string& solution, const Findings& findings) {
    const Evidence::Runs runs{120, 150000, true};
    CheckResult result;
    result.test.solution = solution;
    result.test.groups.emplace_back();
    result.findings = findings;
    result.record = {.site = "POJ", .tests = 3, .answers = 3};
    result.record.whole.evidence = {runs, runs, runs, SizeVariable{0, "n", {1, 200000}}, {}, true};
    result.conclusion = conclude(result.record, findings);
    return result;
}

TEST(CheckReport, EndsWithWhatWasTried) {
    EXPECT_EQ(text_of(checked("a.cpp", {})),
              "Nothing found that would fail on POJ.\n"
              "  tried     3 tests, 120 generated inputs, n up to 150000 of 200000, 123 answers "
              "compared\n");
}

TEST(CheckReport, NamesADoubtOnce) {
    const Finding finding{.place = {"a.cpp", 4}, .is_warning = true, .doubt = "a guess"};
    const std::string text = text_of(checked("a.cpp", {finding, finding}));
    EXPECT_THAT(text, AllOf(HasSubstr("a guess"), HasSubstr("May fail on POJ; 2 warnings.")));
    EXPECT_EQ(text.find("a guess"), text.rfind("a guess"));
}

TEST(CheckReport, AContestEndsWithItsTotal) {
    const Finding warning{.kind = FindingKind::kPow, .is_warning = true};
    const Text table = describe_contest(
        {checked("a.cpp", {}), checked("b.cpp", {warning}), checked("c.cpp", {{}})});
    EXPECT_THAT(table.render(false), EndsWith("Total: at most 200; 100 confirmed.\n"));
}

TEST(StressReport, IsNoACWithoutAComparedAnswer) {
    StressResult result{"a.cpp"};
    result.build.program.emplace();
    EXPECT_THAT(text_of(result), AllOf(StartsWith("?   a.cpp"), EndsWith("0 answers compared\n")));
    result.search.compared.count = 1;
    EXPECT_THAT(text_of(result), StartsWith("AC  a.cpp"));
}

}  // namespace
}  // namespace judge::inline report
