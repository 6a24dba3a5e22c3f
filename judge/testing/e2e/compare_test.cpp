#include "testing/sandbox.h"

namespace judge {
namespace {

class Compare : public Sandbox {
protected:
    Compare() { write_sum_tests(); }
};

TEST_F(Compare, NeverRanksAWrongApproach) {
    write("slow.cpp", sum_program());
    write_script("quick one", "echo $1");
    const Outcome outcome =
        judge(R"(compare slow.cpp --with "'./quick one' 3" --json --duration 1ms)");
    const Json approaches = outcome.json()["approaches"];
    EXPECT_EQ(outcome.exit_code, 1);
    EXPECT_EQ(outcome.json()["winner"], "slow.cpp");
    EXPECT_EQ(approaches[0]["best"], true);
    EXPECT_EQ(approaches[1]["verdict"], "WA");
    EXPECT_EQ(approaches[1]["failed_case"], "2");
    EXPECT_TRUE(approaches[1]["median_ms"].is_null());
}

TEST_F(Compare, CountsTheWorkThatStartUpHides) {
    const Json result =
        judge("compare --json --case sample --duration 1ms " + kit_file("problems/lanqiao2017"))
            .json();
    std::map<std::string, Json> approaches;
    for (const Json& approach : result["approaches"]) approaches[approach["solution"]] = approach;
    const Json& permutation = approaches["permutation.cpp"];
    EXPECT_EQ(permutation["profile"]["functions"][0]["calls"], 362'880);
    EXPECT_EQ(permutation["profile"]["lines"][0]["line"], 35);
    EXPECT_EQ(permutation["profile"]["lines"][0]["runs"], 362'880);
    const auto steps = [](const Json& approach) {
        return approach["groups"][0]["instructions"].get<std::int64_t>();
    };
    EXPECT_GT(steps(permutation), 100 * steps(approaches["dfs.cpp"]));
}

TEST_F(Compare, RanksByTheLargestInputThatTheStatementAllows) {
    write_pair("count/1", "2\n3 2", "2");
    write("statement.txt",
          "Input\nThe first line contains an integer n (1 ≤ n ≤ 200000).\n"
          "The second line contains n integers a_1, ..., a_n (1 ≤ a_i ≤ 100).\n");
    const std::string start = R"(#include <stdio.h>
        int main() { int n; scanf("%d", &n);)";
    write("endless.c", start + R"(while (n > 1000) getchar(); printf("%d", n); })");
    write("steady.c", start + R"(printf("%d", n); })");
    const Outcome outcome =
        judge("compare endless.c steady.c --tests count -t 300ms --duration 1ms");
    EXPECT_THAT(outcome.out, AllOf(testing::StartsWith("steady.c wins"),
                                   HasSubstr("endless.c times out on case n=200000.")));
    EXPECT_EQ(outcome.exit_code, 0);
}

TEST_F(Compare, ShowsCountsAndSaysWhoHasNoCounts) {
    write_pair("fib/1", "20", "6765");
    write("fib.c", R"(#include <stdio.h>
        int fib(int n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); }  // <b>递归</b>
        int main() { int n; scanf("%d", &n); printf("%d", fib(n)); })");
    write_script("table", "echo 6765");
    EXPECT_THAT(judge("compare fib.c --with ./table --tests fib --duration 1ms --html a.html").out,
                AllOf(HasSubstr("fib: 21,891 calls, 20 deep; line 2: 21,891 runs"),
                      HasSubstr("no counts: only C and C++")));
    EXPECT_THAT(read("a.html"),
                AllOf(HasSubstr("// &lt;b&gt;递归"), HasSubstr("fib at depth 11: 1,024")));
}

TEST_F(Compare, WritesNamesAsTextInHtmlAndMarkdown) {
    write("<i>|.cpp", sum_program());
    EXPECT_THAT(judge("compare '<i>|.cpp' --markdown --html page.html --duration 1ms").out,
                HasSubstr(R"(| \<i\>\|.cpp | AC |)"));
    EXPECT_THAT(read("page.html"),
                AllOf(HasSubstr("&lt;i&gt;|.cpp"), Not(HasSubstr("<i>")), Not(HasSubstr("http"))));
}

}  // namespace
}  // namespace judge
