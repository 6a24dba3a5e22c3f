#include "commands/compare/compare.h"

#include "base/parallel.h"
#include "commands/compare/candidate.h"
#include "commands/compare/winner.h"
#include "commands/plan/targets.h"
#include "statement/page.h"
#include "system/machine.h"

namespace judge::inline commands {
namespace {

Problem problem_of(const Strings& targets, const Request& request, const Context& context) {
    if (targets.empty()) {
        const auto folder =
            request.problem ? locate_problem(*request.problem) : enclosing_problem(".");
        if (!folder) fail("name a problem or some sources, as in `judge compare a.cpp b.cpp`");
        return open_problem(*folder, request, context);
    }
    const std::string& first = targets[0];
    if (names_a_source(first, context.config)) return problem_for(first, request, context);
    return open_problem(locate_problem(first), request, context);
}

Program outside_program(const std::string& command_line) {
    Strings command = split_command(command_line);
    const auto path = command.empty() ? std::nullopt : find_program({command[0]});
    if (!path)
        fail("--with {}: no such program; a path needs a slash, as in ./solver", command_line);
    // It runs in a scratch folder, where a relative path would mean nothing.
    for (std::string& word : command) {
        if (is_file(word)) word = full_path(word);
    }
    command[0] = *path;
    return {.source = *path, .command = command};
}

std::vector<Candidate> candidates_for(Problem problem, const TestSet& tests, const Strings& targets,
                                      const Strings& outside_programs, const Request& request,
                                      const Context& context) {
    std::vector<Candidate> candidates;
    const auto add = [&](const std::string& name, const fs::path& source) -> Candidate& {
        const Submission submission = submission_for(source, problem, request, context);
        const Solution* declared = problem.find_solution(submission.spec.source);
        return candidates.emplace_back(Candidate{
            .approach = {name},
            .spec = submission.spec,
            .rules = rules_for(submission, tests.cases, context),
            .expected_in = declared ? declared->expected_in : std::map<std::string, Verdict>{}});
    };
    const bool whole_problem = targets.empty() || !names_a_source(targets[0], context.config);
    if (whole_problem) problem.remove_helpers();
    for (const Solution& solution : problem.solutions) {
        if (whole_problem && solution.is_approach()) add(solution.name, solution.source);
    }
    for (std::size_t i = whole_problem; i < targets.size(); ++i) {
        require_source(targets[i]);
        add(shown(full_path(targets[i])), targets[i]);
    }
    parallel_for(candidates.size(), request.jobs, [&](auto& /*state*/, std::size_t i) {
        candidates[i].program = context.compiler.build(candidates[i].spec).program;
        candidates[i].approach.source_size = Bytes{fs::file_size(candidates[i].spec.source)};
        return true;
    });
    for (const std::string& command : outside_programs)
        add(command, {}).program = outside_program(command);
    if (candidates.empty())
        fail("{}: no solutions to compare; save one in this folder", shown(problem.folder));
    return candidates;
}

void add_approach(const Candidate& candidate, Comparison& comparison) {
    Approach& approach = comparison.approaches.emplace_back(candidate.approach);
    Timing& overall = approach.overall;
    for (std::size_t g = 0; const TestGroup& group : comparison.groups) {
        Timing& timing = approach.by_group[g++];
        summarise(timing);
        if (group.is_extra()) continue;
        const Verdict declared = value_in(candidate.expected_in, group.name, Verdict::kAC);
        if (!timing.accepted() && timing.verdict != declared) comparison.as_expected = false;
        if (!timing.accepted() && overall.accepted()) overall = timing;
        if (!overall.accepted()) continue;
        append(overall.cases, timing.cases);
        overall.memory = std::max(overall.memory, timing.memory);
    }
    summarise(overall);
}

void count_work(std::vector<Candidate>& candidates, const Context& context, std::size_t jobs,
                Comparison& comparison) {
    context.progress(tr("counting steps, calls and lines"));
    parallel_for(candidates.size(), jobs, [&](auto& /*state*/, std::size_t i) {
        count_steps(candidates[i], comparison.groups, context.compiler);
        return true;
    });
    for (const Candidate& candidate : candidates) add_approach(candidate, comparison);
    const TestCase& test = telling_case(comparison);
    comparison.profiled_case = test.name;
    parallel_for(candidates.size(), jobs, [&](auto& /*state*/, std::size_t i) {
        count_calls(candidates[i], test, context.compiler, comparison.approaches[i]);
        return true;
    });
}

}  // namespace

Comparison compare_approaches(const Strings& targets, const Strings& outside_programs,
                              const Request& request, const Context& context) {
    const Problem problem = problem_of(targets, request, context);
    const TestSet tests = tests_for(targets.empty() ? "" : targets[0], problem, request, context);
    Paths unanswered;
    for (const TestCase& test : tests.cases) {
        if (test.is_open && !request.settings.interactor && !problem.settings.interactor)
            unanswered.push_back(test.input);
    }
    if (!unanswered.empty()) throw Error(tests.lack_of_answers(unanswered));
    const fs::path first =
        !targets.empty() && names_a_source(targets[0], context.config) ? targets[0] : "";
    const Submission submission = submission_for(first, problem, request, context);
    // Samples alone say too little of the largest input to draft from.
    const auto [description, complaint] =
        find_statement(submission.spec.source, problem.folder).empty()
            ? saved_description(submission, tests.cases)
            : saved_or_drafted(submission, tests.cases, context.compiler);
    std::vector<Candidate> candidates =
        candidates_for(problem, tests, targets, outside_programs, request, context);
    Comparison comparison{.problem = problem.id,
                          .time_limit = candidates[0].rules.limits.cpu,
                          .groups = tests.groups(&TestCase::group),
                          .notes = tests.notes};
    if (const auto& warning = candidates[0].rules.checker_warning;
        warning && warning->accepts_too_much) {
        comparison.notes.push_back(warning->message);
    }
    if (!complaint.empty()) comparison.notes.push_back(complaint);

    context.progress(tr("checking answers"));
    for (Candidate& candidate : candidates) check_answers(candidate, comparison.groups);
    const ScratchDir drawn;
    std::optional<TestCase> largest;
    try {
        if (description)
            largest = measure_growth(candidates, description->generator, submission, context,
                                     drawn.path() / "largest");
    } catch (const Error& error) {
        if (description->is_confirmed()) throw;
        comparison.notes.emplace_back(error.what());  // a draft never stops a command
    }
    if (largest && request.cases.empty()) {
        comparison.groups.push_back({largest->name, {*largest}});
        comparison.notes.push_back(tr("The case {} is drawn from {}; its answers are not checked.",
                                      largest->name, description->name));
        for (Candidate& candidate : candidates) check_answers(candidate, comparison.groups);
    }
    comparison.rounds =
        run_rounds(candidates, comparison.groups, request.duration.value_or(10s), context.progress);
    count_work(candidates, context, request.jobs, comparison);
    return comparison;
}

}  // namespace judge::inline commands
