#include "system/runner.h"

#include <fcntl.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include <array>
#include <csignal>
#include <cstring>

#include "system/attended.h"
#include "system/interrupt.h"
#include "system/machine.h"
#include "system/protocol.h"
#include "system/tree.h"

namespace judge::inline system {
namespace {

using namespace protocol;

Fd open_cache() { return Fd(open(cache_folder().c_str(), O_RDONLY | O_CLOEXEC)); }

bool is_anything_timed() {
    struct flock obstacle{.l_type = F_WRLCK};
    return fcntl(open_cache().get(), F_OFD_GETLK, &obstacle) == 0 && obstacle.l_type != F_UNLCK;
}

// The supervisor gets its own process group and blocks all signals: whatever ends the judge must
// leave it alive to clean up. Dispositions are reset here, once, for all that it starts.
pid_t spawn_supervisor(const Fd& socket, const fs::path& scratch) {
    static const fs::path program = install_prefix() / "libexec/judge-supervisor";
    sigset_t all;
    sigfillset(&all);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigmask(&attributes, &all);
    posix_spawnattr_setsigdefault(&attributes, &all);
    posix_spawnattr_setflags(
        &attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);
    pid_t pid = -1;
    const int error = spawn_with({program, scratch}, {-1, -1, -1, socket.get()}, pid, &attributes);
    posix_spawnattr_destroy(&attributes);
    if (error) fail("{}: {}; build or install the judge again", program, errno_text(error));
    return pid;
}

void send_with_streams(const Fd& socket, std::string& packet, std::span<const int> streams) {
    alignas(cmsghdr) std::array<char, CMSG_SPACE(kMostStreams * sizeof(int))> control{};
    iovec data{packet.data(), packet.size()};
    msghdr message{.msg_iov = &data,
                   .msg_iovlen = 1,
                   .msg_control = control.data(),
                   .msg_controllen = CMSG_SPACE(streams.size_bytes())};
    cmsghdr* attached = CMSG_FIRSTHDR(&message);
    attached->cmsg_len = CMSG_LEN(streams.size_bytes());
    attached->cmsg_level = SOL_SOCKET;
    attached->cmsg_type = SCM_RIGHTS;
    std::memcpy(CMSG_DATA(attached), streams.data(), streams.size_bytes());
    if (sendmsg(socket.get(), &message, MSG_NOSIGNAL) < 0) {
        fail("cannot reach the supervisor: {}; run the command again", errno_text());
    }
}

}  // namespace

// This kind of lock can be asked about without being taken, so nobody ever waits for it.
TimingLock::TimingLock() : lock_(open_cache()) {
    const struct flock shared{.l_type = F_RDLCK};
    fcntl(lock_.get(), F_OFD_SETLK, &shared);
}

Runner::Runner() : directory_(scratch_ / "run"), null_(open("/dev/null", O_RDWR | O_CLOEXEC)) {
    make_folder(directory_);
    std::array<int, 2> ends{};
    if (socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends.data()) != 0) {
        fail("cannot start a supervisor: {}; try a lower --jobs", errno_text());
    }
    socket_ = Fd(ends[0]);
    supervisor_ = spawn_supervisor(Fd(ends[1]), scratch_.path());
}

Runner::~Runner() {
    socket_.close();
    waitpid(supervisor_, nullptr, 0);
}

void Runner::empty_directory() const {
    std::error_code error;
    if (fs::directory_iterator(directory_, error) == fs::directory_iterator() && !error) return;
    fs::remove_all(directory_);
    make_folder(directory_);
}

Execution Runner::run(const Job& job) {
    start(job);
    for (const auto began = Clock::now();
         job.pauses_for_timing && !wait_readable(ended_fd(), 10ms);) {
        ProcessTree(supervisor_).signal_all(is_anything_timed() ? SIGSTOP : SIGCONT);
        if (since(began) > job.limits.wall) stop();
    }
    return wait();
}

void Runner::start(const Job& job) {
    running_ = job.command.at(0);
    const Request request{.limits = job.limits,
                          .argument_count = job.command.size(),
                          .process_group = job.foreground ? getpgrp() : 0,
                          .fixed_addresses = job.fixed_addresses};
    std::string packet(reinterpret_cast<const char*>(&request), sizeof request);
    const auto add = [&](const std::string& text) {
        packet.append(text, 0, text.find('\0')) += '\0';
    };
    add(job.directory.empty() ? directory_ : job.directory);
    std::ranges::for_each(job.command, add);
    std::ranges::for_each(job.environment, add);
    if (packet.size() > kLargestRequest) {
        fail("{}: the command is over {}; shorten it", running_, Bytes{kLargestRequest});
    }
    const auto or_null = [&](int fd) { return fd < 0 ? null_.get() : fd; };
    const std::array streams{or_null(job.input), or_null(job.output), job.errors};
    send_with_streams(socket_, packet, std::span(streams).first(job.errors < 0 ? 2 : 3));
}

bool Runner::is_busy() const { return ProcessTree(supervisor_).is_busy; }

void Runner::stop() { send(socket_.get(), "!", 1, MSG_NOSIGNAL); }

Execution Runner::wait() {
    wait_readable(socket_.get());
    std::array<char, kLargestReply> packet;
    const ssize_t size = recv(socket_.get(), packet.data(), packet.size(), 0);
    if (std::cmp_less(size, sizeof(Reply))) {
        fail("the supervisor was killed while it ran {}; run the command again", shown(running_));
    }
    Reply reply;
    std::memcpy(&reply, packet.data(), sizeof reply);
    if (reply.start_error) {
        fail("{}: cannot start it: {}; check that it is installed and may be executed",
             shown(running_), errno_text(reply.start_error));
    }
    return {reply.usage, {packet.data() + sizeof reply, packet.data() + size}};
}

Capture capture(Job job, std::string_view input) {
    Runner runner;
    File::create(runner.scratch() / "input").write(input);
    const File from = File::open(runner.scratch() / "input");
    const File to = File::create(runner.scratch() / "output");
    job.input = from.fd();
    job.output = to.fd();
    return {runner.run(job), to.head(job.limits.output)};
}

std::string run_helper(const std::string& name, const Paths& files, const Limits& limits) {
    Job job{{install_prefix() / "libexec/judge-helper", name}, limits};
    job.command.insert(job.command.end(), files.begin(), files.end());
    job.directory = fs::current_path();
    Capture run = capture(job);
    if (run.succeeded()) return std::move(run.printed);
    throw Error(run.errors.empty() ? shown(files[0]) + ": " + describe_ending(run, limits)
                                   : run.errors);
}

}  // namespace judge::inline system
