#include "grade/diagnose.h"

#include "base/pattern.h"
#include "compile/diagnose/diagnostics.h"
#include "compile/pack.h"

namespace judge::inline grade {
namespace {

constexpr const char* kOtherHeap = "MALLOC_PERTURB_=170";

// Older compilers have only the last, which leaves other bytes on the stack than -O2 does.
const Strings kOtherLocals[] = {{kPatternLocals}, {"-O0"}};

CaseResult run_slowly(const Program& program, const CaseResult& run, const TestPlan& plan) {
    const JudgingRules rules = widened(plan.rules);
    Worker worker;
    return judge_case(program, run.test, rules, worker);
}

std::string answer_in(const CaseResult& run) {
    return run.accepted() ? shorten(join(run.excerpts.got.lines, " "), 40) : to_string(run.verdict);
}

// No sanitizer of GCC sees a large value being cut to fit an int. The compiler names the places
// where that may happen, and another answer with wider variables proves it.
std::optional<Finding> widen_integers(const CaseResult& run, const TestPlan& plan,
                                      const Compiler& compiler) {
    BuildSpec spec = plan.submission.spec.with({"-Wconversion"});
    const std::vector<Diagnostic> warnings = read_diagnostics(compiler.try_build(spec).messages);
    const auto narrowing = std::ranges::find_if(warnings, [](const Diagnostic& each) {
        return first_match(each.line, "conversion.*'[^']*long.* to '[^']*(int|short)'").has_value();
    });
    if (narrowing == warnings.end()) return std::nullopt;
    spec.alone =
        replace_matches(put_together(spec).text,
                        R"((?<!long )\b(short int|short|int)\b(?!\s+main\b))", "long long");
    const std::optional<Program> wide = compiler.try_build(spec).program;
    const CaseResult other = wide ? run_slowly(*wide, run, plan) : run;
    if (!other.accepted() || other.excerpts.got.lines == run.excerpts.got.lines)
        return std::nullopt;
    return Finding{
        FindingKind::kOverflow, narrowing->place,
        tr("a long long is stored in a smaller type; with long long everywhere it gives {}",
           answer_in(other)),
        tr("use long long")};
}

std::optional<Finding> refill_memory(const CaseResult& run, const Build& build,
                                     const TestPlan& plan, const Compiler& compiler,
                                     Strings& tried) {
    for (const Strings& flags : kOtherLocals) {
        const std::optional<Program> program =
            compiler.build_variant(plan.submission.spec.with(flags));
        if (!program) continue;
        const CaseResult other = run_slowly(program->with({kOtherHeap}), run, plan);
        tried.push_back(tr("other bytes in uninitialised memory"));
        if (other.accepted() && other.excerpts.got.lines == run.excerpts.got.lines) break;
        const Findings suspects = find_uninitialised(build.messages, false);
        return Finding{FindingKind::kUninitialised,
                       suspects.empty() ? Place{plan.submission.spec.source} : suspects[0].place,
                       tr("with other bytes in uninitialised memory it gives {}", answer_in(other)),
                       tr("give every local variable and array a first value")};
    }
    const Findings sure = find_uninitialised(build.messages, true);
    return sure.empty() ? std::nullopt : std::optional(sure[0]);
}

}  // namespace

Findings doubt_answer(const CaseResult& run, const Build& build, const TestPlan& plan,
                      const Context& context, Strings& tried) {
    const BuildSpec& spec = plan.submission.spec;
    if (!spec.language->gcc_like) return {};
    context.progress(tr("trying the answer under the sanitizers"));
    Findings doubts;
    if (const std::optional<Program> sanitized = context.compiler.build_sanitized(spec)) {
        const CaseResult checked = run_slowly(*sanitized, run, plan);
        if (checked.fault) doubts.push_back(*checked.fault);
        if (checked.fault || checked.accepted()) tried.push_back(tr("the sanitizers"));
    }
    if (const auto doubt =
            doubts.empty() ? widen_integers(run, plan, context.compiler) : std::nullopt)
        doubts.push_back(*doubt);
    append(doubts, find_format_mistakes(build.messages, spec));
    if (const auto doubt = refill_memory(run, build, plan, context.compiler, tried))
        doubts.push_back(*doubt);
    for (Finding& doubt : doubts) {
        doubt.message = tr("{}, so the answer may be wrong", doubt.message);
        doubt.is_warning = true;
        if (doubt.place.file.empty()) doubt.place = {spec.source};
    }
    return doubts;
}

}  // namespace judge::inline grade
