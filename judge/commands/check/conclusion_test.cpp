#include "commands/check/conclusion.h"

#include "inputs/values/random.h"
#include "testing/sandbox.h"

namespace judge::inline commands {
namespace {

using ::testing::HasSubstr;

const Evidence::Runs kAllSizes{50, 1000, true};

PartRecord proven(double points) {
    return {.points = points,
            .evidence = {.ran = kAllSizes,
                         .compared = kAllSizes,
                         .sanitized = kAllSizes,
                         .scale = SizeVariable{.name = "n"},
                         .is_finished = true}};
}

PartRecord failed(double points, const std::string& doubt = "") {
    return {.points = points, .failure = {{Verdict::kTLE, "input", doubt}}};
}

Record record_of(std::vector<PartRecord> subtasks) {
    return {.site = "POJ",
            .limits = {.cpu = 1s, .memory = mib(256)},
            .has_sanitizers = true,
            .tests = 2,
            .answers = 2,
            .whole = proven(100),
            .subtasks = std::move(subtasks),
            .unsearched = {"it did not search", "search"},
            .way_to_describe = "describe",
            .way_to_compare = "compare"};
}

std::string range_of(const Record& record, const Findings& findings = {}) {
    const Conclusion conclusion = conclude(record, findings);
    return fmt::format("{}..{}", conclusion.score.min, conclusion.score.max);
}

TEST(Conclusion, AnAllClearNeedsAFinishedSearchWithAnswers) {
    Record record = record_of({});
    EXPECT_EQ(conclude(record, {}).headline, "Nothing found that would fail on POJ.");
    record.whole.evidence.compared = {};
    EXPECT_EQ(conclude(record, {}).headline,
              "No crash or timeout was found, but answers were compared only on 2 tests.");
    EXPECT_EQ(conclude(record, {}).gap.next_step, "compare");
    record.whole = proven(100);
    record.whole.evidence.is_finished = false;
    EXPECT_EQ(conclude(record, {}).headline, "No error so far, but its search was cut short.");
    record.whole.evidence = {};
    EXPECT_EQ(conclude(record, {}).headline, "No error so far, but it did not search.");
}

TEST(Conclusion, AddsUpTheSubtasksThatPass) {
    EXPECT_EQ(range_of(record_of({proven(30), failed(70)})), "30..30");
    EXPECT_EQ(range_of(record_of({proven(30), proven(70)})), "100..100");
    EXPECT_EQ(range_of(record_of({proven(30), {70}})), "30..100");
}

TEST(Conclusion, PointsAreConfirmedOnlyByAnswersAtFullSize) {
    Record record = record_of({proven(30), proven(70)});
    record.subtasks[1].evidence.compared = {20, 31};
    EXPECT_EQ(range_of(record), "30..100");
    EXPECT_EQ(conclude(record, {}).subtasks[1].doubt, "answers were compared only up to n = 31");
}

TEST(Conclusion, ARowThatFailsUnderADoubtIsInTheHeadline) {
    const Record record = record_of({proven(30), failed(70, "a guess")});
    EXPECT_EQ(range_of(record), "30..100");
    EXPECT_EQ(conclude(record, {}).headline, "May fail on POJ.");
}

TEST(Conclusion, TestsThatScoreOneByOneAreLostOnlyToATypicalFailure) {
    Record record = record_of({proven(30), failed(70)});
    record.scores_each_test = true;
    EXPECT_EQ(range_of(record), "30..100");
    record.subtasks[1].failure->is_typical = true;
    EXPECT_EQ(range_of(record), "30..30");
}

TEST(Conclusion, ASubtaskSharesTheFateOfThoseThatItNeeds) {
    Record record = record_of({failed(30), proven(70)});
    record.subtasks[1].needs = {0};
    EXPECT_EQ(range_of(record), "0..0");
    record.subtasks[0] = failed(30, "a guess");
    EXPECT_EQ(range_of(record), "0..100");
    EXPECT_THAT(conclude(record, {}).subtasks[1].doubt, HasSubstr("needs subtask 1"));
}

TEST(Conclusion, EachKindOfFindingHasItsCost) {
    Record record = record_of({proven(30), proven(70)});
    EXPECT_EQ(range_of(record, {{FindingKind::kLocalInclude}}), "0..0");
    EXPECT_EQ(range_of(record, {{FindingKind::kDebugOutput}}), "0..100");
    EXPECT_EQ(range_of(record, {{.kind = FindingKind::kFreopen, .is_warning = true}}), "0..100");
    EXPECT_EQ(range_of(record, {{.kind = FindingKind::kStandard, .is_warning = true}}), "100..100");

    const Finding on_a_test{.kind = FindingKind::kOverflow, .test = "big"};
    EXPECT_EQ(range_of(record, {on_a_test}), "0..100");
    record.subtasks[1] = failed(70);
    record.tests_in_subtasks = {"big"};
    EXPECT_EQ(range_of(record, {on_a_test}), "30..30");
}

// The true state of things, of which a record knows some.
PartRecord random_part(Random& random, std::size_t index) {
    PartRecord part = proven(static_cast<double>(random.in({1, 50})));
    if (index > 0 && random.one_in(3)) part.needs = {index - 1};
    if (random.one_in(6)) part.evidence.worst.cpu = 900ms;
    if (random.one_in(4)) part.failure = {Verdict::kWA, "input", "", random.one_in(2)};
    return part;
}

void forget_something(Random& random, Record& record, Findings& findings) {
    PartRecord& part = record.subtasks.empty() ? record.whole
                                               : record.subtasks[static_cast<std::size_t>(random.in(
                                                     {0, std::ssize(record.subtasks) - 1}))];
    Evidence& evidence = part.evidence;
    switch (static_cast<int>(random.in({0, 10}))) {
        case 0: evidence.compared = {}; break;
        case 1: evidence.compared = {std::min<std::uint64_t>(evidence.compared.count, 5)}; break;
        case 2: evidence.ran.has_full_size = evidence.compared.has_full_size = false; break;
        case 3: evidence.sanitized = {}; break;
        case 4: evidence.is_finished = false; break;
        case 5: part.has_guesses = true; break;
        case 6: part = {part.points, part.needs}; break;
        case 7: record.cannot_tell = true; break;
        case 8:
            if (part.failure) part.failure->doubt = "a guess";
            break;
        case 9:
            if (part.failure) part.failure->is_typical = false;
            break;
        default:
            for (Finding& finding : findings) finding.is_warning = true;
    }
}

TEST(Conclusion, LessEvidenceNeverMakesItSurer) {
    for (std::uint64_t seed = 0; seed < 2000; ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed);
        Record record = record_of({});
        record.whole = random_part(random, 0);
        record.scores_each_test = random.one_in(2);
        record.has_mild_tests = random.one_in(4);
        for (Integer left = random.in({0, 3}); left > 0; --left)
            record.subtasks.push_back(random_part(random, record.subtasks.size()));
        Findings findings;
        const Integer last_kind = static_cast<int>(FindingKind::kDraft);
        if (random.one_in(3))
            findings.push_back({static_cast<FindingKind>(random.in({0, last_kind}))});

        Conclusion before = conclude(record, findings);
        for (int step = 0; step < 6; ++step) {
            forget_something(random, record, findings);
            const Conclusion after = conclude(record, findings);
            ASSERT_GE(after.score.max, before.score.max);
            ASSERT_LE(after.score.min, before.score.min);
            if (after.outcome == Conclusion::kFails) {
                ASSERT_EQ(before.outcome, Conclusion::kFails);
            } else if (after.outcome == Conclusion::kClear && findings.empty()) {
                ASSERT_EQ(before.outcome, Conclusion::kClear);
                ASSERT_EQ(after.score.min, after.score.total);
            }
            before = after;
        }
    }
}

}  // namespace
}  // namespace judge::inline commands
