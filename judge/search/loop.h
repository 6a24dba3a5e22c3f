// The one loop over generated inputs: a source makes them, an oracle judges them, and a budget
// ends it.
#pragma once

#include <limits>
#include <unordered_set>

#include "search/oracle.h"

namespace judge::inline search {

// What a search has done. Nothing is known of a solution but what stands here.
struct Evidence {
    struct Runs {
        std::uint64_t count = 0;
        Integer largest = 0;         // value of the size variable
        bool has_full_size = false;  // one was about as large as the rules allow, in every way

        void add(const Runs& more) {
            count += more.count;
            largest = std::max(largest, more.largest);
            has_full_size |= more.has_full_size;
        }
    };

    Runs ran;        // legal inputs that the solution ran on
    Runs compared;   // those whose output was held against an answer
    Runs sanitized;  // those that also ran under the sanitizers

    std::optional<SizeVariable> scale;  // none if nothing in the inputs grows
    Usage worst;                        // the most time and memory of the runs that passed
    bool is_finished = false;           // as opposed to cut short, or ended by a failure
    bool is_guided = false;
    std::string shortfall;  // why the largest input could not be made

    // Another search of the same problem.
    void add(const Evidence& more) {
        is_finished = more.is_finished && (is_finished || ran.count == 0);
        ran.add(more.ran);
        compared.add(more.compared);
        sanitized.add(more.sanitized);
        if (!scale) scale = more.scale;
        worst.cpu = std::max(worst.cpu, more.worst.cpu);
        worst.memory = std::max(worst.memory, more.worst.memory);
        is_guided |= more.is_guided;
    }
};

// The input with this index, or none to pass over it. It is called from many threads at once, and
// may run a program on the worker.
using InputSource = std::function<std::optional<CandidateInput>(std::uint64_t index, Worker&)>;

// An input that has been started is always finished, and so is the first.
struct Budget {
    std::uint64_t inputs = std::numeric_limits<std::uint64_t>::max();
    Duration work = kLongestDuration;  // CPU time, so that a busy machine tries the same inputs
    Clock::time_point deadline = Clock::time_point::max();
    std::size_t jobs = 1;
    std::uint64_t first_index = 0;
    std::function<bool(const InputResult&)> ends_at = [](auto& outcome) {
        return outcome.kind == InputResult::kFailed;
    };
};

// What was tried, and what came of it. Several loops may add to one result.
struct SearchResult : Evidence {
    struct Tally {
        std::uint64_t count = 0;
        std::string first_complaint;
    };

    Tally illegal;
    Tally unanswered;  // as the reference crashed, or had a fault
    Tally excused;     // timeouts
    std::uint64_t timeouts = 0;
    std::unordered_set<std::size_t> input_hashes;
    std::string slowest_input;
    std::vector<Counterexample> failures;  // of each kind the surest, and then the shortest
    Duration work{};

    std::uint64_t inputs() const { return ran.count + illegal.count; }

    // A sentence for each kind of input that could show little.
    Strings describe_left_out() const;
};

// Outcomes count in the order of their indexes, so the number of jobs cannot change the result.
// Returns the first index that did not count. After Ctrl-C, which is passed on, `result` holds what
// had finished.
std::uint64_t run_loop(const InputSource& source, const Oracle& oracle, const Budget& budget,
                       const Progress& progress, SearchResult& result);

// minimise.cpp: makes a counterexample smaller, so that a person can read it.

// Both end after so much work, in CPU time.

// To fewer and smaller values that still fit the description.
void minimise(Counterexample& best, const Format& format, const Oracle& oracle, Duration work,
              const Progress& progress);

// To what the generator makes for a smaller size.
void minimise(Counterexample& best, const OwnGenerator& generator, const Oracle& oracle,
              Duration work, const Progress& progress);

}  // namespace judge::inline search
