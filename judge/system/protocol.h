// What the judge and its supervisor say to each other over a SOCK_SEQPACKET socket.
//
// The judge sends a Request with descriptors attached (input, output and, if standard error
// is not to be collected, that too). Zero-terminated strings follow it in the same packet: the
// working directory, the arguments, then additions to the environment. The supervisor answers with
// a Reply followed by the collected standard error. While a program runs, a one-byte packet stops
// it. When the socket closes, the supervisor ends everything, removes its scratch folder and exits.
#pragma once

#include <sys/types.h>

#include "system/usage.h"

namespace judge::protocol {

constexpr int kSocket = 3;  // in the supervisor
constexpr std::size_t kMostStreams = 3;
constexpr std::size_t kLargestRequest = 128 << 10;
constexpr std::size_t kErrorsHead = 32 << 10;
constexpr std::size_t kErrorsTail = 64 << 10;
constexpr std::size_t kLargestReply = kErrorsHead + kErrorsTail + 1024;

struct Request {
    Limits limits;
    std::size_t argument_count = 0;
    pid_t process_group = 0;  // 0 for one of its own
    bool fixed_addresses = false;
};

struct Reply {
    Usage usage;
    int start_error = 0;  // errno, if the program could not be started
};

}  // namespace judge::protocol
