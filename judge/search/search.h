// The search for inputs on which a solution fails, for both `check` and `stress`. It goes through
// these stages:
//
//   1. What any problem setter would try: tiny inputs, then the largest of each style. Always.
//   2. A round of random inputs: small ones, some as large as the reference answers, the largest.
//   3. The inputs that the program's own counters show to be the costliest.
//   4. More rounds, if more time or inputs were asked for.
#pragma once

#include <atomic>

#include "search/costly.h"
#include "search/doubt.h"
#include "search/loop.h"

namespace judge::inline search {

struct SearchOptions {
    enum Goal {
        kAllFailures,
        kFirstFailure,
        kSureFailure,     // which costs a bundled subtask all its points
        kTypicalFailure,  // on the plainest of the largest inputs, which most tests are like
    };

    Goal goal = kAllFailures;
    std::uint64_t seed = 1;
    std::optional<std::uint64_t> inputs;  // goes on to this count, and no further
    std::optional<Duration> duration;     // likewise, on the clock
    Duration work{};                      // goes on to this CPU time
    int parts = 1;                        // searches that share the usual budget
    std::size_t jobs = 1;
    bool is_blind = false;
    bool crafts_hash_keys = false;
    Duration time_to_shrink = 1s;
    Progress progress = no_progress;
};

// The inputs come from the generator if there is one, and a description then only reads them.
struct InputSources {
    const Description* description = nullptr;
    const OwnGenerator* generator = nullptr;

    bool draws() const { return generator == nullptr; }
};

// All that it is given must outlive it.
class Search {
public:
    // Is told of each failure that is new or surer, at the end of its stage.
    using Listener = std::function<void(const Counterexample&)>;

    Search(const Harness& harness, const BuildSpec& spec, const Compiler& compiler,
           InputSources sources, SearchOptions options);

    // After Ctrl-C, which is passed on, the result holds what had finished.
    void run(Listener found = {});

    // `layout` stands in for a missing description, if there is a validator to guard the edits.
    void shrink(Counterexample& failure, const Format* layout = nullptr) const;

    // Gives the failure a fault, if one can be found.
    void find_cause(Counterexample& failure);

    SearchResult result;
    Strings notes;
    std::atomic<bool> fails_typical_input = false;

private:
    // Inputs of one sort. Each stage goes on where the last one stopped.
    struct Stream {
        InputSource source;
        bool is_large = false;
        std::uint64_t next = 0;
    };

    // Without a limit on its work, a stage runs whatever the budget is.
    struct Stage {
        std::uint64_t inputs = 0;
        std::optional<Duration> work;
        Duration sanitize_below = kLongestDuration;
    };

    void open_streams();
    void try_setters_inputs();
    void try_round(bool is_first);
    void try_costly_inputs(std::uint64_t seed);
    void try_stage(Stream& stream, const Stage& stage);
    void tell_failures();

    CandidateInput sized(GeneratedInput input, Origin origin) const;
    InputResult judge(const std::string& input, const Origin& origin, const Effort& effort,
                      Worker& worker) const;
    const CostMeter* meter();  // null if the search is blind

    std::optional<Integer> size_to_compare() const;  // if the reference does not reach the largest
    bool has_met_goal() const;
    bool has_seen_enough_timeouts() const;
    bool is_out_of_budget() const;

    const Harness& harness_;
    const BuildSpec& spec_;
    const Compiler& compiler_;
    InputSources sources_;
    SearchOptions options_;
    Listener found_;
    std::vector<std::size_t> told_;  // for each failure, the hash of the input that was told

    Clock::time_point deadline_ = Clock::time_point::max();
    Reach reach_;
    std::optional<Doubts> doubts_;
    std::optional<GeneratedInput> typical_;  // the plainest of the largest inputs
    bool has_tried_meter_ = false;
    std::optional<CostMeter> meter_;
    Stream own_, small_, medium_, large_;
};

}  // namespace judge::inline search
