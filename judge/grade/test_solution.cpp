#include "grade/test_solution.h"

#include "grade/diagnose.h"

namespace judge::inline grade {
namespace {

// Those that get a verdict of their own, after the main one.
std::vector<TestGroup> groups_of(const TestPlan& plan, const Solution* declared) {
    std::vector<TestGroup> groups = plan.tests.groups([&](const TestCase& test) {
        Strings names = test.extra ? plan.submission.problem.extra_groups : Strings{};
        if (declared)
            append(names, map_to(declared->expected_in, [](auto& entry) { return entry.first; }));
        const auto found = std::ranges::find_if(names, std::bind_front(&TestCase::is_in, &test));
        return found == names.end() ? "" : *found;
    });
    std::ranges::sort(groups, {}, &TestGroup::name);
    if (!groups[0].name.empty()) groups.insert(groups.begin(), TestGroup{});
    return groups;
}

void add_notes(const TestPlan& plan, TestResult& result) {
    std::set<std::string> repairs;
    std::size_t repaired = 0;
    for (const GroupResult& group : result.groups) {
        for (const CaseResult& done : group.cases) {
            if (done.test.is_informal()) continue;  // its bytes are not the site's
            repairs.insert(done.repairs.begin(), done.repairs.end());
            repaired += !done.repairs.empty();
        }
    }
    if (repaired) {
        result.notes.push_back(plural(repaired,
                                      "converted {} input ({}); --raw-input keeps the bytes",
                                      "converted {} inputs ({}); --raw-input keeps the bytes",
                                      join(map_to(repairs, translate), ", ")));
    }
    const Bytes declared = result.build.program->static_memory;
    if (declared > result.limits.memory && result.verdict() != Verdict::kMLE) {
        result.notes.push_back(
            tr("global variables take {}: MLE on a site that counts untouched memory", declared));
    }
    if (const auto& warning = plan.rules.checker_warning;
        warning && (warning->accepts_too_much || result.verdict() != Verdict::kAC)) {
        result.notes.push_back(warning->message);
    }
}

void add_score(const TestPlan& plan, const Request& request, TestResult& result) {
    Scoring scoring = plan.submission.problem.scoring;
    scoring.scores_each_test |= result.site->runtime.scores_each_test;
    std::map<std::string, Judgement> judgements;
    for (const GroupResult& group : result.groups) {
        for (const CaseResult& done : group.cases) judgements[done.test.name] = done;
    }
    if (!result.build.program) {
        for (const TestCase& test : plan.tests.cases) judgements[test.name] = {Verdict::kCE};
    }
    Score& score = result.score = score_of(scoring, plan.tests.cases, judgements);
    if (!request.cases.empty()) score.why_not_whole = tr("--case chose the tests");
    result.is_scored = scoring.is_given() && score.why_not_whole.empty() && score.most > 0;
    if (scoring.is_given() && !score.why_not_whole.empty() && result.build.program &&
        !request.is_for_submitting)
        result.notes.push_back(tr("no score: {}", score.why_not_whole));
}

// The report holds a solution to one verdict, so choose that by the package's rule.
void apply_expectation(const Expectation& expectation, TestResult& result) {
    const bool is_met = expectation.is_met_by(map_to(result.main().cases, &CaseResult::verdict));
    result.groups[0].expected =
        is_met ? result.verdict() : expectation.other_than(result.verdict());
}

void set_open_cases_aside(const TestPlan& plan, TestResult& result) {
    for (GroupResult& group : result.groups) {
        std::ranges::copy_if(group.cases, std::back_inserter(result.open_cases),
                             &CaseResult::is_open);
        std::erase_if(group.cases, std::mem_fn(&CaseResult::is_open));
    }
    if (result.open_cases.empty()) return;
    const TestCase& first = result.open_cases[0].test;
    result.lack_of_answers =
        plan.rules.has_other_answers && !first.answer.empty()
            ? tr("the output differs from {}, but several answers are right, so only a checker can "
                 "tell; "
                 "save a checker.py that takes INPUT OUTPUT ANSWER and exits with 0 if the output "
                 "is right, or else 1",
                 shown(first.answer))
            : plan.tests.lack_of_answers(map_to(
                  result.open_cases, [](const CaseResult& done) { return done.test.input; }));
}

void take_answer(const TestPlan& plan, const Request& request, const Context& context,
                 TestResult& result) {
    const CaseResult& run = result.open_cases[0];
    result.lack_of_answers.clear();
    result.answer = join(run.excerpts.got.lines, "\n");
    if (trim(*result.answer).empty()) throw Error(plan.tests.lack_of_tests);
    if (!request.diagnose) return;
    Strings tried;
    result.doubts = doubt_answer(run, result.build, plan, context, tried);
    if (result.doubts.empty() && !tried.empty())
        result.notes.push_back(tr("no fault showed with {}", join(tried, tr(" or with "))));
}

void judge_groups(const TestPlan& plan, const Solution* declared, Schedule schedule,
                  TestResult& result) {
    const auto expectation = declared ? declared->expectation : std::nullopt;
    if (expectation && expectation->permitted.empty() &&
        !plan.submission.problem.scoring.is_given())
        schedule.decisive = expectation->required;
    for (const auto& [name, cases] : groups_of(plan, declared)) {
        if (declared && declared->expected_in.contains(name)) {
            result.groups.push_back({name, declared->expected_in.at(name)});
        } else if (!name.empty()) {
            if (result.verdict() != Verdict::kAC)
                continue;  // extra cases tell no more of a failure
            result.groups.push_back({name, declared ? std::optional(Verdict::kAC) : std::nullopt});
        }
        result.groups.back().cases =
            judge_cases(*result.build.program, cases, plan.rules, schedule);
    }
}

// With `freopen("out.txt", "w", stdout)` for local runs, out.txt holds what the source itself once
// printed. To agree with that proves nothing.
void distrust_own_output(const TestPlan& plan, const CaseListener& judged, TestResult& result) {
    const Strings lines = split_lines(read_text(result.source));
    const auto is_own_output = [&](const CaseResult& done) {
        const std::string name = done.test.answer.filename();
        const auto writes_it = [&](const std::string& line) {
            return contains_any(line, {'"' + name + '"', '\'' + name + '\''}) &&
                   contains_any(line, {"\"w", "'w", "ofstream", "stdout"});
        };
        return done.accepted() && done.test.answer.parent_path() == result.source.parent_path() &&
               name != plan.rules.output_file && std::ranges::any_of(lines, writes_it);
    };
    std::vector<CaseResult>& cases = result.groups[0].cases;
    const bool has_no_other = std::ranges::all_of(cases, is_own_output);
    for (CaseResult& done : cases) {
        if (!is_own_output(done)) continue;
        done.is_open = has_no_other;
        if (done.is_open && judged) judged({result.source, done});
        result.notes.push_back(
            tr("the source writes {}, so that may be its own earlier output and no answer",
               done.test.answer.filename()));
    }
}

}  // namespace

Usage GroupResult::worst_usage() const {
    Usage worst;
    for (const CaseResult& result : cases) {
        worst.cpu = std::max(worst.cpu, result.usage.cpu);
        worst.memory = std::max(worst.memory, result.usage.memory);
    }
    return worst;
}

bool TestResult::as_expected() const {
    return verdict() == expected() &&
           std::ranges::all_of(other_groups(), &GroupResult::as_expected);
}

bool TestResult::has_judge_error() const {
    return has(map_to(groups, &GroupResult::verdict), Verdict::kJE);
}

TestResult test_solution(const TestPlan& plan, const Request& request, const Context& context,
                         const Solution* declared) {
    const Submission& submission = plan.submission;
    TestResult result{.problem = submission.problem.id,
                      .solution = declared ? declared->name : submission.name,
                      .source = submission.spec.source,
                      .site = &submission.site(),
                      .limits = plan.rules.limits,
                      .tests = plan.tests.origin,
                      .case_count = plan.tests.cases.size(),
                      .build = context.compiler.try_build(submission.spec),
                      .groups = {{.expected = declared ? declared->expected : Verdict::kAC}},
                      .notes = plan.tests.notes};
    if (!request.source_only || !result.build.inconclusive ||
        !result.build.inconclusive->is_warning)
        result.build.require_conclusive();
    if (!result.build.explanations.empty()) result.diagnosis = result.build.explanations[0];
    append(result.notes, plan.rules.warnings);
    append(result.notes, result.build.notes);
    if (!result.build.program) add_score(plan, request, result);
    if (!result.build.program || request.source_only) return result;
    submission.require_interactor();

    judge_groups(plan, declared,
                 {request.jobs, request.fail_fast, context.progress, {}, context.judged}, result);
    distrust_own_output(plan, context.judged, result);
    set_open_cases_aside(plan, result);
    if (plan.tests.is_fill_in() && !result.open_cases.empty())
        take_answer(plan, request, context, result);
    if (declared && declared->expectation) apply_expectation(*declared->expectation, result);
    add_score(plan, request, result);
    add_notes(plan, result);
    return result;
}

}  // namespace judge::inline grade
