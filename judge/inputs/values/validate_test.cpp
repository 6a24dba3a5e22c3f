
#include "inputs/values/input.h"
#include "testing/sandbox.h"

namespace judge::inline inputs {
namespace {

// Each / stands for a line break.
std::string lines(const std::string& text) { return replace_all(text, "/", "\n") + '\n'; }

std::string complaint(const std::string& description, const std::string& input) {
    const auto found = validate_input(parse_format(lines(description), "f"), lines(input));
    return found ? fmt::format("{}: {}", found->line, found->why) : "";
}

std::string refusal(const std::string& description) try {
    parse_format(lines(description), "f");
    return "";
} catch (const Error& error) {
    return error.what();
}

TEST(Format, HoldsInputsToEachRule) {
    // A description, an input that fits, and one that does not.
    const std::array<const char*, 3> rows[] = {
        {"n/a[n]//0 <= n <= 3/1 <= a <= n", "0", "2/1 3"},
        {"a[2]/k//1 <= a <= k <= 9", "1 5/5", "1 6/5"},
        {"a[2]/b[2]//0 <= a < b <= 9", "5 1/6 2", "5 1/6 1"},
        {"m n//1 <= m < n <= 9", "8 9", "9 9"},
        {"repeat 2: u v//1 <= u, v <= 3/u != v", "1 2/2 1", "1 2/2 2"},
        {"p[3]//1 <= p <= index", "1 2 1", "1 3 1"},
        {"a[2]//1 <= a <= 2/a != index", "2 1", "2 2"},
        {"c//c in x - = +", "=", "*"},
        {"n/s//1 <= n <= 3/s is n of \"a-c-\"", "2/a-", "2/abc"},
        {"a b//a, b is 1..2 of \"01\"/a != b", "01 10", "01 01"},
        {"s//s is 1..30 digits", "123456789012345678901234567890", "012"},
        {"s//s is 1..9 of \"a-z \"", "to be", "to Be"},
        {"x//x has 2 decimals/0 < x <= 1.5", "0.1", "0.125"},
        {"x//0 <= x < 2^64", "18446744073709551615", "18446744073709551616"},
        {"x//-1e18 <= x <= 1e18", "-1000000000000000000", "1000000000000000001"},
        {"a[3]//1 <= a <= 9/distinct a/sorted a", "1 2 9", "1 2 2"},
        {"repeat 2: x y//1 <= x, y <= 2/distinct x y", "1 2/2 1", "1 2/1 2"},
        {"repeat 2: p[2]//permutation p", "1 2/2 1", "1 2/2 2"},
        {"n/repeat n-1: u v//1 <= u, v <= n <= 9/tree u v", "3/1 2/3 1", "3/1 2/2 1"},
        {"repeat 2: u v//1 <= u, v <= 3/graph u v simple", "1 2/1 3", "1 2/2 1"},
        {"repeat 2: u v//1 <= u, v <= 3/graph u v connected", "1 2/1 3", "1 2/3 3"},
        {"repeat 3: u v//1 <= u, v <= 3/graph u v acyclic", "1 2/2 3/1 3", "1 2/2 3/3 1"},
        {"repeat 2: u v//1 <= u, v <= 4/graph u v transitive", "1 2/3 4", "1 2/2 3"},
        {"t/cases t: n//1 <= t, n <= 9/sum n <= 9", "2/4/5", "2/5/5"},
        {"cases until \"0 0\": a b//0 <= a, b <= 9/cases <= 2", "1 0/0 1/0 0", "1 1/1 1/1 1/0 0"},
        {"cases until end:/  n/  \"\"//1 <= n <= 9", "1/2//3  ", "1/2 3"},
        {"repeat 2: \"1\" l r | \"2\" l//1 <= l <= r <= 5", "1 2 3/2 5", "1 2 3/2 6"},
        {"n m//1 <= n, m <= 9/n * m <= 12/n % 2 = 0", "4 3", "4 4"},
        {"p//2 <= p <= 1e18/prime p", "999999999999999989", "3215031751"},
        {"x//|x| <= 5/draw x = 0", "-5", "-6"},
        {"x//draw x has 1 decimal/0 <= x <= 1", "0.12345", "1.2"},
        {"repeat 2: a[2]//1 <= a <= 9/a <= prev(a)", "3 3/9 1", "3 3/1 2"},
        {"repeat 2: l r//1 <= l <= r <= 9/l > prev(r)", "1 2/3 3", "1 2/2 3"},
        {"a[3]//1 <= a <= 9/|a - prev(a)| <= 1", "9 8 9", "1 2 4"},
        {"repeat 2: s//s is 1 of \"ab\"/s != prev(s)", "a/b", "a/a"},
        {"prev a//1 <= prev, a <= 9/prev(a) <= 6", "2 3", "2 4"},
        {"cases 2: t[2]//1 <= t <= 2/count(t = 2) >= 1", "1 2/2 2", "2 2/1 1"},
        {"a[3]//1 <= a <= 9/1 < count(2 < a <= 5) < 3", "3 5 6", "2 5 6"},
        {"a[3]//1 <= a <= 9/count(a >= 5) = 2/count(a != 5) > 1", "5 9 4", "5 5 4"},
        {"c[2]//c in add ask/count(c = ask) = 1", "add ask", "ask ask"},
        {"repeat 2: \"+\" x | \"?\"//1 <= x <= 9/count(\"?\") >= 1", "?/+ 1", "+ 1/+ 1"},
        {"repeat 2: s//s is 2 of \"S.\"/count(\"S\" in s) = 1  # the start", "../.S", "S./.S"},
        {"k/a[3]//1 <= k, a <= 9/kinds(a) = k", "2/7 1 7", "3/7 1 7"},
        {"cases 2: m a[2]//1 <= m, a <= 9/sum(a) = m", "3 1 2/9 4 5", "3 1 1/9 5 5"},
        {"repeat 2: m a[2]//1 <= m, a <= 9/sum(a) < m", "4 1 2/9 4 4", "3 1 2/9 1 1"},
        {"cases 2: a[2]//1 <= a <= 9/sum(a) <= 5", "1 1/1 2", "1 2/1 2"},
        {"cases 2: a[2]//1 <= a <= 9/5 >= sum(a)", "1 4/4 1", "1 1/1 5"},
        {"p[2]//p has 2 decimals/0 <= p <= 1/sum(p) = 1", "0.25 0.75", "0.25 0.7"},
        {"repeat 2: u v//1 <= u, v <= 3/graph u v rooted", "3 2/1 3", "1 2/3 2"}};
    for (const auto& [description, good, bad] : rows) {
        EXPECT_EQ(complaint(description, good), "") << description;
        EXPECT_NE(complaint(description, bad), "") << description;
    }
}

TEST(Format, AValidationErrorNamesItsLineAndTheRule) {
    EXPECT_EQ(complaint("n/repeat n: x//1 <= n <= 5/1 <= x <= 9", "2//3/10"),
              "4: `x` = 10 breaks `1 <= x <= 9` (line 5 of the description)");
}

TEST(Format, ReadsRulesAsStatementsWriteThem) {
    for (const char* rule : {"1 ≤ a ≤ 2·10^5", R"($1 \le a_i \leq 2 \times 10^{5}$)",
                             "１≤a_{i}≤２×10⁵。", "(1 <= a <= 200,000)", R"(1\le a_i\le 200\,000)",
                             "2e5 >= a[i] > 0", "1≤k≤100，100≤a+99≤200099"}) {
        const std::string description = std::string("k a[k]//1 ≤ k ≤ 100, 0 ≤ a ≤ 1e6/") + rule;
        EXPECT_EQ(complaint(description, "2 1 200000"), "") << rule;
        EXPECT_NE(complaint(description, "1 200001"), "") << rule;
        EXPECT_NE(complaint(description, "1 0"), "") << rule;
    }
    EXPECT_NE(complaint("x x_1//1 <= x <= 9/1 <= x_1 <= 2", "9 3"), "");
}

TEST(Format, ComputesLatexOrRefusesIt) {
    for (const char* ten :
         {R"(\frac{40}{4})", R"(\dfrac{10^{2}} {10})", R"(\frac{\frac{80}{2}}{4})",
          R"(2\left\lfloor\frac{11}{2}\right\rfloor)", R"(\lfloor 10.5 \rfloor)", R"(\mathrm{10})"})
        EXPECT_EQ(complaint(std::string("n//n = ") + ten, "10"), "") << ten;
    for (const char* value :
         {R"(\sqrt{100})", R"(\lceil 3 \rceil)", R"(\binom{10}{2})", R"(2 \log 8)", R"(\frac12)",
          R"(2^\frac{4}{2})", R"(\pm 1)", R"(10 \pi)"})
        EXPECT_THAT(refusal(std::string("n//n = ") + value), HasSubstr("cannot be computed"))
            << value;
    EXPECT_THAT(refusal("n//1 <= n <= 100.000"), HasSubstr("write 100000 or 100"));
    EXPECT_EQ(complaint("x//x has 3 decimals/0 <= x <= 100.000", "99.5"), "");
}

TEST(Format, ALineMayEndInAComment) {
    EXPECT_EQ(complaint("n s  # in one line//1 <= n <= 9 # \"in the list/s is n of \"#.\" # a row",
                        "2 #."),
              "");
    EXPECT_EQ(complaint("c//c in . # x", "x"), "");
    EXPECT_NE(complaint("c//c in {., y} # x", "x"), "");
}

TEST(Format, ListsItsGuessesAndStaysValidWithoutThem) {
    const std::string draft =
        lines("n//guess layout/guess 1 <= n <= 9  # so it says/guess # no two touch");
    EXPECT_THAT(parse_format(draft, "f").guesses,
                ElementsAre(testing::FieldsAre(3, "layout", false, false),
                            testing::FieldsAre(4, "1 <= n <= 9", true, false),
                            testing::FieldsAre(5, "no two touch", false, false)));
    EXPECT_THAT(parse_format(replace_all(draft, "guess", ""), "f").guesses, testing::IsEmpty());
    EXPECT_FALSE(is_draft(lines("guess layout2//1 <= guess, layout2 <= 9/guess != 5")));
}

TEST(Format, RefusesARangeAsWordsAndACountAmongItsOwnValues) {
    for (const char* rule : {"n ∈ [1, 100]", "n in [1,100]", "n in (0, m]", "n in 1..100",
                             "n in {1, ..., 9}", "n in 1-9", "n in 1 to 9"})
        EXPECT_THROW(parse_format(std::string("n\n\n") + rule, "f"), Error) << rule;
    EXPECT_NO_THROW(parse_format("c\n\nc in ( ) [ ] . ..", "f"));
    for (const char* layout : {"n\nrepeat n: n a", "n\na[n] n", "n\nrepeat n: \"1\" a | \"2\" n"})
        EXPECT_THROW(parse_format(std::string(layout) + "\n\n1 <= n, a <= 9", "f"), Error)
            << layout;
}

TEST(Format, RefusesAMistakeWithItsLineAndTheWayOut) {
    EXPECT_THAT(refusal("n m//1 <= n <= 9"), HasSubstr("f:1: `m` has no bounds; add a rule"));
    EXPECT_THAT(refusal("a[2]//1 <= a <= 9/distnct a"),
                AllOf(HasSubstr("f:4:"), HasSubstr("\"distinct\"")));
    EXPECT_THAT(refusal("a[n]/n//1 <= a, n <= 9"),
                HasSubstr("f:1: `n` is no single value that comes earlier"));
    EXPECT_THAT(refusal("n/1 <= n <= 9"), HasSubstr("f:2: this is a rule; leave an empty line"));
    EXPECT_THAT(refusal("n//5 <= n/n < 5"), HasSubstr("leaves no value for `n`"));
    EXPECT_THAT(refusal("a[9]//1 <= a <= 5/distinct a"), HasSubstr("f:4:"));
    EXPECT_THAT(refusal("a[2]/b[2]//1 <= a, b <= 9/a < prev(b)"),
                HasSubstr("f:5: `prev` compares"));
    EXPECT_THAT(refusal("a[2]//1 <= a <= 9/sum(a) = a"), HasSubstr("f:4: a total needs"));
    EXPECT_THAT(refusal("a[4]//1 <= a <= 3/a < prev(a)"), HasSubstr("f:4:"));
    EXPECT_THAT(refusal("n//1 <= n <= 10^100"), HasSubstr("beyond 64 bits"));
}

}  // namespace
}  // namespace judge::inline inputs
