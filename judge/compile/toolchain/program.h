// Something that can be run: a built source, or a program that was given as it is.
#pragma once

#include "problem/config/language.h"
#include "system/runner.h"

namespace judge::inline compile {

struct Program {
    fs::path source;  // what the user calls it
    Strings command;  // may still hold {memory_mib} and the like
    fs::path binary;
    Language language;  // empty for a program that was given as it is
    Bytes static_memory;
    Strings environment;
    Strings site_libraries;        // which this machine may lack
    bool reads_text_mode = false;  // as on Windows, where CRLF arrives as LF
    bool sanitized = false;

    // With more of NAME=value in its environment.
    Program with(const Strings& variables) const;

    // Add streams to this and run it.
    Job job(Limits limits, const Strings& arguments = {}) const;

    // Scripts report an uncaught exception by exit code 1, which checkers use for WA.
    bool crashed(const Execution& usage) const;
};

// The checks that are turned off would report what is common in contest code and harmless.
inline Strings sanitizer_flags() {
    return {"-Og",
            "-g1",
            "-fsanitize=address,undefined",
            "-fno-sanitize=shift-base,nonnull-attribute,vla-bound,alignment,vptr,object-size",
            "-fno-sanitize-recover=all",
            "-U_FORTIFY_SOURCE",  // Ubuntu's default, which aborts before the sanitizer can look
            "-D_GLIBCXX_ASSERTIONS"};
}

// What local variables without a first value start with.
constexpr const char* kPatternLocals = "-ftrivial-auto-var-init=pattern";
constexpr const char* kZeroLocals = "-ftrivial-auto-var-init=zero";

// For checkers, generators and the like: wide enough for honest work, but a hang ends.
constexpr Limits kToolLimits = {10s, 12s, gib(2), gib(2), mib(512)};

}  // namespace judge::inline compile
