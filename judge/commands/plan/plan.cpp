#include "commands/plan/plan.h"

#include "commands/plan/targets.h"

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

std::optional<Program> build_validator(const Submission& submission, const Compiler& compiler) {
    const Settings& settings = submission.settings;
    if (!settings.validator) return std::nullopt;
    return compiler.build_tool(*settings.validator, tr("validator"), settings.flags);
}

std::optional<OwnGenerator> build_generator(const Submission& submission,
                                            const Compiler& compiler) {
    const Settings& settings = submission.settings;
    if (!settings.generator) return std::nullopt;
    return OwnGenerator{compiler.build_tool(*settings.generator, tr("generator"), settings.flags)};
}

std::optional<Reference> build_reference(const Submission& submission, const Context& context) {
    const Settings& settings = submission.settings;
    if (!settings.reference || settings.interactor || is_own_reference(submission))
        return std::nullopt;
    const Program program =
        context.compiler.build_tool(*settings.reference, tr("reference"), settings.flags);
    return Reference{
        program, context.compiler.build_sanitized({program.source, &context.config.generic_site(),
                                                   program.language, settings.flags})};
}

bool is_own_reference(const Submission& submission) {
    std::error_code missing;
    return submission.settings.reference &&
           fs::equivalent(*submission.settings.reference, submission.spec.source, missing);
}

}  // namespace judge::inline commands
