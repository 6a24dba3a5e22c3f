#include "grade/judge_case.h"

#include "base/parallel.h"

namespace judge::inline grade {
namespace {

bool is_near_miss(const CaseResult& result) {
    return result.verdict == Verdict::kTLE && result.close;
}

}  // namespace

std::vector<CaseResult> judge_cases(const Program& program, std::span<const TestCase> cases,
                                    const JudgingRules& rules, const Schedule& schedule) {
    const std::string name = shown(program.source);
    const bool crowded = schedule.jobs > 1 && cases.size() > 1;
    const auto is_unsettled = [&](const CaseResult& result) {
        return crowded && is_near_miss(result);
    };
    const auto tell = [&](const CaseResult& result, const fs::path& output) {
        if (schedule.judged) schedule.judged({program.source, result, output});
    };
    std::vector<CaseResult> results(cases.size());
    parallel_for<Worker>(cases.size(), schedule.jobs, [&](Worker& worker, std::size_t i) {
        schedule.progress(tr("{}: case {} of {}", name, i + 1, cases.size()));
        const CaseResult& result = results[i] = judge_case(program, cases[i], rules, worker);
        if (is_unsettled(result)) return true;
        tell(result, worker.output(rules));
        // A broken checker that hangs would cost its whole limit on every case.
        if (result.verdict == Verdict::kJE) return false;
        return result.accepted() || !(schedule.fail_fast || has(schedule.decisive, result.verdict));
    });
    std::erase_if(results, [](const CaseResult& result) { return result.test.input.empty(); });

    bool is_too_slow = false;  // then more runs would not change the verdict
    for (CaseResult& result : results) {
        if (!is_unsettled(result)) continue;
        if (is_too_slow) {
            tell(result, {});
            continue;
        }
        schedule.progress(tr("{}: case {} again, alone", name, result.test.name));
        Worker worker;
        result = judge_case(program, TestCase(result.test), rules, worker);
        tell(result, worker.output(rules));
        is_too_slow = result.verdict == Verdict::kTLE;
    }
    return results;
}

const CaseResult* deciding_failure(std::span<const CaseResult> results) {
    auto found = std::ranges::find(results, Verdict::kJE, &CaseResult::verdict);
    if (found == results.end()) found = std::ranges::find_if_not(results, &CaseResult::accepted);
    return found == results.end() ? nullptr : &*found;
}

}  // namespace judge::inline grade
