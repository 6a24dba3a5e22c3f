#include "grade/checkers/builtin_checker.h"

#include <gtest/gtest.h>

#include "grade/checkers/tokens.h"
#include "testing/dice.h"

namespace judge::inline grade {
namespace {

using enum Verdict;

class Comparing : public testing::Test {
protected:
    File file(const char* name, std::string_view bytes) const {
        File created = File::create(folder_ / name);
        created.write(bytes);
        return created;
    }

    Judgement compare(std::string_view name, std::string_view output, std::string_view answer,
                      bool ignore_case = false) const {
        BuiltinChecker checker = parse_builtin_checker(name).value();
        checker.ignore_case = ignore_case;
        return checker.check(file("output", output), file("answer", answer));
    }

private:
    ScratchDir folder_;
};

TEST_F(Comparing, NamesTheFirstDifference) {
    EXPECT_EQ(compare("tokens", "1\n2  5\n", "1 2 4").message,
              "line 2, column 4: expected `4`, got `5`");
    EXPECT_EQ(compare("tokens", "1\u00A0", "1").message,
              "line 1, column 1: expected `1`, got `1<no-break space>`");
    EXPECT_EQ(compare("exact", "1\r\n", "1\n").message,
              "line 1, column 2: expected a line break, got `<carriage return>`");
}

TEST_F(Comparing, ANearMissSaysWhatWouldMendIt) {
    const auto explain = [&](const char* output, const char* answer) {
        return BuiltinChecker().explain_near_miss(file("output", output), file("answer", answer));
    };
    const std::array<const char*, 3> rows[] = {
        {"Yes", "YES", "--ignore-case"},
        {"0.333333333", "0.3333333333", "--checker float:1e-6"},
        {"1 2\n3 4", "3 4\n1 2", "--checker unordered-lines"},
        {"1 2 3", "3 1 2", "--checker unordered"},
        {"1 -0.00 5", "1 0.00 6", "negative zero"},
        {"0.5", "0.50", "the same number"}};
    for (const auto& [output, answer, advice] : rows)
        EXPECT_NE(explain(output, answer).find(advice), std::string::npos) << advice;
    EXPECT_EQ(explain("1000000000", "1000000001"), "");
    EXPECT_EQ(compare("unordered-lines", "1 2\n3 4", "3 4\n1 2").verdict, kAC);
    EXPECT_EQ(compare("unordered-lines", "1 2\n3 4", "1 4\n3 2").verdict, kWA);
}

TEST_F(Comparing, SomeCheckersMindLinesButNotTheirEnds) {
    EXPECT_EQ(compare("tokens-by-line", " 1  2 \n3", "1 2\n3\n").verdict, kAC);
    EXPECT_EQ(compare("tokens-by-line", "1\n2 3", "1 2\n3\n").verdict, kPE);
    EXPECT_EQ(compare("exact-lines", "1 2\n3", "1 2\r\n3\r\n").verdict, kAC);
    EXPECT_EQ(compare("exact-lines", "1 2\n3 \n", "1 2\n3\n").verdict, kPE);
}

TEST_F(Comparing, KattisReadsNumbersItsOwnWay) {
    const auto verdict = [&](const char* output, const char* answer) {
        return BuiltinChecker()
            .with_flags({"float_tolerance", "1e-6", "space_change_sensitive"})
            .check(file("output", output), file("answer", answer))
            .verdict;
    };
    EXPECT_EQ(verdict("NaN 10000000000000000", "NaN 10000000000000001"), kAC);
    EXPECT_EQ(verdict("NaN", "1"), kWA);
    EXPECT_EQ(verdict("1.0  2", "1 2"), kPE);
}

TEST_F(Comparing, ShowsWhereLongTokensDiffer) {
    const std::string start(100, '7');
    EXPECT_EQ(
        compare("tokens", start + "1", start + "2").message,
        "line 1, column 101: expected `...777777777777777777772`, got `...777777777777777777771`");
}

TEST_F(Comparing, LinesForgivesOnlyTheEndsOfLinesAndOfTheFile) {
    EXPECT_EQ(compare("lines", "1 2  \r\n3\n\n", "1 2\n3").verdict, kAC);
    EXPECT_EQ(compare("lines", "\n1 2\n", "1 2\n").verdict, kPE);
    EXPECT_EQ(compare("lines", "1  2\n", "1 2\n").verdict, kPE);
    EXPECT_EQ(compare("lines", "1  2 4\n", "1 2 3\n").verdict, kWA);
}

TEST_F(Comparing, CaseCountsUnlessItIsIgnored) {
    for (const char* name : {"tokens", "lines", "exact", "float:0.1"}) {
        EXPECT_EQ(compare(name, "yes\n", "YES\n").verdict, kWA) << name;
        EXPECT_EQ(compare(name, "yes\n", "YES\n", true).verdict, kAC) << name;
    }
}

TEST_F(Comparing, FloatsMayErrAbsolutelyOrRelatively) {
    EXPECT_EQ(compare("float:1e-6", "0.0000009 -0.0 +1e3", "0 0 1000").verdict, kAC);
    EXPECT_EQ(compare("float:1e-6", "1000000900", "1000000000.0").verdict, kAC);
    EXPECT_EQ(compare("float:0.01", "0.51", "0.50").verdict, kAC);
    EXPECT_EQ(compare("float:1e-6", "0.000002", "0").verdict, kWA);
}

TEST_F(Comparing, EverySpellingOfANumberIsThatNumber) {
    for (const std::string& zero : Strings{"1e-400", "-4.9e-324", "0e999", ".0", "0.", "+0E+0",
                                           "0." + std::string(5000, '0') + '1'})
        EXPECT_EQ(compare("float:1e-6", zero, "0").verdict, kAC) << zero;
    EXPECT_EQ(compare("float:1e-6", "1." + std::string(5000, '0'), "1e0").verdict, kAC);
}

TEST_F(Comparing, FloatsLetNoOddityPass) {
    for (const char* odd : {"nan", "-nan", "NaN", "inf", "1e999", "1.0x", "0x1"}) {
        EXPECT_EQ(compare("float:1e-6", odd, "1.0").verdict, kWA) << odd;
    }
    EXPECT_EQ(compare("float:1e-6", "nan", "nan").verdict, kWA);
    EXPECT_EQ(compare("float:1e-6", "1234567890123456789", "1234567890123456788").verdict, kWA);
}

TEST(CheckerNames, RefuseABrokenTolerance) {
    for (const char* name : {"float:", "float:x", "float:-1", "float:nan", "token"})
        EXPECT_FALSE(parse_builtin_checker(name)) << name;
}

Strings trimmed_lines(std::string_view text) {
    Strings lines = split_lines(text);
    for (std::string& line : lines) line.erase(line.find_last_not_of(" \t\r") + 1);
    while (!lines.empty() && lines.back().empty()) lines.pop_back();
    return lines;
}

TEST_F(Comparing, AgreesWithTheObviousImplementation) {
    Dice dice(1);
    const Strings gaps{" ", "\n", "\t", "\r\n", ""};
    for (int i = 0; i < 1500; ++i) {
        // Some tokens are longer than a piece, and some files longer than a buffer.
        const Strings pieces{"1", "2", " ", "\n",
                             std::string(i % 4 ? 1 : WordReader::kLongestPiece, 'x')};
        const std::string answer = dice.text(pieces, i % 4 ? 8 : 150);
        std::string output = answer;
        output.replace(dice.below(answer.size() + 1), dice.below(2), dice.pick(gaps));

        const bool same_words = split_words(output) == split_words(answer);
        const auto expected = [&](bool same_spacing) {
            return same_words ? std::array{kPE, kAC}[same_spacing] : kWA;
        };
        ASSERT_EQ(BuiltinChecker().check(file("a", output), file("b", answer)).accepted(),
                  same_words)
            << i;
        ASSERT_EQ(compare("tokens", output, answer).verdict, expected(true)) << i;
        ASSERT_EQ(compare("float:0", output, answer).verdict, expected(true)) << i;
        ASSERT_EQ(compare("lines", output, answer).verdict,
                  expected(trimmed_lines(output) == trimmed_lines(answer)))
            << i;
        ASSERT_EQ(compare("exact", output, answer).verdict, expected(output == answer)) << i;
    }
}

// Every pair of short texts, so that no way through the quick comparison is left to chance.
TEST_F(Comparing, TheQuickWayAcceptsJustWhatItShould) {
    Strings texts{""};
    for (std::size_t i = 0; texts[i].size() < 4; ++i) {
        for (const char c : {'1', ' ', '\n'}) texts.push_back(texts[i] + c);
    }
    std::vector<File> files;
    for (const std::string& text : texts)
        files.push_back(file(std::to_string(files.size()).c_str(), text));
    for (std::size_t pair = 0; pair < texts.size() * texts.size(); ++pair) {
        const std::size_t a = pair / texts.size();
        const std::size_t b = pair % texts.size();
        const auto agree = [&](Blanks spare, bool keeps_indent) {
            WordReader other(files[b]);
            return WordReader(files[a]).agrees_with(other, spare, keeps_indent);
        };
        const auto words_by_line = [](const std::string& text) {
            return map_to(trimmed_lines(text), split_words);
        };
        SCOPED_TRACE(texts[a] + '|' + texts[b]);
        ASSERT_EQ(agree({}, false), split_words(texts[a]) == split_words(texts[b]));
        ASSERT_EQ(agree({" "}, true), trimmed_lines(texts[a]) == trimmed_lines(texts[b]));
        ASSERT_TRUE(!agree({" "}, false) || words_by_line(texts[a]) == words_by_line(texts[b]));
    }
}

}  // namespace

}  // namespace judge::inline grade
