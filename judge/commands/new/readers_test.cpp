#include "base/unicode.h"
#include "commands/new/new.h"
#include "commands/remote/site_client.h"
#include "testing/dice.h"
#include "testing/poj_page.h"
#include "testing/sandbox.h"

namespace judge::inline commands {
namespace {

TEST(PojPage, AnySampleSurvivesTheMarkup) {
    Dice dice(1);
    for (int i = 0; i < 300; ++i) {
        const std::string sample = 'x' + dice.text({"1", " ", "\n", "<", ">", "&", "中", "b"}, 12);
        const std::string escaped = replace_all(replace_all(sample, "&", "&amp;"), "<", "&lt;");
        const std::string page = replace_all(kPojPage, ">3</pre>", '>' + escaped + "</pre>");
        ASSERT_EQ(read_poj_problem(page, "page.html", "").samples.at(0).answer, sample);
    }
}

TEST(Companion, UndoesTheExtensionsRoundingForPoj) {
    const auto memory = [](const char* url, int megabytes) {
        const Json problem{
            {"name", "A"}, {"url", url}, {"memoryLimit", megabytes}, {"tests", Json::array()}};
        return read_companion(problem.dump(), builtin_config()).statement.settings.memory_limit;
    };
    EXPECT_EQ(memory("http://poj.org/problem?id=1", 65), mib(64));
    EXPECT_EQ(memory("http://poj.org/problem?id=1", 10), kib(10000));
    EXPECT_EQ(memory("https://atcoder.jp/x", 65), mib(65));
}

TEST(Companion, TurnsJavasLimitsIntoThoseForCpp) {
    const auto taken = [](const char* url, int memory) {
        const Json problem{{"name", "A"},
                           {"url", url},
                           {"timeLimit", 2000},
                           {"memoryLimit", memory},
                           {"tests", Json::array()}};
        const CompanionMessage message = read_companion(problem.dump(), builtin_config());
        const Settings& settings = message.statement.settings;
        return std::tuple(*settings.time_limit, *settings.memory_limit,
                          !message.statement.notes.empty());
    };
    using testing::FieldsAre;
    EXPECT_THAT(taken("https://acm.hdu.edu.cn/showproblem.php?pid=1", 65),
                FieldsAre(1s, mib(64), true));
    EXPECT_THAT(taken("https://acm.hdu.edu.cn/contest/problem?cid=1", 524288),
                FieldsAre(2s, mib(512), false));
    EXPECT_THAT(taken("https://ac.nowcoder.com/acm/problem/1", 512), FieldsAre(1s, mib(256), true));
    EXPECT_THAT(taken("https://ac.nowcoder.com/acm/contest/1/A", 65536),
                FieldsAre(1s, mib(32), true));
    EXPECT_THAT(taken("https://ac.nowcoder.com/pat/1/problem/1", 64),
                FieldsAre(2s, mib(64), false));
}

TEST(HustojResult, IsFinalUnlessTheRunIsWaitingOrBeingJudged) {
    for (int code = 0; code <= 17; ++code) {
        const auto reply = read_hustoj_result(fmt::format("{},1108 KB,6 ms,none,50,alice", code));
        EXPECT_EQ(reply.has_value(), code >= 4 && code <= 14) << code;
        EXPECT_EQ(reply && reply->kind, code >= 4 && code <= 11) << code;
    }
    EXPECT_EQ(read_hustoj_result("5,1 KB,6 ms")->kind, Verdict::kPE);
    EXPECT_EQ(read_hustoj_result("10,1 KB,6 ms")->kind, Verdict::kRE);
}

TEST(Companion, AnyTitleGivesASafeName) {
    Dice dice(2);
    for (int i = 0; i < 2000; ++i) {
        const std::string title =
            dice.text({"..", "/", "\\", "-", " ", "a", "中", "\x1b", "$(", "\u200B"}, 60);
        const Json problem{{"name", title}, {"tests", Json::array()}};
        const std::string id = read_companion(problem.dump(), builtin_config()).statement.id;
        ASSERT_FALSE(id.empty() || id.starts_with('-'));
        ASSERT_EQ(quote_command({visible(id)}), id);
        ASSERT_EQ(id.find_first_of("./"), std::string::npos);
    }
}

}  // namespace
}  // namespace judge::inline commands
