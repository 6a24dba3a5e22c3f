// Cheap runs of an instrumented program: it is started once, and forked for each input.
// What such a run shows is a hint. A verdict comes only from the ordinary build and judge_case.
#pragma once

#include <limits>

#include "grade/rules.h"
#include "search/instrument/runtime/shared.h"
#include "system/channel.h"

namespace judge::inline search {

// build.cpp: builds a C or C++ solution with the runtime that watches it from inside.
enum class Instrumentation : std::uint8_t {
    kCoverage,  // optimised as on the site; counts blocks and sees comparisons
    kSamples,   // the ordinary code, whose stack is sampled
    kCalls,     // not optimised, so that each call and each line is there to be counted
};

// For a ForkServer. None for another language, or if the compiler or the program does not allow it.
std::optional<Program> build_instrumented(const Compiler& compiler, const BuildSpec& spec,
                                          Instrumentation kind = Instrumentation::kCoverage);

// The texts of runtime/.
extern const std::string_view kRuntimeHeader;
extern const std::string_view kRuntimeSource;

// A run of code without a branch. Its address is the same in every run of one build.
struct BlockCount {
    std::uint64_t address = 0;
    std::uint64_t count = 0;

    bool operator==(const BlockCount&) const = default;
};

// One run. Unless it ran out of time or memory, the same input always gives the same trace.
struct Trace {
    enum Ending : std::uint8_t { kFinished, kCrashed, kCostLimit, kTime, kMemory, kOutput };

    Ending ending = kFinished;  // an exit code other than 0 is a crash

    // One for each block that ran, and for library calls what they would cost in blocks. A block of
    // the ordinary build takes roughly a nanosecond.
    std::uint64_t cost = 0;
    Bytes stack;                     // at its deepest; frames are larger than the ordinary build's
    Bytes heap;                      // at its peak
    std::vector<BlockCount> blocks;  // those that ran, by address
};

// For one thread at a time. The program comes from build_instrumented(), and runs under the rules'
// limits and with their files. It has no interactor.
class ForkServer {
public:
    ForkServer(Program program, const JudgingRules& rules);

    // Throws Interrupted.
    Trace run(std::string_view input,
              std::uint64_t cost_limit = std::numeric_limits<std::uint64_t>::max());

    // Of the last run: its standard output, or the problem's output file.
    std::string output() const;

    // False if the program ends before it is ready. run() calls this whenever it is needed.
    bool start();

    // What the runtime is told, and all that it recorded of the last run.
    instrument::Shared& shared() { return *shared_; }

private:
    void place_input(std::string_view input) const;
    Trace::Ending fork_and_wait();
    bool await_reply();
    Trace::Ending collect_server();

    Program program_;
    Limits limits_;
    std::optional<std::string> input_file_;
    std::optional<std::string> output_file_;
    MemoryFile input_;
    MemoryFile output_;
    MemoryFile memory_;
    std::shared_ptr<instrument::Shared> shared_;
    Fd socket_;  // closed while no server runs
    Runner runner_;
};

}  // namespace judge::inline search
