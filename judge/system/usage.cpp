#include "system/usage.h"

#include <sys/resource.h>

#include <csignal>

#include "base/message.h"
#include "base/text.h"

namespace judge::inline system {
namespace {

// glibc names them only since 2.32.
std::string name_of_signal(int signal) {
    const Strings names = split_words(
        "0 HUP INT QUIT ILL TRAP ABRT BUS FPE KILL USR1 SEGV USR2 PIPE ALRM TERM STKFLT CHLD CONT "
        "STOP TSTP TTIN TTOU URG XCPU XFSZ VTALRM PROF WINCH POLL PWR SYS");
    return signal < std::ssize(names) ? names[static_cast<std::size_t>(signal)]
                                      : std::to_string(signal);
}

std::string meaning_of(int signal) {
    switch (signal) {
        case SIGSEGV: return tr("segmentation fault: it used memory that is not its own");
        case SIGFPE: return tr("integer division by zero");
        case SIGABRT: return tr("aborted: a failed assert, an exception or a damaged heap");
        case SIGILL: return tr("illegal instruction, often from a missing return");
        case SIGBUS: return tr("bus error, an access to memory that is not its own");
        case SIGKILL: return tr("killed from outside");
        default: return tr("ended by a signal");
    }
}

rlim_t hard_limit(int resource) {
    rlimit limit{};
    getrlimit(resource, &limit);
    return limit.rlim_max;
}

}  // namespace

bool Usage::wrote_too_much() const { return signal == SIGXFSZ; }

Bytes largest_stack() { return {hard_limit(RLIMIT_STACK)}; }

std::optional<std::string> own_limit_met(const Usage& usage, const Limits& limits) {
    if (usage.stop != Stop::kNone || !usage.signal) return std::nullopt;
    if (const Bytes most{hard_limit(RLIMIT_FSIZE)}; usage.wrote_too_much() && most < limits.output)
        return tr("{} (ulimit -f)", most);
    // The kernel samples the time for its limit, so on a busy machine ours can be far below that.
    if (const Duration most = 1s * std::min<rlim_t>(hard_limit(RLIMIT_CPU), 1 << 20);
        (usage.signal == SIGKILL || usage.signal == SIGXCPU) && most <= limits.cpu)
        return tr("{} (ulimit -t)", most);
    if (const Bytes most{hard_limit(RLIMIT_AS)}; most < limits.memory)
        return tr("{} (ulimit -v)", most);
    return std::nullopt;
}

std::string describe_ending(const Usage& usage, const Limits& limits) {
    switch (usage.stop) {
        case Stop::kCpu: return tr("stopped at the CPU time limit of {}", limits.cpu);
        case Stop::kWall: return tr("stopped at the wall time limit of {}", limits.wall);
        case Stop::kMemory: return tr("stopped at the memory limit of {}", limits.memory);
        case Stop::kOutput: return tr("stopped at the output limit of {}", limits.output);
        case Stop::kAsked: return tr("stopped, as it would not end");
        case Stop::kNone: break;
    }
    if (!usage.signal) return tr("exit code {}", usage.exit_code);
    return tr("{} (SIG{})", meaning_of(usage.signal), name_of_signal(usage.signal));
}

}  // namespace judge::inline system
