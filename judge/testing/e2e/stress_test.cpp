#include <csignal>

#include "testing/sandbox.h"

namespace judge {
namespace {

class Stress : public Sandbox {
protected:
    Stress() {
        write("right.cpp", sum_program());
        write("wrong.cpp", sum_program(R"(printf("%lld\n", a + b + (a >= 37));)"));
        write_script("gen", R"(printf '%s %s' $(($1 * 7 % 41)) "$2")");  // no final newline
    }

    static std::string input_that_breaks(const std::string& shipped) {
        return judge("stress --json -n 5000 " + kit_file("problems/" + shipped)).json().at("input");
    }

    const std::string tools_ = " --reference right.cpp --generator gen";
};

TEST_F(Stress, AReferenceThatOverflowsBlamesNobody) {
    write(
        "narrow.cpp",
        sum_program(
            R"(printf("%d\n", int(a + b) * 100000000 / 100000000 + (a > 30) * (2147483647 + int(a)));)"));
    EXPECT_EQ(judge("stress right.cpp -n 40 -r narrow.cpp --generator gen --json").json()["found"],
              false);
}

TEST_F(Stress, AnOverrunThatKeepsTheAnswerRightIsFound) {
    write("lucky.cpp", sum_program(R"(spare[a % 2 + 1] = 1; printf("%lld\n", a + b);)",
                                   "volatile int spare[2];"));
    EXPECT_EQ(judge("stress lucky.cpp -n 9 --json" + tools_).json()["diagnosis"]["kind"],
              "out-of-bounds");
}

TEST_F(Stress, TheReferenceIsNotComparedWithItself) {
    const Outcome outcome = judge("stress right.cpp -n 3" + tools_);
    EXPECT_THAT(outcome.out,
                AllOf(testing::StartsWith("?"), HasSubstr("this file is the reference")));
}

TEST_F(Stress, FindsAndShrinksEveryShippedMistake) {
    const Strings square = split_words(input_that_breaks("lanqiao2017/wrong/skips_first_cell.cpp"));
    EXPECT_EQ(square.size(), 9);
    EXPECT_GE(std::ranges::count(square, "0"), 7);
    EXPECT_EQ(split_words(input_that_breaks("lanqiao2017/wrong/skips_a_diagonal.cpp")).size(), 9);
    EXPECT_THAT(input_that_breaks("poj2676/wrong/keeps_marks.cpp"), testing::StartsWith("2\n"));
    EXPECT_THAT(input_that_breaks("poj2676/wrong/gives_up.cpp"), testing::StartsWith("1\n"));
}

TEST_F(Stress, TheSeedDecidesWhateverTheJobs) {
    const Json alone = judge("stress wrong.cpp --json --seed 5 --jobs 1" + tools_).json();
    const Json crowded = judge("stress wrong.cpp --json --seed 5 --jobs 7" + tools_).json();
    EXPECT_EQ(alone["found"], true);
    for (const char* key : {"input", "iterations", "seed"}) EXPECT_EQ(alone[key], crowded[key]);
}

TEST_F(Stress, AValidatorLetsItShrinkToTheEdge) {
    write_script("valid", "read -r a b && [[ $a =~ ^[0-9]+$ && $b =~ ^[1-9][0-9]*$ ]]");
    const Json result = judge("stress wrong.cpp --json --validator valid" + tools_).json();
    EXPECT_EQ(result["input"], "37 1\n");
    EXPECT_EQ(result["expected"], "38\n");
    EXPECT_EQ(result["got"], "39\n");
}

TEST_F(Stress, StopsOnACountATimeOrCtrlC) {
    EXPECT_EQ(judge("stress right.cpp --json -n 12" + tools_).json()["iterations"], 12);
    EXPECT_EQ(judge("stress right.cpp --duration 100ms" + tools_).exit_code, 0);
    write_script("gen", fmt::format("(($1 > 20)) && touch {}; echo $1 $2",
                                    quote_command({full_path("running")})));
    const auto endless = start("stress right.cpp --duration 1h" + tools_);
    ASSERT_TRUE(eventually([] { return fs::exists("running"); }));
    endless->send(SIGINT);
    EXPECT_THAT(endless->wait().out, AllOf(HasSubstr("no failure in"), HasSubstr("interrupted")));
}

TEST_F(Stress, SavesTheSameTestOnce) {
    EXPECT_EQ(judge("stress wrong.cpp --save" + tools_).exit_code, 1);
    judge("stress wrong.cpp --save" + tools_);
    EXPECT_THAT(judge("test wrong.cpp --no-diagnose").out, HasSubstr("fails 1 of 1 case"));
    EXPECT_EQ(verdict("right.cpp"), "AC");
}

TEST_F(Stress, BlamesABrokenToolAndNotTheSolution) {
    write_script("broken", "exit 3");
    EXPECT_THAT(complaint("stress right.cpp -r right.cpp -g broken"),
                HasSubstr("the generator failed"));
    EXPECT_THAT(complaint("stress right.cpp -r broken -g gen"), HasSubstr("the reference failed"));
    EXPECT_THAT(complaint("stress right.cpp --validator broken" + tools_),
                HasSubstr("the validator broken rejects"));
    write_script("broken", "kill -SEGV $$");
    EXPECT_THAT(complaint("stress right.cpp --validator broken" + tools_),
                HasSubstr("the validator failed"));
    EXPECT_THAT(complaint("stress right.cpp"), HasSubstr("--generator"));
}

TEST_F(Stress, AGeneratorThatIgnoresItsSeedEarnsNoPass) {
    write_script("gen", "echo 1 2");
    EXPECT_THAT(complaint("stress right.cpp -n 500" + tools_), HasSubstr("seed"));
}

TEST_F(Stress, AnOverflowThatChangesTheAnswerIsAWrongAnswer) {
    const std::string right =
        "#include <iostream>\nint main() { long long a, b; std::cin >> a >> b; std::cout << a + b; "
        "}\n";
    write("right.cpp", right);
    write("narrow.cpp", replace_all(right, "long long", "int"));
    write("input.format", "a b\n\n1 <= a, b <= 2e9\n");
    const std::string out = judge("stress narrow.cpp --reference right.cpp").out;
    EXPECT_THAT(out, testing::StartsWith("WA"));
    EXPECT_THAT(out, HasSubstr("overflows `int`"));
}

}  // namespace
}  // namespace judge
