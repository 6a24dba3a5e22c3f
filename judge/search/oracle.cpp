#include "search/oracle.h"

#include <shared_mutex>

#include "grade/diagnose.h"

namespace judge::inline search {
namespace {

constexpr Duration kTimeToStart = 500us;  // which the program's own CPU time leaves out

// A program that sleeps uses up a budget too.
Duration work_of(const Usage& usage) {
    return kTimeToStart + (usage.stop == Stop::kWall ? usage.wall : usage.cpu);
}

JudgingRules rules_for_reference(JudgingRules rules, Duration timeout) {
    rules.limits.cpu = timeout;
    rules.limits.wall = timeout * 3 + 1s;
    rules.limits.memory = std::max(rules.limits.memory, kToolLimits.memory);
    return rules;
}

std::string start_of(const fs::path& file) {
    return fs::exists(file) ? File::open(file).head(kLargestInput) : "";
}

class Trial {
public:
    Trial(const Harness& harness, const Effort& effort, const std::string& input, Worker& worker)
        : harness_(harness),
          effort_(effort),
          input_(input),
          worker_(worker),
          test_(as_test(input, worker)) {}

    InputResult run() && {
        if (harness_.validator && !is_legal(*harness_.validator)) {
            outcome_.kind = InputResult::kIllegal;
            return std::move(outcome_);
        }
        if (harness_.reference && effort_.reference > 0s)
            heed(run_reference(harness_.reference->program, harness_.rules, effort_.reference,
                               test_, worker_));
        const CaseResult result = run_solution();
        outcome_.usage = result.usage;
        outcome_.is_compared = (!test_.answer.empty() || harness_.rules.interactor) &&
                               result.has_output() && !result.is_open;
        if (result.verdict == Verdict::kTLE && harness_.excuses_timeouts) {
            outcome_.kind = InputResult::kExcusedTimeout;
        } else if (result.accepted() || !blame(result)) {
            sanitize(result);
        }
        if (outcome_.failure) outcome_.kind = InputResult::kFailed;
        return std::move(outcome_);
    }

private:
    bool is_legal(const Program& validator) {
        constexpr int kKattisValid = 42;
        const File input = copy_clean(test_.input, worker_.file("input"), LineEnds::kUnify).file;
        Job job = validator.job(kToolLimits);
        job.input = input.fd();
        const Execution run = worker_.runner().run(job);
        outcome_.work += work_of(run);
        if (run.succeeded() || run.exit_code == kKattisValid) return true;
        outcome_.complaint = run.stop == Stop::kCpu ? tr("the validator is too slow for it")
                                                    : shorten(run.errors, 600);
        // A validator in Python rejects by a failed assert as often as by an exit code.
        if (run.stop == Stop::kCpu || !validator.crashed(run) ||
            contains(run.errors, "AssertionError"))
            return false;
        fail("{}: the validator failed: {}; correct it\n{}", shown(validator.source),
             describe_ending(run, kToolLimits), outcome_.complaint);
    }

    // Whether the reference did well in this run.
    bool heed(const CaseResult& run) {
        outcome_.work += work_of(run.usage);
        if (!run.accepted() && !run.ran_out()) outcome_.complaint = run.message;
        return run.accepted();
    }

    // A near TLE is run again alone, since neighbours share caches and clock speed.
    CaseResult run_solution() {
        static std::shared_mutex cores;
        const auto run = [&](auto /*lock*/) {
            CaseResult result = judge_case(harness_.solution, test_, harness_.rules, worker_);
            outcome_.work += work_of(result.usage);
            return result;
        };
        CaseResult result = run(std::shared_lock(cores));
        if (result.verdict == Verdict::kTLE && result.close) result = run(std::unique_lock(cores));
        if (result.verdict == Verdict::kJE)
            fail("{}\nThe input:\n{}", trim(result.message), shorten(trim(input_), 600));
        return result;
    }

    // A brute force with small arrays answers wrongly on a large input, and need not crash.
    bool blame(const CaseResult& result) {
        Counterexample failure{result, input_, {}, start_of(worker_.output(harness_.rules))};
        if (!test_.answer.empty()) failure.expected = start_of(test_.answer);
        if (failure.expected && result.has_output() &&
            !heed(verify_reference(*harness_.reference, harness_.rules, effort_.reference, test_,
                                   worker_)))
            return outcome_.is_compared = false;
        outcome_.failure = std::move(failure);
        return true;
    }

    void sanitize(CaseResult result) {
        if (!harness_.sanitized || result.usage.cpu >= effort_.sanitize_below) return;
        result.verdict = Verdict::kAC;
        const CaseResult run = run_sanitized(*harness_.sanitized, result, harness_.rules, worker_);
        outcome_.work += work_of(run.usage);
        outcome_.is_sanitized = run.accepted() || run.fault;
        // A missing return that did no harm has a warning of its own.
        if (!run.fault || run.fault->kind == FindingKind::kMissingReturn) return;
        outcome_.failure = {.result = result,
                            .input = input_,
                            .needs_sanitizers = true,
                            .has_right_answer = outcome_.is_compared};
        outcome_.failure->result.verdict = Verdict::kRE;
        outcome_.failure->result.message = run.fault->message;
        outcome_.failure->result.fault = run.fault;
    }

    const Harness& harness_;
    const Effort& effort_;
    const std::string& input_;
    Worker& worker_;
    TestCase test_;
    InputResult outcome_;
};

}  // namespace

bool is_alike(const Counterexample& a, const Counterexample& b) {
    const auto signature = [](const Counterexample& failure) {
        const Finding fault = failure.result.fault.value_or(Finding());
        return std::tuple(failure.result.verdict, fault.kind, fault.place.line);
    };
    return signature(a) == signature(b);
}

InputResult try_input(const Harness& harness, const Effort& effort, const std::string& input,
                      Worker& worker) {
    return Trial(harness, effort, input, worker).run();
}

TestCase as_test(const std::string& input, const Worker& worker) {
    TestCase test{"generated", worker.file("generated")};
    File::create(test.input).write(input);
    return test;
}

CaseResult run_reference(const Program& reference, JudgingRules rules, Duration timeout,
                         TestCase& test, Worker& worker) {
    rules = rules_for_reference(std::move(rules), timeout);
    CaseResult run = judge_case(reference, test, rules, worker);
    if (!run.accepted()) {
        run.message =
            tr("{}: the reference failed with {}: {}; correct it\n{}", shown(reference.source),
               to_string(run.verdict), run.message, run.excerpts.errors);
        return run;
    }
    test.answer = worker.file("reference");
    fs::remove(test.answer);  // renaming over a file would make ext4 flush it
    fs::rename(worker.output(rules), test.answer);
    return run;
}

CaseResult verify_reference(const Reference& reference, const JudgingRules& rules, Duration timeout,
                            const TestCase& test, Worker& worker) {
    if (!reference.sanitized) return {};
    CaseResult run = judge_case(*reference.sanitized, test,
                                widened(rules_for_reference(rules, timeout)), worker);
    run.message = tr("{}: the reference has a fault itself: {}; correct it",
                     run.fault ? run.fault->place.text() : shown(reference.program.source),
                     run.fault ? run.fault->message : run.message);
    return run;
}

}  // namespace judge::inline search
