// Measures of work that noise cannot touch: steps, calls and lines.
#include "commands/compare/candidate.h"
#include "search/instrument/fork_server.h"

namespace judge::inline commands {
namespace {

constexpr std::uint64_t kMostCountedSteps = 20'000'000;    // the clock sees this much well
constexpr std::uint64_t kMostProfiledSteps = 400'000'000;  // a few seconds

// Instrumented code needs more of everything. The limit on steps is what should end it.
JudgingRules rules_for_counting(const Candidate& candidate) {
    JudgingRules rules = candidate.rules;
    rules.limits.cpu = 2s;
    return widened(rules);
}

std::optional<std::string> why_not_countable(const Candidate& candidate) {
    if (!candidate.program) return tr("it does not compile");
    if (candidate.is_wrong) return tr("it fails a test");
    if (candidate.spec.source.empty() || !candidate.program->language.gcc_like)
        return tr("only C and C++ sources can be counted");
    if (candidate.rules.interactor) return tr("an interactive problem cannot be counted");
    return std::nullopt;
}

}  // namespace

void count_steps(Candidate& candidate, const std::vector<TestGroup>& groups,
                 const Compiler& compiler) {
    if (why_not_countable(candidate)) return;
    // Optimised, so that a `vector` is not charged for steps that the site's build would not take.
    const auto program = build_instrumented(compiler, candidate.spec, Instrumentation::kCoverage);
    if (!program) return;
    ForkServer server(*program, rules_for_counting(candidate));
    for (std::size_t g = 0; g < groups.size(); ++g) {
        std::vector<CaseMeasure>& cases = candidate.approach.by_group[g].cases;
        for (std::size_t c = 0; c < cases.size(); ++c) {
            const Trace trace =
                server.run(read_test_file(groups[g].cases[c].input), kMostCountedSteps);
            if (trace.ending != Trace::kFinished || trace.cost == 0) break;
            cases[c].steps = static_cast<double>(trace.cost);
        }
    }
}

void count_calls(const Candidate& candidate, const TestCase& test, const Compiler& compiler,
                 Approach& approach) {
    if (const auto reason = why_not_countable(candidate)) {
        approach.why_no_profile = *reason;
        return;
    }
    if (const auto program = build_instrumented(compiler, candidate.spec, Instrumentation::kCalls))
        approach.profile = profile_run(*program, rules_for_counting(candidate),
                                       read_test_file(test.input), kMostProfiledSteps);
    if (!approach.profile)
        approach.why_no_profile = tr("the compiler and binutils here cannot instrument it");
}

}  // namespace judge::inline commands
