// Exact counts of one run: how often each of the user's functions and lines ran.
#pragma once

#include "grade/rules.h"

namespace judge::inline search {

struct FunctionProfile {
    std::string name;
    Place place;
    std::uint64_t calls = 0;
    std::uint64_t depth = 0;  // the most calls of it that were under way at once

    // From depth 1. If there are fewer than `depth`, the last has all deeper calls too.
    std::vector<std::uint64_t> calls_by_depth;
};

struct LineProfile {
    Place place;
    std::uint64_t runs = 0;
    std::uint64_t library_steps = 0;  // in what it calls, in the units of Trace::cost

    std::uint64_t count() const { return runs + library_steps; }
};

struct Profile {
    std::vector<FunctionProfile> functions;  // those that ran, the busiest first
    std::vector<LineProfile> lines;          // likewise
    std::map<fs::path, std::string> texts;   // of the files that have those lines
    bool is_complete = true;                 // if not, the run was cut short or crashed
};

// The program is built with Instrumentation::kCalls. None if binutils find none of its code.
std::optional<Profile> profile_run(const Program& program, const JudgingRules& rules,
                                   std::string_view input, std::uint64_t cost_limit);

// slow_lines.cpp: where a solution spends its time.
struct SlowLine {
    Place place;
    double share = 0;  // of the time, from 0 to 1
};

// Builds the solution once more, and samples its stack on this input for up to the time limit, or
// two seconds if that is less. Time in a library goes to the user's line that called it. The
// slowest line is first. Empty if it cannot be instrumented, or ends too soon to tell.
std::vector<SlowLine> find_slow_lines(const Compiler& compiler, const BuildSpec& spec,
                                      const JudgingRules& rules, std::string_view input);

// binutils.cpp: what binutils can tell about a program's addresses.

// The lines that one of the tools prints. Empty if it is not installed.
Strings run_binutil(const Strings& command, std::string_view input = {});

// The place in "file:line", as the tools print it, if that is in one of the user's files.
std::optional<Place> own_place(std::string_view text);

// Those of the addresses that are in the user's code, with their places. Library code that was
// inlined gets the place of its call.
std::map<std::uint64_t, Place> own_places(const fs::path& binary,
                                          const std::vector<std::uint64_t>& addresses);

// The number that the text starts with, in hexadecimal.
std::uint64_t leading_hex(std::string_view text);

}  // namespace judge::inline search
