// What to say of a failure that no other inspection explains.
#include "commands/check/inspections.h"
#include "search/costly.h"

namespace judge::inline commands {
namespace {

std::string advice_for(const CaseResult& failure, const fs::path& reference) {
    switch (failure.verdict) {
        case Verdict::kTLE: return tr("do less work, or look for a loop that never ends");
        case Verdict::kMLE: return tr("store less, or recurse less deeply");
        case Verdict::kOLE:
            return tr("look for debugging output, and for a loop that misses the end of the input");
        case Verdict::kPE: return tr("space the output as the answer does");
        case Verdict::kWA:
            return reference.empty() ? tr("work this input out on paper, and print the program's "
                                          "values to see where they differ")
                                     : tr("run it and {} on this input, and see where they differ",
                                          shown(reference));
        default:
            return failure.usage.signal
                       ? tr("run it on this input, to see where it stops")
                       : tr("end the program with exit code 0, unless an error above stopped it");
    }
}

}  // namespace

Finding finding_for(const CaseResult& failure, const CheckContext& check,
                    const InspectionReport& report) {
    if (failure.fault) return *failure.fault;
    FindingKind kind = failure.has_output() ? FindingKind::kWrongAnswer : FindingKind::kCrash;
    if (failure.verdict == Verdict::kMLE) kind = FindingKind::kMemoryLimit;
    return {kind, check.place_of(),
            to_string(failure.verdict) + ": " + split_lines(failure.message).at(0),
            advice_for(failure, report.reference)};
}

void report_unexplained_failure(const CheckContext& check, InspectionReport& report) {
    const CaseResult* failure = check.failure();
    if (!failure || report.would_fail()) return;
    if (failure->fault) return report.add(failure->fault->in_case(failure->test.name));
    Finding finding{FindingKind::kVerdict, check.place_of(), outcome_of(*failure),
                    advice_for(*failure, {})};
    finding.test = failure->test.name;
    const bool may_be_long =
        check.code && check.site().toolchain.long_size == 32 && failure->verdict == Verdict::kWA;
    if (const auto place = may_be_long ? check.code->plain_long() : std::nullopt) {
        finding.place = *place;
        finding.fix = tr("it may need long long: long has 32 bits on {}", check.site().title);
    }
    if (failure->verdict == Verdict::kTLE &&
        File::open(failure->test.input).size() <= kLargestInput) {
        const std::vector<SlowLine> lines = find_slow_lines(
            check.compiler, check.spec(), check.plan.rules, read_test_file(failure->test.input));
        if (!lines.empty()) {
            finding.place = lines[0].place;
            finding.message = tr("{}; most of the time goes to this line", finding.message);
        }
    }
    report.add(finding);
}

}  // namespace judge::inline commands
