#include "grade/judge_case.h"

#include <csignal>

#include "system/machine.h"

namespace judge::inline grade {
namespace {

Judgement classify_time(const Execution& usage, const Limits& limits) {
    if (usage.stop == Stop::kCpu) return {Verdict::kTLE, describe_ending(usage, limits)};
    if (usage.cpu > limits.cpu) {
        return {Verdict::kTLE, tr("needed {} of CPU time; the limit is {}", usage.cpu, limits.cpu)};
    }
    if (usage.stop != Stop::kWall) return {};
    return {Verdict::kTLE,
            describe_ending(usage, limits) + '\n' +
                tr("It used {} of CPU time, so it sleeps or waits for input.", usage.cpu)};
}

Judgement classify_memory(const Execution& usage, const Program& program,
                          const JudgingRules& rules) {
    const Bytes limit = rules.limits.memory;
    if (usage.stop == Stop::kMemory) return {Verdict::kMLE, describe_ending(usage, rules.limits)};
    if (usage.memory > limit + program.language.runtime_memory) {
        return {Verdict::kMLE, tr("used {} of memory; the limit is {}", usage.memory, limit)};
    }
    const std::string& symptom = program.language.out_of_memory;
    if (!usage.succeeded() && !symptom.empty() && contains(usage.errors, symptom)) {
        return {Verdict::kMLE, tr("asked for more memory than it can have ({})", symptom)};
    }
    const bool never_loaded = usage.signal == SIGSEGV && program.static_memory > total_memory();
    if (program.static_memory > limit && (rules.counts_untouched_memory || never_loaded)) {
        return {Verdict::kMLE,
                tr("its global variables take {}; the limit is {}", program.static_memory, limit)};
    }
    return {};
}

}  // namespace

Judgement classify(const Execution& usage, const Program& program, const JudgingRules& rules) {
    if (Judgement time = classify_time(usage, rules.limits); !time.accepted()) return time;
    if (Judgement memory = classify_memory(usage, program, rules); !memory.accepted())
        return memory;
    if (usage.output > rules.limits.output || usage.wrote_too_much()) {
        return {Verdict::kOLE, tr("wrote more than the output limit of {}", rules.limits.output)};
    }
    if (!usage.succeeded()) return {Verdict::kRE, describe_ending(usage, rules.limits)};
    return {};
}

bool is_close(Duration used, Duration limit) {
    return used >= limit * 4 / 5 && used < with_overtime(limit);
}

bool is_close(Bytes used, Bytes limit) { return used >= limit * 9 / 10 && used <= limit * 11 / 10; }

}  // namespace judge::inline grade
