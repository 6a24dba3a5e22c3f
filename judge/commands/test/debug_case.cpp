#include "commands/test/test.h"

#include "system/machine.h"

namespace judge::inline commands {

DebugSession prepare_debugging(const fs::path& source, const Request& request,
                               const Context& context) {
    const TestPlan plan = plan_test(source, request, context);
    const Submission& submission = plan.submission;
    if (!submission.spec.language->gcc_like || plan.rules.interactor ||
        submission.lacks_interactor())
        fail(
            "{}: only C and C++ on a problem that is not interactive can be debugged; try `judge "
            "run`",
            submission.name);
    DebugSession session{context.compiler.build(submission.spec)};
    if (!session.build.program) return session;
    const auto results = judge_cases(*session.build.program, plan.tests.cases, plan.rules,
                                     {request.jobs, true, context.progress});
    const CaseResult* failure = deciding_failure(results);
    if (!failure && request.cases.empty() && results.size() > 1)
        fail("{}: no case fails; choose one with --case, such as {}", submission.name,
             results[0].test.name);
    const CaseResult& chosen = failure ? *failure : results[0];
    const auto program = context.compiler.build_variant(
        submission.spec.with({"-O0", "-g", "-D_GLIBCXX_ASSERTIONS"}));
    if (!program)
        fail("{}: it does not compile for debugging; see `judge doctor`", submission.name);

    // gdb redirects through a shell, so the input gets a name of ours.
    const std::string input = plan.rules.input_file.value_or("input");
    if (!plan.rules.input_file) session.standard_input = input;
    session.program = program->binary;
    make_folder(session.directory = cache_folder() / "debug");
    copy_clean(chosen.test.input, session.directory / input, LineEnds::kUnify);
    session.case_name = chosen.test.name;
    session.judgement = chosen;
    session.stack = plan.rules.limits.stack;
    const auto gdb = find_program({"gdb"});
    if (!gdb) return session;
    const bool stops_by_itself = chosen.verdict == Verdict::kRE || chosen.verdict == Verdict::kTLE;
    session.command = {*gdb,           "-q",
                       "-ex",          "set confirm off",
                       "-ex",          plan.rules.input_file ? "set args" : "set args < input",
                       "-ex",          stops_by_itself ? "run" : "start",
                       program->binary};
    if (chosen.verdict == Verdict::kRE) append(session.command, {"-ex", "backtrace 8"});
    return session;
}

}  // namespace judge::inline commands
