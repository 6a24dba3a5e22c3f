// Who wins a comparison, and why. Every report shows what is decided here.
#pragma once

#include "commands/compare/compare.h"

namespace judge::inline commands {

// rank.cpp: who is ahead on one group: by the clock, or by counted steps where the clock cannot
// tell.
Estimate estimate(std::vector<double> samples);

struct Lead {
    double factor = 1;
    bool is_in_steps = false;
};

// None unless `ours` is clearly the smaller.
std::optional<Lead> lead_of(const Measure& ours, const Measure& theirs);

using Approaches = std::vector<const Approach*>;

inline Approaches approaches_of(const Comparison& comparison) {
    return map_to(comparison.approaches, [](const Approach& approach) { return &approach; });
}

struct Ranking {
    Approaches order;  // by one figure, with failures last
    Approaches tied;   // the first and all that it does not lead, or nobody if it leads all
    bool is_by_steps = false;
};

Ranking rank_on(std::size_t group, const Approaches& approaches);

// A case on which a rival is clearly ahead of the winner.
struct Upset {
    const Approach* rival = nullptr;
    std::string case_name;
    Lead lead;
    bool is_easier = false;  // than the deciding group
};

// It points into its comparison.
struct Standings {
    Ranking ranking;                   // those that fail the fewest groups come first
    std::size_t group = 0;             // the hardest that those pass, which decides among them
    const Approach* winner = nullptr;  // none in a tie, or if each fails a test that counts
    std::optional<Lead> lead;          // over the second, unless that one fails more
    std::optional<Upset> upset;
};

Standings standings_of(const Comparison& comparison);

// The case that best shows what sets the first approach apart from the others.
const TestCase& telling_case(const Comparison& comparison);

// Counts on the profiled case that account for a win.
struct Reason {
    const Approach* rival = nullptr;

    // Both are null if it is the busiest lines that differ.
    const FunctionProfile* ours = nullptr;
    const FunctionProfile* theirs = nullptr;
};

// Against the runner-up, or else the last, if it clearly does more than the winner.
std::optional<Reason> reason_for(const Standings& standings);

// The busiest function that recurses, else the busiest, or null if its calls would mislead.
const FunctionProfile* telling_function(const Approach& approach);

}  // namespace judge::inline commands
