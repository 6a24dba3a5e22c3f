// Why an input that fits a description might still not be legal.
#pragma once

#include "inputs/description.h"
#include "search/oracle.h"

namespace judge::inline search {

// assumptions.cpp: what a generated input takes for granted where the statement is silent or was
// not read. Each assumption is a rule that all samples keep, so an input that keeps it too takes
// nothing more.
struct Assumption {
    std::string rule;
    std::string breach;          // as in "only if a can be 0"
    std::vector<Guess> guesses;  // that it stands in for
};

using Assumptions = std::vector<Assumption>;

// All three need a description that has samples.

// Keeps a value as in the samples if its bound is a guess, or if unread words speak of it.
Assumptions for_guesses(const Description& description);

// Keeps what all samples have in common, unless the rules say otherwise.
Assumptions for_habits(const Description& description);

// Keeps every value within the range of the samples.
Assumptions for_all_values(const Description& description);

// None if no input could meet them.
std::optional<Format> with_assumptions(const Format& format, const Assumptions& assumptions);

// Asks of each failure whether it needs something that neither the rules nor the samples vouch for.
class Doubts {
public:
    // Judges another input as the failing one was judged.
    using Rerun = std::function<std::optional<Counterexample>(const std::string&)>;

    explicit Doubts(const Description& description) : description_(description) {}

    // Gives the failure its doubt, or replaces it by a like one that needs none. From any thread.
    void weigh(Counterexample& failure, const Rerun& rerun) const;

private:
    std::string doubt_in(Counterexample& failure, const Rerun& rerun) const;

    const Description& description_;

    // Found at the first failure.
    mutable std::once_flag is_prepared_;
    mutable Assumptions habits_;
    mutable Assumptions guessed_;
    mutable std::optional<Format> like_samples_;  // none if the solution fails on such inputs
};

// The first few open guesses in quotes; empty if there is none.
std::string list_guesses(const std::vector<Guess>& guesses);

}  // namespace judge::inline search
