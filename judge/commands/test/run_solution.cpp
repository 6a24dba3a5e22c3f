#include "commands/test/test.h"

#include "system/attended.h"

namespace judge::inline commands {

RunResult run_solution(const fs::path& source, const Request& request, bool capture_output,
                       const Context& context, const std::function<void()>& started) {
    const Submission submission = submission_named(source, request, context);
    RunResult result{context.compiler.build(submission.spec), make_limits(submission.settings)};
    if (!result.build.program) {
        result.judgement = {Verdict::kCE, result.build.messages};
        return result;
    }
    result.limits.wall = kLongestDuration;

    const TimingLock quiet;
    Runner runner;
    const File captured = File::create(runner.scratch() / "output");
    Job job = result.build.program->job(result.limits);
    job.input = kStandardInput;
    job.output = capture_output ? captured.fd() : kStandardOutput;
    job.errors = kStandardError;
    job.directory = fs::current_path();
    job.foreground = true;
    started();
    const Execution run = runner.run(job);
    result.usage = run;
    result.judgement = classify(run, *result.build.program, {.limits = result.limits});
    result.output = captured.head(mib(16));
    return result;
}

}  // namespace judge::inline commands
