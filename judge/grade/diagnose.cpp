#include "grade/diagnose.h"

#include <csignal>

#include "compile/diagnose/diagnostics.h"

namespace judge::inline grade {

CaseResult run_sanitized(const Program& sanitized, const CaseResult& ordinary,
                         const JudgingRules& rules, Worker& worker) {
    TestCase test = ordinary.test;
    if (!rules.interactor) test.answer.clear();
    test.is_open = false;
    JudgingRules roomy = widened(rules);
    CaseResult run = judge_case(sanitized, test, roomy, worker);
    const bool may_be_stack = ordinary.verdict == Verdict::kMLE || ordinary.usage.signal == SIGSEGV;
    if (!may_be_stack || largest_stack() < rules.limits.stack) {
        if (run.fault && run.fault->kind == FindingKind::kStackOverflow) run.fault.reset();
        return run;
    }
    roomy.limits.stack = std::min(roomy.limits.stack, rules.limits.stack);
    return run.fault ? run : judge_case(sanitized, test, roomy, worker);
}

std::optional<Finding> diagnose(const CaseResult& failure, const Build& build, const TestPlan& plan,
                                const Context& context) {
    const BuildSpec& spec = plan.submission.spec;
    if (!spec.language->gcc_like) return failure.fault;
    // A stack overflow is MLE when the stack may grow to the memory limit.
    if (!has(std::array{Verdict::kWA, Verdict::kRE, Verdict::kMLE}, failure.verdict)) return {};

    if (contains(read_text(spec.source), "freopen")) {
        const Preprocessed source(spec, context.compiler.preprocess(spec));
        const Findings findings = find_freopen_mistakes(source, plan, &failure, context.compiler);
        if (!findings.empty()) return findings[0];
    }
    if (const std::optional<Program> sanitized = context.compiler.build_sanitized(spec)) {
        context.progress(tr("looking for the cause"));
        Worker worker;
        if (auto fault = run_sanitized(*sanitized, failure, plan.rules, worker).fault) return fault;
    }
    Findings suspects = find_format_mistakes(build.messages, spec);
    append(suspects, find_uninitialised(build.messages, false));
    return suspects.empty() ? std::nullopt : std::optional(suspects[0]);
}

}  // namespace judge::inline grade
