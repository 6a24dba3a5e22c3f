#include "commands/test/test.h"

#include "commands/plan/description.h"

namespace judge::inline commands {
namespace {

constexpr Bytes kLargestToSplit = mib(1);

Strings cases_in(const TestCase& test, const Submission& submission) try {
    const std::optional<fs::path> file = find_format(submission);
    if (!file || File::open(test.input).size() > kLargestToSplit) return {};
    return split_cases(parse_format(read_text(*file), *file), read_test_file(test.input));
} catch (const Error&) {
    return {};  // `check` and `format` report a faulty description
}

std::size_t count_filled(std::span<const std::string> lines) {
    return static_cast<std::size_t>(
        std::ranges::count_if(lines, [](const std::string& line) { return !trim(line).empty(); }));
}

// All output before the wrong line is right, so the solution itself can tell how many lines each
// earlier case has.
std::optional<std::size_t> find_by_running(const Strings& cases, std::size_t lines_before,
                                           const Program& program, const JudgingRules& rules) {
    const auto deadline = Clock::now() + 1s;
    Worker worker;
    const TestCase alone{"alone", worker.file("alone")};
    std::size_t lines = 0;
    for (std::size_t i = 0; i < cases.size() && Clock::now() < deadline; ++i) {
        File::create(alone.input).write(cases[i]);
        if (!judge_case(program, alone, rules, worker).accepted()) break;
        lines += count_filled(split_lines(File::open(worker.output(rules)).head(kLargestText)));
        if (lines > lines_before) return i;
    }
    return std::nullopt;
}

}  // namespace

void show_failing_part(TestResult& result, const TestPlan& plan) {
    if (!result.main().failure() || result.as_expected() || plan.rules.keeps_all) return;
    std::vector<CaseResult>& judged = result.groups[0].cases;
    CaseResult& failure = judged[static_cast<std::size_t>(result.main().failure() - judged.data())];
    Excerpts& excerpts = failure.excerpts;
    if (excerpts.answer_line == 0) return;
    const Strings cases = cases_in(failure.test, plan.submission);
    if (cases.size() < 2 || File::open(failure.test.answer).size() > kLargestText) return;
    const Strings answer = split_lines(read_text(failure.test.answer));
    if (excerpts.answer_line > answer.size()) return;
    const std::size_t lines_before =
        count_filled(std::span(answer).first(excerpts.answer_line - 1));
    const std::optional<std::size_t> index =
        count_filled(answer) == cases.size()
            ? lines_before
            : find_by_running(cases, lines_before, *result.build.program, plan.rules);
    if (!index || *index >= cases.size()) return;
    excerpts.part = tr("case {} of {}, shown as an input of its own", *index + 1, cases.size());
    excerpts.input = shorten(cases[*index], 600);
}

}  // namespace judge::inline commands
