#include "commands/compare/winner.h"

#include <cmath>

namespace judge::inline commands {
namespace {

constexpr double kStepsPerMs = 1e6;

// Steps where there are some, since noise cannot move them.
double work_in(const Measure& measure) {
    return measure.steps.value_or(measure.ms.median * kStepsPerMs);
}

// A failure that counts is worse than any number in the extra groups.
std::pair<bool, std::size_t> failures_of(const Approach* approach) {
    return {!approach->overall.accepted(),
            filter(approach->by_group, std::not_fn(&Timing::accepted)).size()};
}

std::size_t hardest_group(const Approaches& finalists) {
    return std::ranges::max(first_numbers(finalists[0]->by_group.size()), {}, [&](std::size_t g) {
        double work = 0;
        for (const Approach* finalist : finalists) {
            if (!finalist->by_group[g].accepted()) return -1.0;
            work += work_in(finalist->by_group[g].mean);
        }
        return work;
    });
}

// One case among many may be off by chance, so its lead must be large or hold for its whole group.
std::optional<Upset> greatest_upset(const Approach& winner, const Approach& rival,
                                    std::size_t deciding_group) {
    const Timing& decider = rival.by_group[deciding_group];
    std::optional<Upset> greatest;
    for (std::size_t g = 0; g < winner.by_group.size(); ++g) {
        const Timing& ours = winner.by_group[g];
        const Timing& theirs = rival.by_group[g];
        for (std::size_t c = 0; c < std::min(ours.cases.size(), theirs.cases.size()); ++c) {
            const std::optional<Lead> lead = lead_of(theirs.cases[c], ours.cases[c]);
            if (!lead || (lead->factor < 2 && !lead_of(theirs.mean, ours.mean))) continue;
            if (greatest && greatest->lead.factor >= lead->factor) continue;
            greatest = {&rival, ours.cases[c].name, *lead,
                        !decider.accepted() || work_in(ours.cases[c]) < work_in(decider.mean)};
        }
    }
    return greatest;
}

// Zero if it is not known.
double work_on(const Timing& timing, const TestCase& test, Duration time_limit) {
    if (timing.verdict == Verdict::kTLE && timing.failed_case == test.name)
        return in_ms(time_limit) * kStepsPerMs;
    const auto found = std::ranges::find(timing.cases, test.name, &CaseMeasure::name);
    return found == timing.cases.end() ? 0 : work_in(*found);
}

const FunctionProfile* busiest_function(const Profile& profile) {
    return profile.functions.empty() ? nullptr : profile.functions.data();
}

const FunctionProfile* recursive_function(const Profile& profile) {
    const auto found = std::ranges::find_if(
        profile.functions, [](const FunctionProfile& function) { return function.depth > 1; });
    return found == profile.functions.end() ? nullptr : &*found;
}

// Its calls tell of the algorithm, unless each does much of the work or it is a one-line helper.
bool stands_for_the_work(const FunctionProfile* function, const Profile& profile) {
    constexpr std::uint64_t kMostRunsInACall = 200;
    const LineProfile& busiest = profile.lines[0];
    return function && function->calls > 1 && function->calls * kMostRunsInACall >= busiest.runs &&
           (function->depth > 1 || function->place.line != busiest.place.line);
}

std::optional<Reason> reason_against(const Approach& rival, const Profile& ours) {
    const Profile& theirs = *rival.profile;
    if (theirs.lines[0].count() < 2 * ours.lines[0].count()) return std::nullopt;
    // Two searches are best told apart by their nodes.
    for (const Reason& reason :
         {Reason{&rival, recursive_function(ours), recursive_function(theirs)},
          Reason{&rival, busiest_function(ours), busiest_function(theirs)}}) {
        if (stands_for_the_work(reason.ours, ours) && stands_for_the_work(reason.theirs, theirs) &&
            reason.theirs->calls >= 2 * reason.ours->calls)
            return reason;
    }
    return Reason{&rival};
}

}  // namespace

Standings standings_of(const Comparison& comparison) {
    const Approaches all = approaches_of(comparison);
    const auto fewest = std::ranges::min(map_to(all, failures_of));
    const auto is_finalist = [&](const Approach* each) { return failures_of(each) == fewest; };
    const Approaches finalists = filter(all, is_finalist);
    const std::size_t group = hardest_group(finalists);
    Standings standings{rank_on(group, finalists), group};
    Approaches& order = standings.ranking.order;
    append(order, rank_on(group, filter(all, std::not_fn(is_finalist))).order);
    std::ranges::stable_sort(order, {}, failures_of);

    if (!order[0]->overall.accepted()) standings.ranking.tied.clear();
    if (!order[0]->overall.accepted() || !standings.ranking.tied.empty()) return standings;
    standings.winner = order[0];
    if (finalists.size() > 1)
        standings.lead = lead_of(order[0]->by_group[group].mean, order[1]->by_group[group].mean);
    for (std::size_t i = 1; i < order.size() && !standings.upset; ++i)
        standings.upset = greatest_upset(*order[0], *order[i], group);
    return standings;
}

const TestCase& telling_case(const Comparison& comparison) {
    struct WeighedCase {
        const TestCase* test;
        double gap = 0;     // from the first approach to the slowest
        double weight = 0;  // of the work of all, on a log scale so that each has a say
    };
    const Approaches order = standings_of(comparison).ranking.order;
    std::vector<WeighedCase> cases;
    for (std::size_t g = 0; g < comparison.groups.size(); ++g) {
        for (const TestCase& test : comparison.groups[g].cases) {
            const std::vector<double> work = map_to(order, [&](const Approach* each) {
                return work_on(each->by_group[g], test, comparison.time_limit);
            });
            cases.push_back({&test, std::ranges::max(work) - work[0]});
            for (const double each : work) cases.back().weight += std::log1p(each);
        }
    }
    // Among gaps that are much the same, the hardest case has the most to show.
    const double widest = std::ranges::max(cases, {}, &WeighedCase::gap).gap;
    std::erase_if(cases, [&](const WeighedCase& each) { return each.gap < 0.75 * widest; });
    return *std::ranges::max(cases, {}, &WeighedCase::weight).test;
}

std::optional<Reason> reason_for(const Standings& standings) {
    const Approach* winner = standings.winner;
    if (!winner || !winner->profile || !winner->profile->is_complete) return std::nullopt;
    const Approaches counted = filter(
        standings.ranking.order, [](const Approach* each) { return each->profile.has_value(); });
    if (counted.size() < 2) return std::nullopt;
    const std::optional<Reason> closest = reason_against(*counted[1], *winner->profile);
    return closest ? closest : reason_against(*counted.back(), *winner->profile);
}

const FunctionProfile* telling_function(const Approach& approach) {
    if (!approach.profile) return nullptr;
    if (const auto* recursive = recursive_function(*approach.profile)) return recursive;
    const FunctionProfile* busiest = busiest_function(*approach.profile);
    return stands_for_the_work(busiest, *approach.profile) ? busiest : nullptr;
}

}  // namespace judge::inline commands
