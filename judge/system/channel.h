// Ways to talk to a program while it runs.
#pragma once

#include <memory>

#include "system/file.h"
#include "system/usage.h"

namespace judge::inline system {

// A file without a name, which is never written to a disk.
class MemoryFile {
public:
    MemoryFile();

    int fd() const { return fd_.get(); }
    std::string path_for_children() const;

    // Leaves it to be read from its start, by a program that shares it too.
    void refill(std::string_view bytes) const;
    std::string read() const;

    // Grows it to this size, and shares it as memory.
    std::shared_ptr<void> map(std::size_t size) const;

private:
    Fd fd_;
};

// The two ends of a socket.
std::pair<Fd, Fd> open_channel();

// A zero byte. False if the other end has gone, or has said something else.
bool send_signal_byte(const Fd& end);
bool receive_signal_byte(const Fd& end);

// Of a status from wait() that a program passes on. None if it succeeded, and kNone for a crash.
std::optional<Stop> failure_in(int wait_status);

// A `sockaddr` for a server that only this machine can reach.
std::shared_ptr<const void> loopback_address(int port, bool is_ipv6);

}  // namespace judge::inline system
