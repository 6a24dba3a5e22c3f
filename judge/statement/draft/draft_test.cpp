#include "statement/draft/draft.h"

#include "inputs/generate/generator.h"
#include "testing/dice.h"
#include "testing/sandbox.h"

namespace judge::inline statement {
namespace {

using testing::EndsWith;
using testing::StartsWith;

// The lines of a draft without their comments, joined by " / ". A promise keeps its words.
std::string drafted(const std::string& statement, const Strings& inputs,
                    const std::string& answer = "1\n") {
    const auto samples =
        map_to(inputs, [&](const std::string& input) { return Sample{input, answer}; });
    Strings lines;
    for (const std::string& line : split_lines(draft_format(samples, statement).value())) {
        if (!line.empty() && !line.starts_with('#'))
            lines.push_back(line.substr(0, line.find("  # ")));
    }
    return join(lines, " / ");
}

std::string with_input_section(const std::string& text) {
    return "Input\n" + text + "\nOutput\nPrint it.\n";
}

TEST(Draft, WithoutAStatementFindsTheSimplestLayout) {
    EXPECT_THAT(drafted("", {"4 2\n5 6 7 8\n1 2\n3 4\n"}),
                StartsWith("n m / a[n] / repeat m: x y / guess layout / "));
    EXPECT_THAT(drafted("", {"2\n3\n5 6 7\n1\n9\n"}, "1\n2\n"),
                StartsWith("t / cases t: /   n /   a[n] / "));
    EXPECT_THAT(drafted("", {"1 2\n3 4\n0 0\n"}, "3\n7\n"), StartsWith("cases until \"0 0\":"));
    EXPECT_THAT(drafted("", {"2 3\n.#.\n##.\n"}), HasSubstr("guess s is k of \"#.\""));
}

TEST(Draft, ItsGuessesCoverTheNinthSampleAndALargeOne) {
    Strings inputs(8, "1\n5\n");
    inputs.emplace_back("2\n-5 7\n");
    inputs.push_back("5000\n" + join(Strings(5000, "123456"), " ") + '\n');
    EXPECT_EQ(drafted("", inputs),
              "n / a[n] / guess layout / guess 1 <= n <= 10^4 / guess -10^6 <= a <= 10^6");
}

TEST(Draft, ReadsTheSameInputInEachLanguageAndMarkup) {
    for (const char* statement :
         {"Input\nThe first line has N (1 ≤ N ≤ 2·10⁵).\nThe next line has h_1, ..., h_N (0 ≤ h_i "
          "≤ 10^9).\nOutput\n",
          "\\section*{Input}\nThe first line contains an integer $N$ $(1\\le N\\le "
          "2\\cdot\n10^5)$. % a remark\nThe second line contains $N$ integers $h_i$, where $0 "
          "\\leq h_i \\leq 10^{9}$.",
          "## 输入格式\n第一行一个整数 $N$。第二行 $N$ 个整数 $h_i$。\n## 提示\n- 对于 $30\\%$ "
          "的数据，$N \\le 10$；\n- 对于全部数据，$1≤N≤2×10^5$，$0≤h_i≤10^9$。\n",
          "Constraints\n1 \\leq N \\leq 2 \\times 10^5\n0 \\leq h_i \\leq 10^9\nAll values are "
          "integers.\nInput\nN\nh_1 h_2 \\ldots h_N\nOutput\n"}) {
        const std::string draft = drafted(statement, {"3\n5 6 7\n"});
        EXPECT_EQ(draft.substr(0, draft.find(" / scoring")),
                  "N / h[N] / 1 <= N <= 2*10^5 / 0 <= h <= 10^9")
            << statement;
    }
}

TEST(Draft, ARuleCarriesTheWordsOfTheStatement) {
    EXPECT_THAT(
        draft_format({{"3\n", ""}}, with_input_section("One integer n. n is between 2 and 50."))
            .value(),
        HasSubstr("\n2 <= n <= 50  # n is between 2 and 50.\n"));
}

TEST(Draft, TheStatementTellsEqualCountsApart) {
    const std::string sample = "5 2 2\n1 4\n1 3\n2 5\n";
    for (const char* input :
         {"N M K\nx_1 x_2 \\ldots x_K\nl_1 r_1\n\\vdots\nl_M r_M",
          "The first line contains N, M and K. The second line contains K integers x_i. Each of "
          "the next M lines contains two integers l_i and r_i.",
          "第一行三个整数 N,M,K。第二行 K 个整数 x_i。第 3 到 M+2 行，每行两个整数 l,r。"})
        EXPECT_THAT(drafted(with_input_section(input), {sample}),
                    StartsWith("N M K / x[K] / repeat M: l r / guess draw"));
}

TEST(Draft, ReadsPictures) {
    const auto layout = [](const std::string& picture, const std::string& sample) {
        return drafted(with_input_section("```\n" + picture + "\n```"), {sample});
    };
    EXPECT_THAT(
        layout("H W\nc_{1,1}c_{1,2}...c_{1,W}\n:\nc_{H,1}c_{H,2}...c_{H,W}", "2 2\n01\n10\n"),
        AllOf(StartsWith("H W / repeat H: c / "), HasSubstr("c is W of \"01\"")));
    EXPECT_THAT(layout("N\nA_0 A_1 ... A_{2^N-1}", "1\n4 5\n"), StartsWith("N / A[2^N] / "));
    EXPECT_THAT(
        layout("N\nK_1 a_{1,1} ... a_{1,K_1}\n:\nK_N a_{N,1} ... a_{N,K_N}", "2\n1 7\n2 8 9\n"),
        StartsWith("N / repeat N: K a[K] / "));
    EXPECT_THAT(layout("T\ncase_1\n:\ncase_T\n```\nEach case is:\n```\nx_1 y_1", "1\n4 5\n"),
                StartsWith("T / cases T: /   x1 y1 / "));
}

TEST(Draft, ReadsAListOfValuesAndDoubtsAPromiseAboutSeveralLines) {
    EXPECT_THAT(drafted(with_input_section("The first line contains two integers:\n"
                                           "- the number of days n (1≤n≤9),\n"
                                           "- and the number of trips m (1≤m≤8).\n\n"
                                           "The second line contains n integers a_i (1≤a_i≤99).\n"
                                           "The third line contains m integers b_i (1≤b_i≤99).\n"
                                           "The numbers on both lines are strictly increasing."),
                        {"1 1\n5\n6\n"}),
                AllOf(StartsWith("n m / a[n] / b[m] / 1 <= n <= 9 / 1 <= m <= 8 /"),
                      HasSubstr("guess # The numbers on both lines")));
}

TEST(Draft, AProductBoundsItsFactors) {
    EXPECT_EQ(drafted(with_input_section("The first line contains n and m (1 ≤ n × m ≤ 10^6)."),
                      {"2 3\n"}),
              "n m / draw 1 <= n / 1 <= n*m <= 10^6 / n, m <= 10^6");
}

TEST(Draft, ReadsCasesAndTheirSum) {
    EXPECT_EQ(
        drafted(with_input_section(
                    "The first line contains t (1≤t≤10^4) — the number of test cases.\n"
                    "The first line of each test case contains an integer n (1≤n≤10^5).\n"
                    "The second line contains a string s of length n, consisting of lowercase "
                    "letters.\n"
                    "It is guaranteed that the sum of n over all test cases does not exceed 10^5."),
                {"1\n2\nab\n"}),
        "t / cases t: /   n /   s / 1 <= t <= 10^4 / 1 <= n <= 10^5 / sum n <= 10^5 / s is n of "
        "\"a-z\"");
}

TEST(Draft, ReadsTheUsualFormsOfCodeforcesAndOfICPC) {
    EXPECT_EQ(
        drafted(with_input_section(
                    "Each test contains multiple test cases. The first line contains the number of "
                    "test cases t (1≤t≤104). The description of the test cases follows.\n\n"
                    "The first line of each test case contains one integer n (1≤n≤2⋅105) — the "
                    "length.\n\nThe second line of each test case contains n integers a1,a2,…,an "
                    "(1≤ai≤109).\n\n"
                    "The sum of n over all test cases does not exceed 2⋅105."),
                {"1\n2\n5 6\n"}),
        "t / cases t: /   n /   a[n] / 1 <= t <= 10^4 / 1 <= n <= 2*10^5 / sum n <= 2*10^5 / 1 <= "
        "a <= 10^9");
    EXPECT_EQ(
        drafted(
            R"(\begin{Input} The input consists of: \begin{itemize} \item One line with an integer $n$ ($1 \leq n \leq 9$). \item $n$ lines, each with an integer $h$ ($0 \le h \le 9$). \end{itemize} \end{Input})",
            {"1\n5\n"}),
        "n / repeat n: h / 1 <= n <= 9 / 0 <= h <= 9");
}

TEST(Draft, ReadsCasesUpToAClosingLine) {
    for (const char* input :
         {"The input consists of multiple datasets. Each dataset has two integers a and b (1 <= a, "
          "b <= 9). The end of the input is indicated by a line containing two zeros.",
          "There are several test cases, each in the following format.\n\na b\n\n1 <= a, b <= 9",
          "多组数据，每组数据一行两个整数 a,b（1≤a,b≤9），以 0 0 结束。"})
        EXPECT_EQ(drafted(with_input_section(input), {"1 2\n0 0\n"}),
                  "cases until \"0 0\": /   a b / 1 <= a, b <= 9")
            << input;
}

TEST(Draft, ReadsACountOfCasesBeforeAGridOfFixedSize) {
    const std::string sample = "1\n1030\n0021\n0007\n3005\n";
    for (const char* input :
         {"The input starts with the number of the test cases. For each test case, 4 lines follow. "
          "On each line a string of exactly 4 decimal digits is given.",
          "The first line has t, the number of puzzles. Each puzzle is given as 4 lines of 4 "
          "digits.",
          "The first line has the number of test cases. Each test case is a 4x4 grid of digits.",
          "第一行一个整数 t，表示数据组数。每组数据有 4 行，每行 4 个数字。", "Nichts."})
        EXPECT_THAT(drafted(with_input_section(input), {sample}),
                    AllOf(StartsWith("t / cases t: /   repeat 4: s / "), HasSubstr("s is 4 of")))
            << input;
}

TEST(Draft, ReadsAMatrixOfFixedSizeHoweverItWasCopied) {
    for (const std::string size : {"2*3", "23", " 232*3 ", "$2 \\times 3$", "2x3", "两行三列"})
        EXPECT_THAT(drafted("输入格式\n输入一个" + size + "的矩阵。", {"1 0 2\n0 4 0\n"}),
                    StartsWith("repeat 2: a[3] / guess draw"))
            << size;
    EXPECT_THAT(drafted(with_input_section("The input is a 2 by 3 matrix."), {"1 0 2\n0 4 0\n"}),
                StartsWith("repeat 2: a[3] / guess draw"));
}

TEST(Draft, ReadsAListWithItsOwnLength) {
    EXPECT_THAT(drafted("输入格式\n第一行一个整数 t。接下来 t 行，每行一个整数 k，接下来 k 个数 "
                        "a_i。保证 0<k<p，p>0。",
                        {"1\n2 5 6\n"}),
                AllOf(StartsWith("t / repeat t: k a[k] / guess draw"), HasSubstr("0<k<p")));
}

TEST(Draft, ReadsTheFormsOfQueries) {
    EXPECT_THAT(drafted("输入格式\n第一行一个整数 $m$。接下来 $m$ 行，每行一个操作：\n1. `1 x "
                        "k`：加上。\n2. `2 x`：输出。\n",
                        {"2\n1 1 5\n2 1\n"}),
                StartsWith("m / repeat m: \"1\" x k | \"2\" x / guess draw"));
}

TEST(Draft, PromisesBecomeRules) {
    const auto on_array = [](const std::string& promise) {
        return drafted(with_input_section("N\na_1 ... a_N\n\n1 <= a_i <= N <= 100. " + promise),
                       {"3\n1 2 3\n"});
    };
    EXPECT_THAT(on_array("All a_i are distinct."), EndsWith(" / distinct a"));
    EXPECT_THAT(on_array("保证 a_i 互不相同。"), EndsWith(" / distinct a"));
    EXPECT_THAT(on_array("a_1 <= a_2 <= ... <= a_N."), EndsWith(" / sorted a"));
    EXPECT_THAT(on_array("保证 a 是 1 到 N 的排列。"), EndsWith(" / permutation a"));
    EXPECT_THAT(on_array("不保证 a_i 互不相同。"), Not(HasSubstr("distinct")));
    const auto on_edges = [](const std::string& promise) {
        return drafted("输入格式\n第一行 n（2≤n≤100）。接下来 n-1 行，每行两个整数 u,v。" + promise,
                       {"3\n1 2\n2 3\n"});
    };
    EXPECT_THAT(on_edges("保证给出的是一棵树。"), EndsWith("1 <= u, v <= n / tree u v"));
    EXPECT_THAT(on_edges(""), EndsWith("guess draw tree u v"));
}

TEST(Draft, APromiseThatIsNoRuleStaysOpen) {
    const std::string bounds = "One line with two integers a and b (1 <= a, b <= 9). ";
    EXPECT_EQ(drafted(with_input_section(bounds), {"2 3\n"}), "a b / 1 <= a, b <= 9");
    for (const std::string promise :
         {"No two sensors touch.", "It is guaranteed that an answer exists.",
          "Each tree lies inside an island.", "a <= \\sqrt b.", "数据保证有解"})
        EXPECT_EQ(drafted(with_input_section(bounds + promise), {"2 3\n"}),
                  "a b / 1 <= a, b <= 9 / guess # " + promise);
}

// Each space is a place for a word. The story has none of those that are put in.
TEST(Draft, AnUnknownWordAnywhereLeavesAGuess) {
    const std::pair<const char*, const char*> statements[] = {
        {"The first line contains an integer n (1≤n≤100), the number of cards. The second line "
         "contains n distinct integers a_i (1≤a_i≤999), separated by spaces. It is guaranteed that "
         "the sum of a_i does not exceed 5000.\nNotes\nAll values are integers.",
         "2\n3 5\n"},
        {"The first line has n and m (2≤n≤9; 1≤m≤9). Each of the next m lines contains two "
         "integers u and v (1≤u,v≤n). The graph is connected. No two roads connect the same pair "
         "of "
         "cities. There may be multiple cards.",
         "2 1\n1 2\n"},
        {"第一行 一个 正整数 n ，表示 卡片 的 个数 。第二行 n 个 用空格隔开的 整数 a_i "
         "。\n数据范围\n对于 "
         "30% 的数据 ， n≤9 。\n对于 100% 的数据 ， 1≤n≤100 ， 0≤a_i≤9 ， 不保证 a_i 互不相同 。",
         "2\n3 5\n"}};
    const Strings words = {"frobnitz", "wobbly", "zq", "squarefree", "崎岖", "鲸", "нечётный", "√"};
    for (unsigned seed = 0; seed < 90; ++seed) {
        Dice dice(seed);
        const auto& [text, sample] = statements[seed % 3];
        const std::string start = "Cards lie on the roads between cities. 有一些卡片。\nInput\n";
        ASSERT_THAT(seed < 3 ? drafted(start + text, {sample}) : "", Not(HasSubstr("guess")));
        std::string changed = text;
        const std::size_t space = changed.find(' ', dice.below(changed.rfind(' ')));
        const std::string& word = dice.pick(words);
        changed.insert(space, ' ' + word);
        EXPECT_THAT(draft_format({{sample, ""}}, start + changed).value(),
                    testing::ContainsRegex("guess[^\n]*" + word))
            << changed;
    }
}

TEST(Draft, AnUnreadExplanationIsToldFromAnUnreadPromise) {
    const auto with = [](const std::string& words) {
        return drafted(with_input_section("One integer n (1≤n≤9)" + words), {"3\n"});
    };
    EXPECT_THAT(with(", the number of zebras."), EndsWith("guess meaning"));
    for (const char* words :
         {", a wobbly number.", ", the number of zebras, which is never 5.", ", the power of two."})
        EXPECT_THAT(with(words), HasSubstr("guess # One integer n (1<=n<=9), "));
}

TEST(Draft, NotesAndLimitsOnTheAnswerAreAccountedFor) {
    const auto with = [](const std::string& more) {
        return drafted(with_input_section("One integer n (1≤n≤9).") + more, {"3\n"});
    };
    for (const char* more : {"Note\nZebras never meet.", "提示\nn 是完全平方数。",
                             "The answer fits in 32 bits.", "答案不超过 10^9。"})
        EXPECT_THAT(with(more), HasSubstr("guess #")) << more;
    for (const char* more : {"Note\nIn the first sample, n=3. Zebras never meet.",
                             "提示\n感谢出题人。", "Constraints\nn is an integer."})
        EXPECT_EQ(with(more), "n / 1 <= n <= 9") << more;
}

TEST(Draft, ANumberIsReadWholeOrIsAGuess) {
    const auto with = [](const std::string& bound) {
        return drafted("输入格式\n一个整数 n。\n数据范围\n1 ≤ n ≤ " + bound + "。", {"3\n"});
    };
    const std::pair<const char*, const char*> rows[] = {
        {"20 万", "20*10^4"},  {"1 亿", "1*10^8"}, {"2 million", "2*10^6"},
        {"200'000", "200000"}, {"10 5", "10^5"},   {"2 × 10 5", "2*10^5"},
        {"10**5", "10^5"},     {"10ˆ5", "10^5"},   {"2 31 − 1", "2^31-1"}};
    for (const auto& [bound, read] : rows)
        EXPECT_EQ(with(bound), std::string("n / 1 <= n <= ") + read);
    for (const char* bound : {"20 lakh", "7 77", "20k", "9!", "3 打"})
        EXPECT_THAT(with(bound), HasSubstr("guess")) << bound;
}

TEST(Draft, ListedLettersAreTheWholeAlphabet) {
    for (const char* words : {"uppercase letters \"A\" or \"B\"", "capital letters A and B",
                              "uppercase English letters: 'A', 'B'", "大写字母 A、B"})
        EXPECT_THAT(
            drafted(with_input_section(std::string("A string s of length 3, consisting of ") +
                                       words + "."),
                    {"ABA\n"}),
            HasSubstr("s is 3 of \"AB\""))
            << words;
}

TEST(Draft, TextThatWasNotReadLeavesAGuessButALongSampleIsSkipped) {
    const std::string start = with_input_section("One integer n (1≤n≤9).");
    const std::string end = "\nConstraints\nn is odd.";
    EXPECT_EQ(drafted(start + "Sample Input\n" + join(Strings(30'000, "1"), "\n") + end, {"3\n"}),
              "n / 1 <= n <= 9 / n % 2 = 1");
    EXPECT_THAT(drafted(start + join(Strings(9'000, "Hello."), "\n") + end, {"3\n"}),
                HasSubstr("guess # the statement is too long"));
}

TEST(Draft, ReadsEachOfSeveralSums) {
    for (const char* words : {"The sum of n and the sum of m do not exceed 50.",
                              "The sums of n and m over all test cases do not exceed 50.",
                              "n 的总和与 m 的总和均不超过 50。"})
        EXPECT_THAT(
            drafted(with_input_section(
                        std::string("The first line has the number of test cases t (1≤t≤9). Each "
                                    "test case has two integers n and m (1≤n,m≤9). ") +
                        words),
                    {"1\n2 3\n"}),
            EndsWith("sum n, m <= 50"))
            << words;
}

TEST(Draft, WhatMayMeanSomethingElseIsOnlyAGuess) {
    EXPECT_THAT(drafted(with_input_section("Two strings s and t. s != t."), {"a bc\n"}),
                EndsWith("guess # s != t."));
    EXPECT_THAT(
        drafted(with_input_section("The first line has D, P and C. Each of the next P lines has "
                                   "two integers a and b, a road between a and b."),
                {"9 1 3\n1 2\n"}),
        HasSubstr("guess draw 1 <= a, b <= D"));
}

TEST(Draft, ARuleThatASampleBreaksIsLeftOpen) {
    EXPECT_THAT(drafted(with_input_section("One integer n (1 <= n <= 5)."), {"7\n"}),
                StartsWith("n / guess draw 1 <= n <= 10 / guess # One integer"));
}

TEST(Draft, TheBoundsOfAllTestsBeatThoseOfASubtask) {
    const std::string input = "输入格式\n第一行一个整数 $n$。第二行 $n$ 个整数 $a_i$。\n数据范围\n";
    const std::string small = "对于 $30\\%$ 的数据，$1\\le n\\le 100$，$1\\le a_i\\le 100$。\n";
    EXPECT_EQ(drafted(input + small +
                          "对于 $100\\%$ 的数据，$1\\le n\\le 10^5$，$-10^9\\le a_i\\le 10^9$。",
                      {"1\n2\n"}),
              "n / a[n] / 1 <= n <= 10^5 / -10^9 <= a <= 10^9 / scoring by test / "
              "subtask 30: 1 <= n <= 100; 1 <= a <= 100 / subtask 70:");
    EXPECT_THAT(
        drafted(input + "前两个点：$1\\le n\\le 10$。\n其余：$1\\le n\\le 500$。", {"1\n2\n"}),
        StartsWith("n / a[n] / 1 <= n <= 500 / guess"));
    // No test need have both at their largest.
    EXPECT_THAT(
        drafted(input + small + "另有 $70\\%$ 的数据，$1\\le n\\le 10^5$，$1\\le a_i\\le 2$。",
                {"1\n2\n"}),
        StartsWith("n / a[n] / guess draw 1 <= n <= 10^5 / guess draw 1 <= a <= 100 / scoring"));
    EXPECT_THAT(drafted(input + "| 测试点 | $n \\le$ | $a_i \\le$ |\n|:-:|:-:|:-:|\n| 1 | $10$ | "
                                "$9$ |\n| 2 | $5000$ | $10^6$ |\n",
                        {"1\n2\n"}),
                AllOf(HasSubstr(" / n <= 5000 / "), HasSubstr(" / a <= 10^6 / ")));
}

TEST(Draft, ABoundOnASumIsNoWiderBoundOnItsLastTerm) {
    EXPECT_THAT(drafted(with_input_section(
                            "Two integers a and b (1 <= a <= 100; 0 <= b <= 99; a + b <= 100)."),
                        {"2 3\n"}),
                HasSubstr("0 <= b <= 99"));
}

TEST(Draft, RestoresWhatCopyingAPageLoses) {
    const auto bound = [](const std::string& formula) {
        return drafted(with_input_section("One integer n (" + formula + ")."), {"3\n"});
    };
    EXPECT_EQ(bound("1≤n≤2⋅105"), "n / 1 <= n <= 2*10^5");
    EXPECT_EQ(bound("1≤n≤105"), "n / guess 1 <= n <= 10^5");
    EXPECT_EQ(bound("1≤n≤100"), "n / 1 <= n <= 100");
    EXPECT_EQ(bound("1≤n≤10 \n5\n "), "n / 1 <= n <= 10^5");
    EXPECT_EQ(drafted("输入格式\n一个整数 nnn。\n数据范围\n1≤n≤1051 \\le n \\le 10^51≤n≤105。\n",
                      {"3\n"}),
              "n / 1 <= n <= 10^5");
}

TEST(Draft, SaysSoWhenItDoesNotUnderstand) {
    EXPECT_THAT(draft_format({{"2\n5 6\n", ""}}, "Die erste Zeile enthält die Anzahl.").value(),
                HasSubstr("guess layout  # the statement was not understood"));
}

TEST(Draft, KeepsTheLargestInputWithinWhatADescriptionMayHave) {
    EXPECT_THAT(
        drafted(
            with_input_section(
                "The first line has the number of test cases t (1<=t<=10^4). Each test case has a "
                "line with n (1<=n<=10^5) and a line with n integers a_i (1<=a_i<=10^9)."),
            {"1\n2\n5 6\n"}),
        EndsWith("guess draw sum n <= 10^5"));
}

TEST(Draft, CountsTheLinesOfAnInputThatRunsIntoItsAnswer) {
    const std::string statement =
        with_input_section("The first line has n. Each of the next n lines has an integer.");
    EXPECT_EQ(lines_of_input(statement, {"2", "5", "6", "11"}), 3);
    EXPECT_EQ(lines_of_input(statement, {"7", "5"}), std::nullopt);
}

TEST(Draft, FindsTheModulus) {
    EXPECT_THAT(moduli_in("Print it modulo 998,244,353."), ElementsAre(998244353));
    EXPECT_THAT(moduli_in("答案对 $10^9+7$ 取模。对 3 个数求和。"), ElementsAre(1000000007));
}

// Sentences that contradict each other and the sample must still give a draft that can be used.
TEST(Draft, EveryDraftReadsItsSampleAndStaysValidWithoutItsGuesses) {
    const Strings sentences = {"The first line has n and m. ",
                               "第一行一个整数 T，表示数据组数。",
                               "Each of the next m lines has two integers u and v. ",
                               "接下来 n 个整数 a_i。",
                               "A string s of n lowercase letters. ",
                               "1 <= n, m <= 10^5. ",
                               "0 <= u < v < n. ",
                               "2 <= a_i <= n. ",
                               "The graph is a tree. ",
                               "All a_i are distinct. ",
                               "对于 30% 的数据，n ≤ 9。",
                               "\nn m\n",
                               "`1 u v` ",
                               "`2 u` ",
                               "$",
                               "\n"};
    const Strings rows = {"1\n",     "2\n",  "2 1\n",     "1 2\n",      "3 2\n",
                          "1 2 3\n", "ab\n", "-5 0.25\n", "two words\n"};
    for (unsigned seed = 0; seed < 40; ++seed) {
        Dice dice(seed);
        const std::string statement = with_input_section(dice.text(sentences, 7));
        const std::string input = dice.pick(rows) + dice.text(rows, 3);
        const std::string draft = draft_format({{input, ""}}, statement).value();
        SCOPED_TRACE(statement + input + draft);
        const Format format = parse_format(replace_all(draft, "guess", ""), "draft");
        EXPECT_FALSE(validate_input(format, input));
        EXPECT_FALSE(validate_input(format, Generator(format, 5).any(seed + 1).text));
    }
}

}  // namespace
}  // namespace judge::inline statement
