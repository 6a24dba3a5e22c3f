// Runs one program at a time under limits, through a supervisor process of its own.
// Nothing that a program starts or writes in the scratch folder outlives the Runner.
#pragma once

#include "system/file.h"
#include "system/usage.h"

namespace judge::inline system {

struct Job {
    Strings command;
    Limits limits;
    int input = -1;                  // /dev/null if not given
    int output = -1;                 // likewise
    int errors = -1;                 // collected into Execution::errors if not given
    Strings environment;             // NAME=value, on top of the judge's own
    fs::path directory;              // Runner::directory() if not given
    bool foreground = false;         // may read the terminal
    bool fixed_addresses = false;    // older sanitizers cannot start under strong randomisation
    bool pauses_for_timing = false;  // while a TimingLock is held; its wall time runs on
};

// Keeps work in the background from sharing caches and clock speed with a program that is timed.
// While one lives in any judge that uses this cache, each Job that `pauses_for_timing` stands
// still.
class TimingLock {
public:
    TimingLock();

private:
    Fd lock_;
};

class Runner {
public:
    Runner();
    Runner(const Runner&) = delete;
    Runner& operator=(const Runner&) = delete;
    ~Runner();

    // For the caller's own files.
    const ScratchDir& scratch() const { return scratch_; }

    // Where programs run.
    const fs::path& directory() const { return directory_; }
    void empty_directory() const;

    Execution run(const Job& job);

    void start(const Job& job);
    void stop();
    Execution wait();  // throws Interrupted

    // Whether the program is running, or waiting only for a core.
    bool is_busy() const;

    // Readable once wait() would not block.
    int ended_fd() const { return socket_.get(); }

private:
    ScratchDir scratch_;
    fs::path directory_;
    Fd null_;
    Fd socket_;
    pid_t supervisor_ = -1;
    std::string running_;
};

struct Capture : Execution {
    std::string printed;  // standard output
};

// Runs a tool once, on this standard input.
Capture capture(Job job, std::string_view input = "");

// What that job of judge-helper prints for these files. Its complaint becomes an Error.
std::string run_helper(const std::string& name, const Paths& files, const Limits& limits = {});

// A solution and an interactor, each reading what the other writes. The judge sits between them,
// so it can show what was said and knows who gave up first.
struct Dialogue {
    Execution solution;
    Execution interactor;
    bool interactor_ended_first = false;  // by itself, not because the solution had gone
    bool interactor_hung = false;
    Strings last_lines;  // "> " from the solution, "< " to it
};

// The streams in both jobs are ignored. When the interactor ends with any other exit code than
// `accepting_code`, the solution is stopped.
Dialogue converse(Runner& solution_runner, Job solution, Runner& interactor_runner, Job interactor,
                  int accepting_code);

}  // namespace judge::inline system
