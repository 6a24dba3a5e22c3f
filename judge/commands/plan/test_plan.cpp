// The tests and the rules for a submission.
#include "base/pattern.h"
#include "commands/plan/plan.h"
#include "compile/pack.h"
#include "compile/source/preprocessed.h"

namespace judge::inline commands {
namespace {

TestSet find_named_tests(const fs::path& place, const Problem& problem) {
    TestSet tests = find_tests_in(place);
    const std::optional<fs::path> file = find_problem_file(tests.origin);
    if (file && file != problem.file)
        tests.notes.push_back(
            tr("--tests takes only the tests; --problem would heed {}", shown(*file)));
    return tests;
}

TestSet find_tests_for(const fs::path& source, const Problem& problem, const Request& request,
                       const Config& config) {
    if (request.tests) return find_named_tests(*request.tests, problem);
    if (!problem.refusal.empty()) throw NoTests(problem.refusal);
    if (!problem.lack_of_tests.empty())
        throw NoTests(shown(problem.folder) + ": " + problem.lack_of_tests);
    if (problem.folder.empty()) return find_tests_beside(full_path(source), config);
    TestSet tests{problem.tests.value_or(problem.folder), problem.listed_cases};
    // A command that judges nothing has had no tests generated.
    std::erase_if(tests.cases, [&](const TestCase& test) {
        return problem.generator_calls.contains(test.name);
    });
    if (tests.cases.empty())
        tests =
            problem.tests ? find_tests_in(*problem.tests) : find_tests_of_problem(problem.folder);
    add_saved_tests(problem.home_of_added_tests(), tests);
    if (problem.tests && problem.listed_cases.empty())
        note_tests_elsewhere(list_folder(problem.folder), tests);
    return tests;
}

// Templates often have a function for reading that nothing calls.
bool may_read_input(const BuildSpec& spec, const Compiler& compiler) {
    const Language& language = *spec.language;
    if (language.reads_input.empty()) return true;
    std::string text;
    if (language.gcc_like) {
        const Preprocessed code(spec, compiler.preprocess(spec));
        for (std::size_t i = 0; i < code.tokens().size(); ++i) {
            if (code.outline().is_reachable(i)) (text += code.text_at(i)) += ' ';
        }
    } else {
        text = without_comments(put_together(spec).text, language);
    }
    return first_match(text, language.reads_input).has_value();
}

}  // namespace

TestSet tests_for(const fs::path& source, const Problem& problem, const Request& request,
                  const Context& context) {
    TestSet tests = find_tests_for(source, problem, request, context.config);
    if (!request.tests) append(tests.notes, problem.test_notes);
    append(tests.notes, problem.notes);
    for (TestCase& test : tests.cases) test.is_open = test.answer.empty();
    tests.mark_extra(problem.extra_groups);
    tests.select(request.cases);
    move_to_front(tests.cases,
                  [&](const TestCase& test) { return test.name == request.first_case; });
    return tests;
}

TestSet tests_to_run(const fs::path& source, const Problem& problem, const Request& request,
                     const Context& context) try {
    return tests_for(source, problem, request, context);
} catch (const NoTests& lack) {
    const auto may_read = [&](const fs::path& file) {
        return may_read_input(submission_for(file, problem, request, context).spec,
                              context.compiler);
    };
    if (request.tests || !problem.refusal.empty() || !problem.lack_of_tests.empty() ||
        std::ranges::any_of(
            source.empty() ? map_to(problem.solutions, &Solution::source) : Paths{source},
            may_read))
        throw;
    const auto folder = std::make_shared<ScratchDir>();
    const TestCase test{
        .name = "no-input", .input = File::create(*folder / "empty").path(), .is_open = true};
    return {.cases = {test}, .unpacked = folder, .lack_of_tests = lack.what()};
}

TestSet tests_if_any(const Submission& submission, const Request& request,
                     const Context& context) try {
    const bool has_no_place =
        submission.spec.source.empty() && submission.problem.folder.empty() && !request.tests;
    return has_no_place ? TestSet()
                        : tests_for(submission.spec.source, submission.problem, request, context);
} catch (const NoTests&) {
    return {};
}

TestPlan plan_test(const fs::path& source, const Request& request, const Context& context) {
    return plan_test(submission_for(source, request, context), request, context);
}

TestPlan plan_test(const Submission& submission, const Request& request, const Context& context) {
    if (!request.source_only && !submission.lacks_interactor())
        return plan_test(submission,
                         tests_to_run(submission.spec.source, submission.problem, request, context),
                         request, context);
    return {.submission = submission, .rules = rules_without_checker(submission.settings)};
}

TestPlan plan_test(const Submission& submission, TestSet tests, const Request& request,
                   const Context& context) {
    // Only the answer is handed in, so the site sets no limits.
    const Settings for_fill_in{.time_limit = 60s, .memory_limit = gib(2)};
    TestPlan plan{submission, std::move(tests)};
    if (plan.tests.is_fill_in())
        plan.submission.settings =
            Settings{request.settings.time_limit, request.settings.memory_limit}
                .over(for_fill_in)
                .over(submission.settings);
    plan.rules = rules_for(plan.submission, plan.tests.cases, context);
    plan.rules.keeps_all = request.is_verbose;
    return plan;
}

}  // namespace judge::inline commands
