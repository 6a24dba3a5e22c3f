#include "commands/plan/plan.h"

#include "commands/plan/targets.h"
#include "packages/load_problem.h"
#include "problem/problem.h"
#include "problem/tests/editor_tests.h"

namespace judge::inline commands {
namespace {

// A checker beside it is left alone, since the folder may hold the sources of many problems.
Problem loose_problem(const fs::path& source, const Request& request, const Config& config) {
    const Settings tools = find_tools(source.parent_path(), config, source);
    EditorProblem saved = read_editor_problem(source);
    if (request.settings.checker) saved.settings.checker_protocol.reset();
    return {.file = source,
            .url = saved.url,
            .interactive = saved.interactive,
            .settings = saved.settings.over(
                {.interactor = saved.interactive ? tools.interactor : std::nullopt,
                 .generator = tools.generator,
                 .validator = tools.validator,
                 .reference = tools.reference})};
}

}  // namespace

Problem open_problem(const fs::path& place, const Request& request, const Context& context) {
    Problem problem = load_problem(place, context.config);
    if (request.settings.checker || request.settings.checker_args) {
        problem.settings.checker_args.reset();
        for (TestCase& test : problem.listed_cases) test.checker_args.reset();
    }
    if (!problem.refusal.empty() && (request.tests || request.settings.checker)) {
        problem.notes.push_back(std::exchange(problem.refusal, ""));
    } else if (!problem.refusal.empty()) {
        problem.refusal =
            tr("{}; to judge without it, give --checker or --tests, and the limits by flags",
               problem.refusal);
    }
    prepare_package(problem, request, context);
    return problem;
}

Problem problem_for(const fs::path& source, const Request& request, const Context& context) {
    require_source(source);
    const auto folder =
        request.problem ? locate_problem(*request.problem) : enclosing_problem(source);
    Problem problem = folder ? open_problem(*folder, request, context)
                             : loose_problem(full_path(source), request, context.config);
    problem.url = request.url.value_or(problem.url);
    return problem;
}

Submission submission_for(const fs::path& source, const Request& request, const Context& context) {
    return submission_for(source, problem_for(source, request, context), request, context);
}

Submission submission_named(const std::string& target, Request request, const Context& context) {
    request.source_only = true;  // nothing will be timed
    if (!target.empty() && names_a_source(target, context.config))
        return submission_for(target, request, context);
    const std::string id = target.empty() ? request.problem.value_or("") : target;
    const auto folder = id.empty() ? enclosing_problem(".") : locate_problem(id);
    if (!folder && !request.settings.format)
        fail("name a source FILE, such as a.cpp, or go into a problem's folder");
    return submission_for({}, folder ? load_problem(*folder, context.config) : Problem{}, request,
                          context);
}

}  // namespace judge::inline commands
