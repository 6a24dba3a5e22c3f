// Cases alone against the same cases together: other answers mean that something is not reset.
#include <cmath>

#include "base/pattern.h"
#include "commands/check/inspections.h"
#include "search/doubt.h"

namespace judge::inline commands {
namespace {

// An oracle that needs no answers.
struct AloneAgainstTogether {
    const Format& format;
    const Harness& harness;

    // None if the input is illegal, or the solution fails on it.
    std::optional<std::string> output_for(const std::string& input, Worker& worker,
                                          Duration& work) const {
        const InputResult run = try_input(harness, {}, input, worker);
        work += run.work;
        if (run.kind != InputResult::kPassed) return std::nullopt;
        return File::open(worker.output(harness.rules)).head(mib(1));
    }

    InputResult operator()(const CandidateInput& candidate, Worker& worker) const {
        const std::string& input = candidate.text;
        const auto* checker = std::get_if<BuiltinChecker>(&harness.rules.checker);
        const double tolerance = checker ? checker->tolerance.value_or(0) : 0;
        const auto in_short = [](const std::string& output) {
            return shorten(join(split_words(output), " "), 40);
        };
        const Strings cases = split_cases(format, input);
        Duration work{};
        const auto together = cases.size() > 1 ? output_for(input, worker, work) : std::nullopt;
        if (!together) return {.kind = InputResult::kIllegal, .work = work};
        for (std::size_t number = 2; number <= cases.size(); ++number) {
            const auto alone = output_for(cases[number - 1], worker, work);
            if (!alone || is_part_of(*alone, *together, number, tolerance)) continue;
            const Judgement stale{
                Verdict::kWA, tr("case {} prints `{}` alone, but all together print `{}`", number,
                                 in_short(*alone), in_short(*together))};
            return {.kind = InputResult::kFailed,
                    .work = work,
                    .failure = Counterexample{{stale}, input}};
        }
        return {.work = work};
    }
};

// With several right answers, or with chance in the program, another answer need not be wrong.
bool may_answer_otherwise(const CheckContext& check) {
    const auto is_chancy = [](const Token& token) {
        return token.kind == Token::Kind::kWord &&
               first_match(std::string(token.text),
                           "^(s?rand|[Rr]andom(_shuffle|_device)?|randint|shuffle|mt19937(_64)?|"
                           "unordered_\\w+|Hash(Map|Set))$");
    };
    const std::string text = read_text(check.spec().source);
    return std::holds_alternative<CheckerProgram>(check.plan.rules.checker) ||
           check.plan.rules.has_other_answers || std::ranges::any_of(lex(text), is_chancy);
}

// How the first cases may be numbered.
constexpr std::array<std::string_view, 4> kNumberings[] = {
    {"1", "2", "3", "4"},         {"0", "1", "2", "3"},
    {"1st", "2nd", "3rd", "4th"}, {"A", "B", "C", "D"},
    {"I", "II", "III", "IV"},     {"first", "second", "third", "fourth"},
    {"一", "二", "三", "四"},     {"First", "Second", "Third", "Fourth"}};

// Whether one mention of the first case's number makes the one word into the other.
bool is_renumbered(const std::string& word, const std::string& other, std::size_t number) {
    for (const auto& numbering : kNumberings) {
        const std::string_view first = numbering[0];
        for (std::size_t at = word.find(first);
             at != std::string::npos && number <= numbering.size(); at = word.find(first, at + 1)) {
            const std::size_t end = at + first.size();
            const bool is_whole_number =
                (at == 0 || !is_digit(word[at - 1]) || word[at - 1] == '0') && !is_digit(word[end]);
            if (is_whole_number &&
                std::string(word).replace(at, first.size(), numbering.at(number - 1)) == other)
                return true;
        }
    }
    return false;
}

bool is_near(const std::string& word, const std::string& other, double tolerance) {
    const auto a = to_number<double>(word);
    const auto b = to_number<double>(other);
    return tolerance > 0 && a && b && std::abs(*a - *b) <= tolerance * std::max(1.0, std::abs(*a));
}

}  // namespace

void find_stale_state(const CheckContext& check, InspectionReport& report) {
    constexpr Bytes kLargestTest = kib(4);
    const Description& description = *check.description;
    if (!description.format->cases()) return;
    const Harness harness = harness_for(check);
    const Oracle oracle = AloneAgainstTogether{*description.format, harness};
    Worker worker;
    for (const TestCase& test : samples_among(check.passed())) {
        if (File::open(test.input).size() > kLargestTest ||
            !oracle({{read_test_file(test.input)}}, worker).failure)
            continue;
        return report.unchecked.push_back(
            tr("whether it resets itself between cases, since in test {} the right answer to a "
               "case depends on the others",
               test.name));
    }
    const InputSource source = [&](std::uint64_t seed, Worker& /*worker*/) {
        return CandidateInput{description.generator.with_cases(seed, seed % 4 ? 2 : 4)};
    };
    SearchResult search;
    run_loop(source, oracle,
             {.inputs = 150, .work = 600ms, .jobs = check.schedule.jobs, .first_index = 1},
             check.schedule.progress, search);
    if (search.ran.count == 0) return;
    report.checked.push_back(tr("cases alone against cases together"));
    if (search.failures.empty()) return;
    Counterexample& failure = search.failures[0];
    minimise(failure, *description.format, oracle, 1500ms, check.schedule.progress);
    Doubts(description).weigh(failure, [&](const std::string& other) {
        return oracle({{other}}, worker).failure;
    });
    // A fault that was found earlier may be the true cause.
    const bool has_fault = std::ranges::any_of(report.findings, [](const Finding& each) {
        return !each.is_warning && each.place.line && cost_of(each.kind) != Cost::kAllPoints;
    });
    report_on_input(
        {FindingKind::kStaleState, check.place_of(),
         tr("{}, {}", failure.result.message, tr("on an input that fits {}", description.name)),
         tr("reset each global array, counter and container for each case, and read all of a case "
            "before leaving it"),
         has_fault || may_answer_otherwise(check)},
        failure, check, report);
}

bool is_part_of(const std::string& alone, const std::string& together, std::size_t number,
                double tolerance) {
    const Strings words = split_words(alone);
    auto next = words.begin();
    for (const std::string& word : split_words(together)) {
        if (next != words.end() && (*next == word || is_renumbered(*next, word, number) ||
                                    is_near(*next, word, tolerance)))
            ++next;
    }
    return next == words.end();
}

}  // namespace judge::inline commands
