// What a program and all that it starts may use, and what they did use.
#pragma once

#include <optional>

#include "base/units.h"

namespace judge::inline system {

struct Limits {
    Duration cpu = kLongestDuration;
    Duration wall = kLongestDuration;
    Bytes memory = kLargestSize;  // resident
    Bytes output = kLargestSize;  // for each file that it writes
    Bytes stack = mib(64);
};

// Why the supervisor ended a program.
enum class Stop : std::uint8_t { kNone, kCpu, kWall, kMemory, kOutput, kAsked };

struct Usage {
    Duration cpu{};
    Duration wall{};
    Bytes memory;
    Bytes output;
    int exit_code = 0;
    int signal = 0;
    Stop stop = Stop::kNone;

    bool succeeded() const { return exit_code == 0 && signal == 0 && stop == Stop::kNone; }

    // Whether the kernel ended it for a file beyond the limit.
    bool wrote_too_much() const;
};

struct Execution : Usage {
    std::string errors;  // standard error: its start and its end, if there was much
};

// No program gets more stack here, whatever its limits say. On WSL 1 it is 8 MiB.
Bytes largest_stack();

// Another hard limit of this machine that is below `limits` and may have ended the run, in words.
std::optional<std::string> own_limit_met(const Usage& usage, const Limits& limits);

// How a program ended, in words: the limit that it met, its signal, or its exit code.
std::string describe_ending(const Usage& usage, const Limits& limits);

}  // namespace judge::inline system
