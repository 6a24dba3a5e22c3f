// Time, memory and stack that pass here, but only just, or only because of how we count.
#include "commands/check/inspections.h"

namespace judge::inline commands {

void find_thin_margins(const CheckContext& check, InspectionReport& report) {
    const std::vector<CaseResult>& cases = check.test.main().cases;
    const Limits& limits = check.test.limits;
    report.checked.push_back(tr("margins"));
    if (check.failure() || cases.empty()) return;
    const CaseResult& slowest =
        *std::ranges::max_element(cases, {}, [](const auto& done) { return done.usage.cpu; });
    if (is_slow(slowest.usage, limits)) {
        report.add({FindingKind::kTimeMargin, check.place_of(),
                    tr("case {} takes {} of {}", slowest.test.name, slowest.usage.cpu, limits.cpu),
                    tr("make it faster: the site's machine may be slower"), true});
    }
    Duration total{};
    for (const CaseResult& done : cases) total += done.usage.cpu;
    if (check.site().runtime.limits_total_time && total > limits.cpu) {
        report.add({FindingKind::kTotalTime, check.place_of(),
                    tr("the tests take {} in total, and by default {} holds that sum to {}", total,
                       check.site().title, limits.cpu),
                    tr("make it faster, unless this server limits each test by itself"), true});
    }
    const CaseResult& largest =
        *std::ranges::max_element(cases, {}, [](const auto& done) { return done.usage.memory; });
    if (largest.usage.memory > (limits.memory + check.spec().language->runtime_memory) * 4 / 5) {
        report.add(
            {FindingKind::kMemoryMargin, check.place_of(),
             tr("case {} uses {} of {}", largest.test.name, largest.usage.memory, limits.memory),
             tr("use less: the site may count differently"), true});
    }
}

void find_thin_stack(const CheckContext& check, InspectionReport& report) {
    JudgingRules rules = check.roomy_rules;
    rules.limits.stack = check.test.limits.stack * 3 / 4;
    // A program cannot have used more stack than memory.
    std::vector<TestCase> deep;
    for (const CaseResult& done : check.test.main().cases) {
        if (done.accepted() && done.usage.memory > rules.limits.stack / 2)
            deep.push_back(done.test);
    }
    const auto failure = check.first_failure(check.program(), deep, rules);
    if (!failure || failure->verdict != Verdict::kRE) return;
    report.add({FindingKind::kStackMargin, check.place_of(),
                tr("case {} needs over three quarters of the {} stack", failure->test.name,
                   check.test.limits.stack),
                tr("recurse less deeply, or allocate large local arrays on the heap"), true});
}

void find_large_globals(const CheckContext& check, InspectionReport& report) {
    const Bytes size = check.program().static_memory;
    if (size <= check.test.limits.memory) return;
    const bool counts = check.site().runtime.counts_untouched_memory &&
                        check.plan.submission.has_known_memory_limit;
    report.add(
        {FindingKind::kStaticMemory, check.code->largest_array(),
         tr("global variables take {}, over the limit of {}", size, check.test.limits.memory),
         counts ? tr("size the arrays by the statement's limits, or store less: the site "
                     "counts all of them")
                : tr("store less, if the site's largest test would touch that much"),
         !counts && check.test.verdict() != Verdict::kMLE});
}

}  // namespace judge::inline commands
