// `judge compare`: what each approach takes on each case. winner.h says what follows from it.
#pragma once

#include "commands/plan/plan.h"
#include "search/instrument/profile.h"

namespace judge::inline commands {

// A summary of repeated timings, which a few disturbed runs do not move.
struct Estimate {
    double median = 0;
    double spread = 0;  // the standard deviation, as the median absolute deviation suggests it
    double error = 0;   // of the median
};

// What one case takes.
struct Measure {
    Estimate ms;                  // of CPU time
    std::optional<double> steps;  // counted only in short runs of C and C++
};

struct CaseMeasure : Measure {
    std::string name;
    std::vector<double> runs_ms;  // by round
};

// One approach on some cases. All but the verdict and its cause is empty unless it is AC.
struct Timing : Judgement {
    std::string failed_case;
    Measure mean;
    Bytes memory;
    CaseMeasure worst;
    std::vector<CaseMeasure> cases;
};

struct GrowthPoint {
    double size = 0;
    double ms = 0;
    Bytes memory;
};

// How an approach's time and memory grow with the size of its input.
struct Growth {
    std::string variable;  // the name in the description whose value is grown
    double largest = 0;
    std::vector<GrowthPoint> points;  // by size
    std::optional<double> crashes_at;
    std::string order;  // like "{0} log {0}"; empty if the times are too short to tell
    std::optional<double> ms_at_largest;  // measured, or else what the order gives
};

struct Approach {
    std::string name;
    std::optional<Bytes> source_size;
    Timing overall;  // on all groups but the extra ones
    std::vector<Timing> by_group;
    std::optional<Growth> growth;
    std::optional<Profile> profile;
    std::string why_no_profile;
};

struct Comparison {
    std::string problem;
    Duration time_limit{};
    std::size_t rounds = 0;
    std::vector<TestGroup> groups;  // the largest drawn input is an extra one
    std::string profiled_case;
    Strings notes;
    std::vector<Approach> approaches;
    bool as_expected = true;  // no approach failed, unless it is declared to
};

// The targets are a problem or a source, then more sources.
Comparison compare_approaches(const Strings& targets, const Strings& outside_programs,
                              const Request& request, const Context& context);

}  // namespace judge::inline commands
