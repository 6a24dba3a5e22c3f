// Resolves the user's request to a problem, its site and its tests.
#pragma once

#include "packages/load_problem.h"
#include "search/oracle.h"

namespace judge::inline commands {

// The one that was asked for, else the one that the source is in, else an empty one.
Problem problem_for(const fs::path& source, const Request& request, const Context& context);

Problem open_problem(const fs::path& place, const Request& request, const Context& context);

Submission submission_for(const fs::path& source, const Request& request, const Context& context);

// For a command that takes a source or a problem, or nothing within a problem's folder.
Submission submission_named(const std::string& target, Request request, const Context& context);

// `source` matters only where there is no problem: the tests are then looked for beside it.
TestSet tests_for(const fs::path& source, const Problem& problem, const Request& request,
                  const Context& context);

// The same, but programs that read nothing need no tests.
TestSet tests_to_run(const fs::path& source, const Problem& problem, const Request& request,
                     const Context& context);

TestSet tests_if_any(const Submission& submission, const Request& request, const Context& context);

TestPlan plan_test(const Submission& submission, TestSet tests, const Request& request,
                   const Context& context);
TestPlan plan_test(const Submission& submission, const Request& request, const Context& context);
TestPlan plan_test(const fs::path& source, const Request& request, const Context& context);

// The programs that help to judge a solution on generated inputs.

// Each is none if the settings do not name it. One that does not compile is an Error.
std::optional<Program> build_validator(const Submission& submission, const Compiler& compiler);
std::optional<OwnGenerator> build_generator(const Submission& submission, const Compiler& compiler);

// None too if the submission is the reference itself, or if an interactor gives the verdicts.
std::optional<Reference> build_reference(const Submission& submission, const Context& context);

bool is_own_reference(const Submission& submission);

}  // namespace judge::inline commands
