#include "commands/test/test.h"

#include "base/parallel.h"
#include "grade/diagnose.h"

namespace judge::inline commands {
namespace {

void require_declared_groups(const Problem& problem, const TestSet& tests) {
    Strings named = problem.extra_groups;
    if (problem.file.filename() == kProblemFile) {
        for (const auto& [name, group] : problem.scoring.groups) {
            named.push_back(name);
            append(named, group.needs);
        }
        const Strings cases = map_to(tests.cases, &TestCase::name);
        for (const auto& [name, points] : problem.scoring.case_points) {
            if (!has(cases, name))
                fail("{}: no test is named \"{}\"; {}", shown(problem.file), name,
                     suggest(name, cases));
        }
    }
    for (const Solution& solution : problem.solutions) {
        for (const auto& entry : solution.expected_in) named.push_back(entry.first);
    }
    for (const std::string& group : named) {
        if (std::ranges::any_of(tests.cases,
                                [&](const TestCase& test) { return test.is_in(group); }))
            continue;
        fail("{}: no tests are in the group \"{}\"; {}", shown(problem.folder / kProblemFile),
             group, suggest(group, map_to(tests.groups(&TestCase::group), &TestGroup::name)));
    }
}

std::vector<TestPlan> plans_for(const fs::path& folder, const Request& request,
                                const Context& context) {
    Problem problem = open_problem(folder, request, context);
    if (!problem.refusal.empty()) throw Error(problem.refusal);
    const Paths helpers = problem.remove_helpers();
    if (problem.solutions.empty())
        fail("{}: no solutions; save one in this folder, such as solution.cpp", shown(folder));
    const bool has_no_use_for_tests =
        problem.interactive && !problem.settings.interactor && !request.settings.interactor;
    TestSet tests = has_no_use_for_tests ? TestSet() : tests_to_run({}, problem, request, context);
    append(tests.notes, problem.solution_notes);
    if (!problem.foreign_solutions.empty())
        tests.notes.push_back(
            tr("not judged, as they are in an unknown language or have several sources: {}",
               shown_list(problem.foreign_solutions)));
    if (!request.tests && request.cases.empty() && !has_no_use_for_tests)
        require_declared_groups(problem, tests);
    if (!helpers.empty()) {
        tests.notes.push_back(tr("taken for a helper, unless [solutions] in {} lists it: {}",
                                 kProblemFile, shown_list(helpers)));
    }
    std::erase_if(problem.solutions, [&](const Solution& solution) {
        const std::string refusal =
            submission_for(solution.source, problem, request, context).refusal;
        if (!refusal.empty())
            tests.notes.push_back(tr("{} is not judged: {}", solution.name, refusal));
        return !refusal.empty();
    });
    if (problem.solutions.empty()) throw Error(tests.notes.back());
    std::vector<TestPlan> plans;
    for (const Solution& solution : problem.solutions) {
        const Submission submission = submission_for(solution.source, problem, request, context);
        plans.push_back(has_no_use_for_tests ? TestPlan{submission, tests}
                                             : plan_test(submission, tests, request, context));
        tests.notes.clear();  // once is enough
    }
    return plans;
}

// Sources of one problem share it, so that a package is read once.
std::vector<TestPlan> plans_for(const Paths& sources, const Request& request,
                                const Context& context) {
    std::optional<Problem> shared;
    std::vector<TestPlan> plans;
    for (const fs::path& source : sources) {
        if (!shared || !request.problem) shared = problem_for(source, request, context);
        plans.push_back(
            plan_test(submission_for(source, *shared, request, context), request, context));
        const Problem& problem = plans.back().submission.problem;
        if (problem.scoring.is_given() && !request.tests && request.cases.empty())
            require_declared_groups(problem, plans.back().tests);
    }
    return plans;
}

// The deciding case, and the first crash, which nearly always has a line to blame.
void diagnose_failures(TestResult& result, const TestPlan& plan, const Context& context,
                       const TestListener& listener) {
    const CaseResult* failure = result.main().failure();
    if (!failure) return;
    std::optional<Finding>& cause = result.diagnosis =
        diagnose(*failure, result.build, plan, context);
    if (cause) {
        cause->test = failure->test.name;
        listener.diagnosed(*cause);
    }
    const auto crash = std::ranges::find(result.main().cases, Verdict::kRE, &CaseResult::verdict);
    if (crash == result.main().cases.end() || &*crash == failure) return;
    const std::optional<Finding> other = diagnose(*crash, result.build, plan, context);
    if (other && !(cause && cause->place.is_on_line_of(other->place)))
        listener.diagnosed(other->in_case(crash->test.name));
}

}  // namespace

std::vector<TestResult> test_targets(const TestTargets& targets, const Request& request,
                                     const Context& context, const TestListener& listener) {
    std::vector<TestPlan> plans = plans_for(targets.sources, request, context);
    for (const fs::path& folder : targets.problems)
        append(plans, plans_for(folder, request, context));
    // Fill the cache first, so that no compiler runs beside a program that is being timed.
    parallel_for(plans.size() > 1 ? plans.size() : 0, request.jobs,
                 [&](auto& /*state*/, std::size_t i) {
                     context.compiler.try_build(plans[i].submission.spec);
                     return true;
                 });
    std::vector<TestResult> results;
    for (const TestPlan& plan : plans) {
        const Problem& problem = plan.submission.problem;
        const Solution* declared = results.size() < targets.sources.size()
                                       ? nullptr
                                       : problem.find_solution(plan.submission.spec.source);
        TestResult& result = results.emplace_back(test_solution(plan, request, context, declared));
        if (declared) result.position = declared - problem.solutions.data();
        show_failing_part(result, plan);
        listener.judged(result);
        if (request.diagnose && !targets.is_table && !result.as_expected())
            diagnose_failures(result, plan, context, listener);
        std::ranges::for_each(result.doubts, listener.diagnosed);
    }
    return results;
}

}  // namespace judge::inline commands
