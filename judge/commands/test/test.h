// `judge test`: verdicts for some sources, or for all that problems declare.
#pragma once

#include "commands/plan/targets.h"
#include "grade/test_solution.h"

namespace judge::inline commands {

// A verdict is told at once, since its diagnosis takes as long as a compilation.
struct TestListener {
    std::function<void(const TestResult&)> judged;
    std::function<void(const Finding&)> diagnosed;
};

// The solutions of a problem are held to what it declares.
std::vector<TestResult> test_targets(const TestTargets& targets, const Request& request,
                                     const Context& context, const TestListener& listener);

// Where a test holds many cases and the description can split it, narrows the input that is shown
// for a wrong answer to the one case that is wrong.
void show_failing_part(TestResult& result, const TestPlan& plan);

// run_solution.cpp: `judge run`: a solution on the judge's own standard streams.
struct RunResult {
    Build build;
    Limits limits;
    Judgement judgement;
    Usage usage;
    std::string output;  // only if it was captured
};

// There is no wall limit, since a person may be typing. `started` is called when the build is done.
RunResult run_solution(const fs::path& source, const Request& request, bool capture_output,
                       const Context& context, const std::function<void()>& started);

// debug_case.cpp: `judge debug`: a debugger on one case.
struct DebugSession {
    Build build;
    std::string case_name;
    Judgement judgement;
    fs::path program;  // empty if it does not compile
    Strings command;   // empty too if there is no gdb
    fs::path directory;
    std::optional<std::string> standard_input;  // a file there, unless the program opens its own
    Bytes stack;
};

// For the case that the request names, or else the first that fails.
DebugSession prepare_debugging(const fs::path& source, const Request& request,
                               const Context& context);

}  // namespace judge::inline commands
