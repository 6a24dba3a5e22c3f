// A reference is trusted only after it has been judged itself.
#include "commands/check/inspections.h"
#include "commands/plan/harness.h"

namespace judge::inline commands {
namespace {

// A brute force may well be too slow for some samples, but it must pass one.
std::optional<Finding> find_flaw(const Program& program, const TestPlan& plan,
                                 const Schedule& schedule) {
    const JudgingRules rules = widened(plan.rules);
    std::vector<TestCase> samples = samples_among(plan.tests.cases);
    std::ranges::stable_sort(samples, {},
                             [](const TestCase& test) { return File::open(test.input).size(); });
    const std::vector<CaseResult> results = judge_cases(program, samples, rules, schedule);
    const CaseResult* failure = deciding_failure(results);
    if (!failure || (failure->ran_out() && results[0].accepted())) return std::nullopt;
    if (failure->fault) return failure->fault->in_case(failure->test.name);
    if (program.sanitized && failure->ran_out()) return std::nullopt;
    return Finding{.message = outcome_of(*failure)};
}

}  // namespace

// One that the command line did not name must pass the samples under the sanitizers too.
std::optional<Reference> trusted_reference(const CheckContext& check, InspectionReport& report) {
    if (check.plan.rules.has_other_answers) return std::nullopt;
    const std::optional<fs::path>& file = check.plan.submission.settings.reference;
    const bool is_named = check.request.settings.reference.has_value();
    std::optional<Finding> flaw;
    try {
        std::optional<Reference> reference = build_reference(check.plan.submission, check.context);
        if (reference) flaw = find_flaw(reference->program, check.plan, check.schedule);
        if (reference && reference->sanitized && !flaw && !is_named)
            flaw = find_flaw(*reference->sanitized, check.plan, check.schedule);
        if (!flaw) return reference;
    } catch (const Error& error) {
        if (is_named) throw;
        flaw = {.message = split_lines(error.what()).at(0)};
    }
    report.add({FindingKind::kReference, flaw->place.line ? flaw->place : Place{full_path(*file)},
                tr("this reference is left out, since it has a fault itself: {}", flaw->message),
                tr("correct it; until then no answer on a generated input is compared"), true});
    return std::nullopt;
}

}  // namespace judge::inline commands
