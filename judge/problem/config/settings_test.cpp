#include "problem/config/settings.h"

#include "testing/sandbox.h"

namespace judge::inline problem {
namespace {

using testing::ThrowsMessage;

Settings from_toml(const std::string& text, SettingReach reach = SettingReach::kProblem) {
    Table table = Table::parse(text, "/kit/problem.toml");
    Settings settings;
    read_settings(table, reach, settings);
    table.reject_unknown_keys();
    return settings;
}

TEST(Settings, TheStrongerWinsAndFlagsAddUp) {
    const Settings both =
        from_toml("time_limit = '1s'\nignore_case = false\nflags = '-O0'")
            .over(from_toml(
                "time_limit = '2s'\nmemory_limit = '1M'\nignore_case = true\nflags = '-O2'"));
    EXPECT_EQ(both.time_limit, 1s);
    EXPECT_EQ(both.memory_limit, mib(1));
    EXPECT_EQ(both.ignore_case, false);
    EXPECT_THAT(both.flags, ElementsAre("-O2", "-O0"));
}

TEST(Settings, AKeyIsTakenOnlyWhereItMakesSense) {
    EXPECT_THROW(from_toml("compiler = 'g++'"), Error);
    EXPECT_THROW(from_toml("input_file = 'a.in'", SettingReach::kSite), Error);
    EXPECT_THAT(
        [] { from_toml("\ninput_file = '../a.in'"); },
        ThrowsMessage<Error>(AllOf(HasSubstr("problem.toml:2"), HasSubstr("plain file name"))));
}

TEST(Settings, PathsInFlagsStartFromTheirFileAndStayOffTheSite) {
    const Strings flags = from_toml("flags = '-Ilib -DX -isystem ../more'").flags;
    EXPECT_THAT(include_folders(flags), ElementsAre("/kit/lib", "/more"));
    EXPECT_THAT(without_local_paths(flags), ElementsAre("-DX"));
}

TEST(Toml, AnyKindOfDeepNestingIsRefused) {
    const auto repeated = [](const std::string& part) { return join(Strings(100'000, part), ""); };
    for (const std::string& text :
         {repeated("a.") + "a = 1", '[' + repeated("'a' . ") + "a]",
          "[[" + repeated("\"a\".") + "a]]", "a = {" + repeated("a.") + "a = 1}",
          "a = " + repeated("["), "a = " + repeated("{a=")}) {
        EXPECT_THROW(Table::parse(text, "deep.toml"), Error) << text.substr(0, 20);
    }
    EXPECT_NO_THROW(
        Table::parse("title = '" + repeated("a.") + "' # " + repeated("a."), "long.toml"));
}

TEST(Sites, AnAddressGivesItsSiteByWholeHostNames) {
    const auto at = [](const char* url) { return builtin_config().site_at(url).name; };
    EXPECT_EQ(at("https://M1.Codeforces.com/contest/1"), "codeforces");
    EXPECT_EQ(at("https://notcodeforces.com/contest/1"), "generic");
    EXPECT_EQ(at("http://poj.org/problem?id=1"), "poj");
    EXPECT_EQ(at("https://vjudge.net/problem/POJ-2676"), "poj");
    EXPECT_EQ(at("https://vjudge.net.cn/problem/%E6%B4%9B%E8%B0%B7-P1001"), "luogu");
    EXPECT_EQ(at("https://vjudge.net/contest/1#problem/A"), "generic");
}

TEST(Sites, AProblemThatLuoguPassesOnTakesItsOwnSitesProfile) {
    const std::pair<std::string, const char*> problems[] = {{"AT_abc001_1", "atcoder"},
                                                            {"AT1219", "atcoder"},
                                                            {"CF1A?contestId=1", "codeforces"},
                                                            {"SP1", "generic"},
                                                            {"UVA100", "generic"},
                                                            {"P1001", "luogu"},
                                                            {"U1", "luogu"}};
    for (const auto& [id, site] : problems) {
        const std::string url = "https://www.luogu.com.cn/problem/" + id;
        EXPECT_EQ(builtin_config().site_at(url).name, site);
        EXPECT_EQ(builtin_config().is_passed_on(url), site != std::string("luogu"));
    }
}

TEST(Sites, MakeAllowancesByLanguage) {
    const auto on = [](const char* site, const char* language, const char* more = "") {
        return builtin_config().site({site}).settings_for(
            language, from_toml(std::string("time_limit = '1s'\nmemory_limit = '64M'\n") + more));
    };
    EXPECT_EQ(on("poj", "java").time_limit, 3110ms);
    EXPECT_EQ(on("poj", "cpp").time_limit, 1s);
    EXPECT_EQ(on("hustoj", "python").memory_limit, mib(128));
    EXPECT_EQ(on("nowcoder", "java").memory_limit, mib(128));
    EXPECT_EQ(on("hustoj", "cpp").stack_limit, mib(256));
    EXPECT_EQ(on("hustoj", "java").stack_limit, mib(1));
    EXPECT_EQ(on("kattis", "java").stack_limit, mib(64));
    EXPECT_EQ(on("kattis", "java", "stack_limit = '9M'").stack_limit, mib(9));
}

TEST(Sites, AUsersKeysLieOverTheBuiltInOnes) {
    const Config config(
        Table::parse("sites.generic.time_limit = '5s'\nsites.poj.word_size = 64", "config.toml"));
    const Site& poj = config.site({"poj"});
    EXPECT_EQ(poj.settings.time_limit, 5s);
    EXPECT_EQ(poj.toolchain.word_size, 64);
    EXPECT_EQ(poj.toolchain.long_size, 32);
    EXPECT_EQ(config.site({"poj-vc"}).toolchain.word_size, 64);
}

}  // namespace
}  // namespace judge::inline problem
