// The guided search for inputs that cost the most time, stack or memory. It climbs over recipes in
// miniature, and forecasts from two sizes what each would cost at the largest.
#pragma once

#include "search/instrument/fork_server.h"
#include "search/instrument/profile.h"
#include "search/oracle.h"

namespace judge::inline search {

class CostMeter {
public:
    // The key of a block is its address. These stand for the other costs.
    enum Key : std::uint8_t { kAllSteps, kStack, kHeap, kLibrarySteps };

    struct Reading {
        std::map<std::uint64_t, double> costs;
        Scope highest;        // of each variable in the input
        bool is_cut = false;  // it ran out, so the true costs are higher

        double cost(std::uint64_t key) const { return costs.contains(key) ? costs.at(key) : 0; }
    };

    struct Forecast {
        double load = 0;  // the shares of the limits on time, stack and memory, added up
        std::uint64_t hottest = kLibrarySteps;  // the key that will take the most steps
    };

    static constexpr double kHarmlessLoad = 0.02;

    // The program is instrumented. It is run to find the two scales.
    CostMeter(const Generator& generator, Program program, const JudgingRules& rules);

    const Generator& generator() const { return generator_; }
    Recipe small(const Recipe& recipe) const;
    Recipe larger(const Recipe& recipe) const;

    // None if the recipe gives no input.
    std::optional<Reading> read(const Recipe& miniature) const;
    Forecast forecast(const Recipe& recipe) const;

    // About what all readings so far take on an idle machine. Unlike a clock, it is repeatable.
    Duration work() const { return work_; }

private:
    // The limit is on top of what the program needs for any input.
    Trace run(std::string_view input, std::uint64_t cost_limit) const;

    const Generator& generator_;
    mutable ForkServer server_;
    std::uint64_t fixed_cost_ = 0;  // of a sieve, say
    Limits limits_;
    mutable Duration work_{};
    double small_scale_ = 0;
    double larger_scale_ = 0;
};

// The few recipes that are worth a run at full size, the costliest first. The climb ends after
// so much work, or when it has stopped gaining.
std::vector<Recipe> find_costly_recipes(const CostMeter& meter, std::uint64_t seed, Duration work,
                                        const Progress& progress);

// Likewise, with keys that collide in a hash table.
std::vector<Recipe> find_crafted_recipes(const CostMeter& meter);

// slowness.cpp: says why a solution ran out of time: on which lines, how the time grows, and on
// what input.

// Such as "n²" or "n·q": the steps of the hottest code in terms of the input's variables. Empty if
// no such product fits.
std::string describe_growth(const Recipe& recipe, const CostMeter& meter);

// What the recipe needs in order to be costly, such as "the edges form a path".
Strings describe_shape(Recipe recipe, const CostMeter& meter);

// `meter` is null after a blind search. The place has no line if none could be found.
Finding explain_timeout(const Counterexample& failure, const fs::path& source,
                        const std::vector<SlowLine>& lines, const CostMeter* meter);

}  // namespace judge::inline search
