#include "search/loop.h"

#include <thread>

#include "search/doubt.h"
#include "testing/sandbox.h"

namespace judge::inline search {
namespace {

using Loop = Sandbox;

std::optional<CandidateInput> numbers(std::uint64_t index, Worker& /*worker*/) {
    return CandidateInput{{std::to_string(index), index}};
}

InputResult failing_with(Verdict verdict, const std::string& input) {
    return {.kind = InputResult::kFailed, .failure = Counterexample{{{verdict}}, input}};
}

bool never(const InputResult& /*outcome*/) { return false; }

SearchResult search_with(const Oracle& oracle, const Budget& budget,
                         const InputSource& source = numbers) {
    SearchResult result;
    run_loop(source, oracle, budget, no_progress, result);
    return result;
}

TEST_F(Loop, TheEarliestFailureCountsThoughALaterOneEndsFirst) {
    const Oracle oracle = [](const CandidateInput& made, Worker& /*worker*/) {
        const std::string& input = made.text;
        if (input == "3") std::this_thread::sleep_for(50ms);
        if (input == "5") fail("a tool broke on a later input");
        return input >= "3" ? failing_with(Verdict::kWA, input) : InputResult{.is_compared = true};
    };
    const SearchResult result = search_with(oracle, {.inputs = 9, .jobs = 4});
    ASSERT_EQ(result.failures.size(), 1);
    EXPECT_EQ(result.failures[0].input, "3");
    EXPECT_EQ(result.inputs(), 4);
    EXPECT_EQ(result.compared.count, 3);
}

TEST_F(Loop, OneFailureDoesNotHideAnotherKind) {
    const Oracle oracle = [](const CandidateInput& made, Worker& /*worker*/) {
        const std::string& input = made.text;
        return failing_with(input == "7" ? Verdict::kTLE : Verdict::kRE, input);
    };
    const SearchResult result = search_with(oracle, {.inputs = 9, .ends_at = never});
    EXPECT_THAT(map_to(result.failures, &Counterexample::input), ElementsAre("0", "7"));
}

TEST_F(Loop, OfOneKindTheFailureWithTheFewestCasesIsKept) {
    const InputSource source = [](std::uint64_t index, Worker& /*worker*/) {
        return CandidateInput{{std::to_string(index), 0, index == 2 ? 1U : 3000U}};
    };
    const Oracle oracle = [](const CandidateInput& made, Worker& /*worker*/) {
        const std::string& input = made.text;
        return failing_with(Verdict::kTLE, input);
    };
    const SearchResult result = search_with(oracle, {.inputs = 4, .ends_at = never}, source);
    EXPECT_THAT(map_to(result.failures, &Counterexample::input), ElementsAre("2"));
}

TEST_F(Loop, AnInputThatIsLeftOutIsNotCountedAsTried) {
    const Oracle oracle = [](const CandidateInput& made, Worker& /*worker*/) {
        const std::string& input = made.text;
        return InputResult{input > "5" ? InputResult::kIllegal : InputResult::kPassed};
    };
    const SearchResult result = search_with(oracle, {.inputs = 10});
    EXPECT_EQ(result.ran.count, 6);
    EXPECT_TRUE(result.ran.largest == 5);
    EXPECT_THAT(result.describe_left_out(), ElementsAre("4 inputs were left out by the validator"));
}

TEST_F(Loop, TheBudgetIsCountedInWorkWhateverTheJobs) {
    const Oracle oracle = [](const CandidateInput& /*made*/, Worker& /*worker*/) {
        return InputResult{.work = 1h};
    };
    for (const std::size_t jobs : {1U, 3U})
        EXPECT_EQ(search_with(oracle, {.work = 5h, .jobs = jobs}).inputs(), 5);
}

TEST_F(Loop, AFailureIsInDoubtIfItRestsOnAGuessOrOnManyCases) {
    const auto doubt = [](const std::string& rules, const std::string& input) {
        const auto format = std::make_shared<const Format>(
            parse_format("cases until end: n\n\n1 <= n <= 9\n" + rules, "input.format"));
        const Description description = describe_format(format, "input.format", {}, {});
        Counterexample failure{.input = input};
        Doubts(description).weigh(failure, [](auto& /*other*/) { return std::nullopt; });
        return failure.doubt;
    };
    const std::string many = "1\n2\n3\n4\n5\n6\n";
    EXPECT_EQ(doubt("", "1\n2\n"), "");
    EXPECT_THAT(doubt("", many), HasSubstr("cases <="));
    EXPECT_EQ(doubt("cases <= 6", many), "");
    EXPECT_THAT(doubt("guess # no two touch", "1\n"), HasSubstr("`no two touch`"));
}

}  // namespace
}  // namespace judge::inline search
