#include "commands/check/check.h"

#include "base/parallel.h"
#include "commands/check/inspections.h"
#include "commands/test/test.h"
#include "search/doubt.h"
#include "search/instrument/fork_server.h"
#include "statement/page.h"

namespace judge::inline commands {
namespace {

void add_blind_spots(const CheckContext& check, Strings& unchecked) {
    const Site& site = check.site();
    if (check.plan.submission.lacks_interactor())
        unchecked.push_back(tr("all that needs a run, for want of an interactor"));
    else if (check.request.source_only)
        unchecked.push_back(tr("all that needs a run: answers, time, memory and sanitizers"));
    else if (!check.code)
        unchecked.push_back(tr("sanitizers, luck and leftovers, which are for C and C++"));
    append(unchecked, check.test.build.notes);
    if (site.name == "generic")
        unchecked.push_back(tr("any one site's quirks (name the site with --site)"));
    if (!site.unconfirmed.empty())
        unchecked.push_back(
            tr("our guesses about {} ({})", site.title, join(site.unconfirmed, ", ")));
    if (!site.not_imitated.empty())
        unchecked.push_back(
            tr("what we do not imitate of {} ({})", site.title, join(site.not_imitated, ", ")));
    unchecked.push_back(tr("the site's hidden tests, its speed, and its very compiler"));
}

Gap why_unsearched(const CheckContext& check) {
    const Submission& submission = check.plan.submission;
    const std::string what = tr("it did not search for hidden failures");
    if (submission.lacks_interactor())
        return {what, tr("save an interactor.cpp or interactor.py beside it")};
    if (check.plan.tests.is_fill_in())
        return {tr("nothing here can show that the answer is right"),
                tr("work it out in a second way, or try the program on a smaller case")};
    if (check.request.source_only)
        return {what, tr("save a sample as 1.in and 1.ans, and leave out --source-only")};
    if (check.plan.rules.interactor)
        return {what, tr("write a generator, and save it as gen.cpp or gen.py")};
    if (!check.description && !find_format(submission))
        return {what, tr("describe the input: {}", submission.command("format"))};
    return {what, tr("correct the description, or the validator if that rejects every input")};
}

std::string way_to_describe(const CheckContext& check) {
    const Submission& submission = check.plan.submission;
    const std::string command = submission.command("format");
    return check.description && check.description->format->is_drafted &&
                   find_statement(submission.spec.source, submission.problem.folder).empty() &&
                   has(map_to(check.description->format->guesses, &Guess::text), "layout")
               ? tr("copy the problem's page, and run: {} --paste", command)
               : tr("settle the guesses: {}", command);
}

std::string way_to_compare(const CheckContext& check) {
    if (check.plan.rules.has_other_answers)
        return tr("several answers are right, so save a checker.py beside it");
    if (is_own_reference(check.plan.submission))
        return tr("this file is the reference; name another with --reference");
    return check.plan.submission.settings.reference
               ? tr("correct the reference, or name another with --reference")
               : tr("save a simple, slow solution as brute.cpp or brute.py beside it");
}

// All that is known before the search.
Record open_record(const CheckContext& check) {
    const Submission& submission = check.plan.submission;
    const TestResult& test = check.test;
    Record record{.site = check.site().title,
                  .limits = test.limits,
                  .has_sanitizers = check.code != nullptr,
                  .has_mild_tests = submission.problem.mild_tests,
                  .scores_each_test = check.site().runtime.scores_each_test,
                  .tests = test.main().cases.size() + test.open_cases.size(),
                  .cannot_tell = !test.lack_of_answers.empty(),
                  .unsearched = why_unsearched(check),
                  .way_to_describe = way_to_describe(check),
                  .way_to_compare = way_to_compare(check),
                  .way_to_add = check.description
                                    ? tr("add one as a test: {}", submission.command("add"))
                                    : tr("describe the input: {}", submission.command("format"))};
    record.limits.memory = record.limits.memory + check.spec().language->runtime_memory;
    for (const CaseResult& done : test.main().cases) record.answers += done.has_output();
    if (!check.description) return record;
    const Format& format = *check.description->format;
    record.scores_each_test = format.scores_each_test.value_or(record.scores_each_test);
    record.whole.has_guesses = !format.guesses.empty();
    for (const Subtask& subtask : format.subtasks)
        record.subtasks.push_back({subtask.points, subtask.needs, !subtask.format.guesses.empty()});
    return record;
}

// A finding that rests on the guesses has named them already.
void note_basis(const Description& description, CheckResult& result) {
    const std::vector<Guess>& guesses = description.format->guesses;
    if (!guesses.empty() &&
        std::ranges::all_of(result.findings, [](auto& each) { return each.doubt.empty(); }))
        result.notes.push_back(plural(guesses.size(), "{} guess in {}: {}", "{} guesses in {}: {}",
                                      description.name, list_guesses(guesses)));
    result.basis = {
        tr("a prediction from {} and this machine's speed, not from the contest's tests",
           description.name),
        result.reference.empty()
            ? tr("it covers only time, memory and crashes; to compare answers too, save a "
                 "brute.cpp or name a --reference")
            : tr("answers were compared with those of {}", shown(result.reference))};
    if (const std::size_t open = description.format->count_guesses())
        result.basis.push_back(plural(open, "{} guess is open", "{} guesses are open"));
}

bool can_search(const TestPlan& plan, const Request& request) {
    return !request.source_only && !plan.rules.interactor && !plan.tests.is_fill_in();
}

// The builds that a right solution needs, on two cores. All end before any case is timed.
void build_first(const TestPlan& plan, const Request& request, const Compiler& compiler) {
    const BuildSpec& spec = plan.submission.spec;
    if (request.source_only || !spec.language->gcc_like || request.jobs < 2) return;
    const bool is_guided = can_search(plan, request) && !request.is_blind && !request.duration;
    const auto build_ordinary = [&] {
        if (compiler.try_build(spec).program && is_guided) build_instrumented(compiler, spec);
    };
    const auto build_sanitized = [&] {
        if (compiler.build_sanitized(spec) && is_guided)
            compiler.build_variant(spec.with({"-O0", kPatternLocals}));
    };
    run_in_parallel({build_ordinary, build_sanitized}, request.jobs);
}

std::optional<Description> description_for(const TestPlan& plan, const Compiler& compiler,
                                           CheckResult& result) {
    auto [description, complaint] = saved_or_drafted(plan.submission, plan.tests.cases, compiler);
    if (const auto file = find_format(plan.submission); file && !complaint.empty())
        result.add({FindingKind::kDraft,
                    {*file},
                    complaint,
                    tr("correct the draft; until then no inputs are generated"),
                    true});
    return std::move(description);
}

CheckResult inspect(const fs::path& source, Request request, const Context& context,
                    const CheckListener& listener) {
    TestPlan plan = plan_test(source, request, context);
    request.source_only |= plan.submission.lacks_interactor();
    const std::size_t extra = std::erase_if(plan.tests.cases, std::mem_fn(&TestCase::extra));
    build_first(plan, request, context.compiler);
    CheckResult result{{}, test_solution(plan, request, context), request.source_only};
    show_failing_part(result.test, plan);
    if (result.has_verdict()) listener.judged(result.test);
    plan.submission.spec.standard = result.test.build.standard;
    result.site = result.test.site;
    result.tell = listener.found;
    if (result.test.has_judge_error()) {
        result.record = {.site = result.site->title, .cannot_tell = true};
        return result;
    }

    result.add_all(result.test.doubts);
    const std::optional<Description> description =
        result.test.build.program && can_search(plan, request)
            ? description_for(plan, context.compiler, result)
            : std::nullopt;
    std::optional<Preprocessed> code;
    if (plan.submission.spec.language->gcc_like)
        code.emplace(plan.submission.spec, context.compiler.preprocess(plan.submission.spec));
    const CheckContext check{request,
                             context,
                             plan,
                             result.test,
                             code ? &*code : nullptr,
                             description ? &*description : nullptr};
    result.record = open_record(check);
    if (const std::size_t tests = result.test.main().cases.size())
        result.checked.push_back(plural(tests, "{} test", "{} tests"));
    run_inspections(check, result);
    if (description) note_basis(*description, result);
    std::ranges::stable_sort(result.findings, {}, [](const Finding& f) {
        return std::pair(f.is_warning, f.place.line);
    });
    result.gaps = result.unchecked;
    if (extra)
        result.unchecked.push_back(plural(extra, "{} extra case beyond what the site asks",
                                          "{} extra cases beyond what the site asks"));
    const std::size_t first_blind_spot = result.unchecked.size();
    add_blind_spots(check, result.unchecked);
    if (request.source_only) result.gaps.push_back(result.unchecked[first_blind_spot]);
    return result;
}

bool blames_compiler(const Finding& finding) {
    return !finding.is_warning && has(std::array{FindingKind::kCompileError, FindingKind::kTooNew,
                                                 FindingKind::kPrintfFormat},
                                      finding.kind);
}

// Some sites have a second compiler, which may take what the first refuses.
void try_other_compiler(const fs::path& source, Request request, const Context& context,
                        CheckResult& result) {
    const std::string& other = result.site->toolchain.other_compiler;
    if (other.empty() || !context.config.language_of(source).gcc_like ||
        std::ranges::none_of(result.findings, blames_compiler))
        return;
    request.settings.site = Choice{other, "other_compiler"};
    // A build that we cannot judge leaves nothing to recommend, and is no reason to withhold this
    // site's verdict.
    if (!context.compiler.try_build(submission_for(source, request, context).spec).program) return;
    const CheckResult there = inspect(source, request, context, {[](const TestResult&) {}});
    if (there.would_fail() || there.test.has_judge_error()) return;
    result.add({FindingKind::kOtherCompiler,
                {result.test.source},
                tr("no error is found on {}", there.site->title),
                tr("send it with `judge submit --site {}`", other),
                true});
}

}  // namespace

CheckResult check_source(const fs::path& source, Request request, const Context& context,
                         const CheckListener& listener) {
    request.is_for_submitting = true;
    CheckResult result = inspect(source, request, context, listener);
    try_other_compiler(source, request, context, result);
    result.tell = {};
    result.conclusion = conclude(result.record, result.findings);
    return result;
}

PredictedScore total_of(const std::vector<CheckResult>& results) {
    std::map<std::string, PredictedScore> by_problem;
    for (const CheckResult& result : results) {
        const PredictedScore& score = result.conclusion.score;
        PredictedScore& best =
            by_problem[result.test.problem.empty() ? result.test.solution : result.test.problem];
        best = {std::max(best.min, score.min), std::max(best.max, score.max), score.total};
    }
    PredictedScore total;
    for (const auto& [problem, score] : by_problem) total.add(score);
    return total;
}

}  // namespace judge::inline commands
