#include "commands/compare/winner.h"

#include <cmath>

namespace judge::inline commands {
namespace {

double median_of(std::vector<double>& values) {
    std::ranges::sort(values);
    return (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

// Whether noise could explain the difference between two times in milliseconds.
bool too_close_to_call(const Estimate& a, const Estimate& b) {
    // Two copies of one program differ this much for good, by where their pages happen to lie.
    constexpr double kLayoutShare = 0.05;
    constexpr double kLayoutMs = 0.05;
    const double layout = std::max(kLayoutMs, kLayoutShare * std::min(a.median, b.median));
    return std::abs(a.median - b.median) <= layout + 2 * std::hypot(a.error, b.error);
}

bool steps_decide(const Measure& a, const Measure& b) {
    constexpr double kStartupMs = 1.5;  // what `iostream` alone may add to a program's start
    return a.steps && b.steps &&
           (std::abs(a.ms.median - b.ms.median) < kStartupMs || too_close_to_call(a.ms, b.ms));
}

// Steps order a table if they decide against some rival of its first, and the clock beats the rest.
bool steps_can_order(const std::vector<Measure>& by_steps) {
    bool are_needed = false;
    for (std::size_t i = 1; i < by_steps.size(); ++i) {
        if (steps_decide(by_steps[0], by_steps[i]))
            are_needed = true;
        else if (!lead_of(by_steps[0], by_steps[i]))
            return false;
    }
    return are_needed;
}

}  // namespace

Estimate estimate(std::vector<double> samples) {
    // Both factors are those of the normal distribution.
    constexpr double kDeviationPerMad = 1.4826;
    constexpr double kMedianErrorPerMeanError = 1.2533;
    if (samples.empty()) return {};
    const double median = median_of(samples);
    for (double& sample : samples) sample = std::abs(sample - median);
    const double spread = kDeviationPerMad * median_of(samples);
    const auto count = static_cast<double>(samples.size());
    // A few samples can agree by luck.
    const double least_error = median / (count * count);
    return {median, spread,
            std::max(least_error, kMedianErrorPerMeanError * spread / std::sqrt(count))};
}

std::optional<Lead> lead_of(const Measure& ours, const Measure& theirs) {
    // Some steps take longer than others, and a few hundred are gone in a microsecond.
    constexpr double kClearFactor = 1.5;
    constexpr double kFewSteps = 500;
    if (steps_decide(ours, theirs)) {
        if (*theirs.steps < kClearFactor * *ours.steps + kFewSteps) return std::nullopt;
        return Lead{*theirs.steps / *ours.steps, true};
    }
    if (theirs.ms.median < ours.ms.median || too_close_to_call(ours.ms, theirs.ms))
        return std::nullopt;
    return Lead{theirs.ms.median / ours.ms.median};
}

Ranking rank_on(std::size_t group, const Approaches& approaches) {
    const auto passes = [&](const Approach* each) { return each->by_group[group].accepted(); };
    const auto measure = [&](const Approach* each) { return each->by_group[group].mean; };
    Approaches by_time = filter(approaches, passes);
    std::ranges::stable_sort(by_time, {}, [&](auto* each) { return measure(each).ms.median; });
    Approaches by_steps = by_time;
    std::ranges::stable_sort(by_steps, {},
                             [&](auto* each) { return measure(each).steps.value_or(HUGE_VAL); });

    Ranking ranking{.is_by_steps = steps_can_order(map_to(by_steps, measure))};
    ranking.order = ranking.is_by_steps ? by_steps : by_time;
    ranking.tied = filter(ranking.order, [&](const Approach* each) {
        return !lead_of(measure(ranking.order[0]), measure(each));
    });
    if (ranking.tied.size() == 1) ranking.tied.clear();
    append(ranking.order, filter(approaches, std::not_fn(passes)));
    return ranking;
}

}  // namespace judge::inline commands
