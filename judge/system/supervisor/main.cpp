// The supervisor: starts programs for the judge, holds them to their limits and measures them.
//
// It is a process of its own, and a tiny one, for two reasons. A program's peak memory starts at
// that of the process that started it. And someone must clean up when the judge is killed.
#include <fcntl.h>
#include <poll.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>

#include <unistd.h>
#include <algorithm>
#include <array>
#include <csignal>
#include <cstring>
#include <filesystem>

#include "system/fd.h"
#include "system/protocol.h"
#include "system/tree.h"

namespace judge::inline system {
namespace {

using namespace protocol;

constexpr int kPollMs = 4;

struct Launch {
    Request request;
    const char* directory = nullptr;
    std::vector<char*> arguments;    // ends with a null
    std::vector<char*> environment;  // likewise
    Fd input;
    Fd output;
    Fd errors;
};

void set_limit(int resource, rlim_t value) {
    rlimit limit{};
    getrlimit(resource, &limit);
    limit.rlim_cur = std::min(value, limit.rlim_max);
    setrlimit(resource, &limit);
}

// Runs between vfork and exec, so it makes system calls only. Returns the error if exec fails.
int become_program(const Launch& launch) {
    const Limits& limits = launch.request.limits;
    setpgid(0, launch.request.process_group);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    if (launch.request.fixed_addresses) personality(ADDR_NO_RANDOMIZE);
    set_limit(RLIMIT_STACK, limits.stack.count);
    set_limit(RLIMIT_FSIZE, limits.output.count + 1);  // one byte more proves the excess
    set_limit(RLIMIT_CPU, static_cast<rlim_t>(limits.cpu / 1s + 2));  // only a backstop
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, nullptr);
    if (dup2(launch.input.get(), STDIN_FILENO) >= 0 &&
        dup2(launch.output.get(), STDOUT_FILENO) >= 0 &&
        dup2(launch.errors.get(), STDERR_FILENO) >= 0 && chdir(launch.directory) == 0) {
        execvpe(launch.arguments[0], launch.arguments.data(), launch.environment.data());
    }
    return errno;
}

// posix_spawn cannot set limits, and fork would copy page tables for nothing.
// NOLINTBEGIN(bugprone-unsafe-functions)
pid_t spawn(const Launch& launch, volatile int& error) {
    const pid_t pid = vfork();
    if (pid == 0) {
        error = become_program(launch);
        _exit(127);
    }
    if (pid < 0) error = errno;
    return pid;
}
// NOLINTEND(bugprone-unsafe-functions)

void add_usage(Usage& usage, const rusage& resources) {
    for (const timeval& time : {resources.ru_utime, resources.ru_stime}) {
        usage.cpu += std::chrono::seconds(time.tv_sec) + Duration(time.tv_usec);
    }
    usage.memory = std::max(usage.memory, kib(static_cast<std::uint64_t>(resources.ru_maxrss)));
}

// One program and everything that it starts. The supervisor is a subreaper and runs one program
// at a time, so every child that it has belongs to that program.
class Child {
public:
    explicit Child(const Launch& launch) {
        pid_ = spawn(launch, start_error_);
        ended_ = Fd(static_cast<int>(syscall(SYS_pidfd_open, pid_, 0)));
    }

    int start_error() const { return start_error_; }

    // Becomes readable when the program has ended; -1 on kernels before 5.3.
    int ended_fd() const { return ended_.get(); }

    bool has_ended() const {
        siginfo_t info{};  // WNOWAIT keeps the id of its process group ours until finish()
        return waitid(P_PID, static_cast<id_t>(pid_), &info, WEXITED | WNOHANG | WNOWAIT) != 0 ||
               info.si_pid != 0;
    }

    // Looks at the whole tree, and tells the limit that it is over, if any.
    Stop broken_limit(const Limits& limits, Duration elapsed) {
        const ProcessTree tree(getpid());
        if (!tree.is_busy) asleep_ += elapsed - seen_.wall;
        seen_.wall = elapsed;
        seen_.cpu = std::max(seen_.cpu, tree.cpu_time);
        // One process keeps its own peak, which finish() learns. That of several is looked for in
        // steps of an eighth, since looking is costly.
        Bytes memory = tree.resident_memory;
        if (tree.size() > 1 && memory > std::min(limits.memory, examined_ + examined_ / 8)) {
            examined_ = memory;
            memory = tree.proportional_memory();
            seen_.memory = std::max(seen_.memory, memory);
        }
        if (seen_.cpu > limits.cpu) return Stop::kCpu;
        if (memory > limits.memory) return Stop::kMemory;
        // Waiting for a busy core is not the program's fault.
        return std::min(elapsed, asleep_ + seen_.cpu) > limits.wall ? Stop::kWall : Stop::kNone;
    }

    // Kills whatever is left of the tree, and tells what all of it used.
    Usage finish() {
        Usage usage{.memory = seen_.memory};
        if (pid_ < 0) return usage;
        kill(-pid_, SIGKILL);
        kill(pid_, SIGKILL);
        int status = 0;
        rusage resources{};
        wait4(pid_, &status, 0, &resources);
        add_usage(usage, resources);
        if (WIFEXITED(status)) usage.exit_code = WEXITSTATUS(status);
        if (WIFSIGNALED(status)) usage.signal = WTERMSIG(status);

        for (pid_t orphan = 0; (orphan = wait4(-1, nullptr, WNOHANG, &resources)) >= 0;) {
            if (orphan > 0) {
                add_usage(usage, resources);
            } else {
                // These left the process group. An unreaped child's id cannot be reused.
                for (const pid_t child : search_children(getpid())) kill(child, SIGKILL);
                usleep(200);
            }
        }
        usage.cpu = std::max(usage.cpu, seen_.cpu);
        return usage;
    }

private:
    pid_t pid_ = -1;
    int start_error_ = 0;
    Fd ended_;
    Usage seen_;      // the most that any look found
    Bytes examined_;  // the resident memory at the last costly look
    Duration asleep_{};
};

// Drains standard error so that the program never blocks, and keeps its start and its end.
bool drain(const Fd& pipe, std::string& log) {
    constexpr std::string_view kGap = "\n...\n";
    std::array<char, 16 << 10> buffer{};
    const ssize_t count = read(pipe.get(), buffer.data(), buffer.size());
    if (count <= 0) return false;
    log.append(buffer.data(), static_cast<std::size_t>(count));
    if (log.size() > kErrorsHead + kErrorsTail)
        log.replace(kErrorsHead - kGap.size(), log.size() - kErrorsHead - kErrorsTail + kGap.size(),
                    kGap);
    return true;
}

// All zeros if it is closed.
struct stat status_of(const Fd& file) {
    struct stat status{};
    fstat(file.get(), &status);
    return status;
}

Bytes size_of(const Fd& file) { return {static_cast<std::uint64_t>(status_of(file).st_size)}; }

Reply supervise(Launch& launch, std::string& log) {
    // We hold the writing end open too, so that the program's exit wakes us once and not twice.
    Fd errors;
    if (!launch.errors) {
        std::array<int, 2> ends{};
        if (pipe2(ends.data(), O_CLOEXEC) != 0) return {.start_error = errno};
        errors = Fd(ends[0]);
        launch.errors = Fd(ends[1]);
    }

    const auto start = Clock::now();
    Child child(launch);
    // The reader of a pipe must see its end as soon as the program closes it.
    if (S_ISFIFO(status_of(launch.output).st_mode)) launch.output.close();
    Stop stop = Stop::kNone;
    for (Duration next_look = 2ms; stop == Stop::kNone && !child.start_error();) {
        std::array<pollfd, 3> events{
            {{kSocket, POLLIN}, {errors.get(), POLLIN}, {child.ended_fd(), POLLIN}}};
        poll(events.data(), events.size(), kPollMs);
        if (child.has_ended()) break;
        if (events[1].revents) drain(errors, log);
        if (events[0].revents) {
            stop = Stop::kAsked;
        } else if (const Duration elapsed = since(start); elapsed >= next_look) {
            const Limits& limits = launch.request.limits;
            stop = size_of(launch.output) > limits.output ? Stop::kOutput
                                                          : child.broken_limit(limits, elapsed);
            // Looking must not take a core from many threads, nor slow a long run down.
            const Duration pause = std::max((since(start) - elapsed) * 8, elapsed / 32);
            next_look = since(start) + std::clamp<Duration>(pause, 2ms, 50ms);
        }
    }
    const Duration wall = since(start);

    Reply reply{child.finish(), child.start_error()};
    reply.usage.wall = wall;
    reply.usage.stop = stop;
    reply.usage.output = size_of(launch.output);
    launch.errors.close();
    for (bool more = static_cast<bool>(errors); more;) more = drain(errors, log);
    return reply;
}

void inherit_environment(std::vector<char*>& environment) {
    const std::vector<char*> additions = environment;
    for (char** variable = environ; *variable; ++variable) {
        const auto same_name = [&](const char* added) {
            return std::strncmp(added, *variable, std::strcspn(added, "=") + 1) == 0;
        };
        if (std::ranges::none_of(additions, same_name)) environment.push_back(*variable);
    }
}

// The launch points into a buffer that the next call overwrites. None means the judge has gone.
std::optional<Launch> receive() {
    static std::array<char, kLargestRequest> packet;
    alignas(cmsghdr) std::array<char, CMSG_SPACE(kMostStreams * sizeof(int))> control{};
    iovec data{packet.data(), packet.size()};
    msghdr message{.msg_iov = &data, .msg_iovlen = 1, .msg_control = control.data()};
    ssize_t size = 1;
    while (size == 1) {  // a request to stop that came after the end
        message.msg_controllen = control.size();
        size = recvmsg(kSocket, &message, MSG_CMSG_CLOEXEC);
    }
    const cmsghdr* attached = CMSG_FIRSTHDR(&message);
    if (size <= 0 || !attached) return std::nullopt;

    std::array<int, kMostStreams> streams{-1, -1, -1};
    std::memcpy(streams.data(), CMSG_DATA(attached), attached->cmsg_len - CMSG_LEN(0));
    Launch launch{.input = Fd(streams[0]), .output = Fd(streams[1]), .errors = Fd(streams[2])};
    std::memcpy(&launch.request, packet.data(), sizeof(Request));
    char* text = &packet[sizeof(Request)];  // NOLINT(misc-const-correctness): exec takes no const
    launch.directory = text;
    while ((text += std::strlen(text) + 1) < packet.data() + size) {
        const bool is_argument = launch.arguments.size() < launch.request.argument_count;
        (is_argument ? launch.arguments : launch.environment).push_back(text);
    }
    inherit_environment(launch.environment);
    launch.arguments.push_back(nullptr);
    launch.environment.push_back(nullptr);
    return launch;
}

void serve() {
    while (std::optional<Launch> launch = receive()) {
        std::string log;
        const Reply reply = supervise(*launch, log);
        launch.reset();  // whoever reads the program's output now sees its end
        const std::string packet =
            std::string(reinterpret_cast<const char*>(&reply), sizeof reply) + log;
        if (send(kSocket, packet.data(), packet.size(), MSG_NOSIGNAL) < 0) return;
    }
}

}  // namespace
}  // namespace judge::inline system

int main(int argc, char** argv) {
    if (argc != 2 || fcntl(judge::protocol::kSocket, F_SETFD, FD_CLOEXEC) != 0) return 2;
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    const rlimit no_core_dumps{};
    setrlimit(RLIMIT_CORE, &no_core_dumps);
    judge::serve();
    std::error_code ignored;
    std::filesystem::remove_all(argv[1], ignored);
}
