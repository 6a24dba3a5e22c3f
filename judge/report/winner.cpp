#include "report/comparison.h"

namespace judge::inline report {
namespace {

std::string cases_of(const TestGroup& group) {
    if (group.cases.size() == 1) return tr("case {}", group.cases[0].name);
    return group.name.empty() ? tr("the {} cases", group.cases.size())
                              : tr("the {} cases of {}", group.cases.size(), group.name);
}

std::string describe_lead(const Lead& lead, const Approach& behind, const std::string& where) {
    const std::string factor = format_factor(lead.factor);
    return lead.is_in_steps
               ? tr("on {}, {} takes {} times as many steps", where, behind.name, factor)
               : tr("on {}, {} takes {} times as long", where, behind.name, factor);
}

std::string describe_failure(const Approach& approach, const Timing& timing) {
    if (timing.verdict == Verdict::kCE) return tr("{} does not compile.", approach.name);
    if (timing.verdict == Verdict::kTLE)
        return tr("{} times out on case {}.", approach.name, timing.failed_case);
    return tr("{} gets {} on case {}.", approach.name, to_string(timing.verdict),
              timing.failed_case);
}

std::string headline(const Standings& standings, const Comparison& comparison) {
    const auto& [order, tied, is_by_steps] = standings.ranking;
    const std::string where = cases_of(comparison.groups[standings.group]);
    if (!tied.empty())
        return tr("It is a tie between {}: on {}, they are too close to call.", names_of(tied),
                  where);
    if (!standings.winner) return tr("Nobody wins: no approach passes all the tests.");
    const std::string& name = standings.winner->name;
    if (standings.lead)
        return tr("{} wins: {}.", name, describe_lead(*standings.lead, *order[1], where));
    const std::string time = format_ms(order[0]->by_group[standings.group].mean.ms.median);
    return order.size() == 1
               ? tr("{} has no rival here. Its time on {} is {}.", name, where, time)
               : tr("{} wins, since it passes more than any other. Its time on {} is {}.", name,
                    where, time);
}

std::string describe_reason(const Reason& reason, const Approach& winner, const std::string& test) {
    const Profile& theirs = *reason.rival->profile;
    const auto their = [&](std::uint64_t count) {
        return theirs.is_complete ? format_exact(count) : tr("at least {}", format_exact(count));
    };
    if (reason.ours) {
        return tr("On case {}, {} calls {} {} times, while {} calls {} {} times.", test,
                  winner.name, reason.ours->name, format_exact(reason.ours->calls),
                  reason.rival->name, reason.theirs->name, their(reason.theirs->calls));
    }
    return tr("On case {}, the busiest line of {} takes {} steps, while line {} of {} takes {}.",
              test, winner.name, format_exact(winner.profile->lines[0].count()),
              theirs.lines[0].place.line, theirs.lines[0].place.file.filename(),
              their(theirs.lines[0].count()));
}

}  // namespace

Strings conclusion_of(const Comparison& comparison) {
    const Standings standings = standings_of(comparison);
    const Approaches& order = standings.ranking.order;
    Strings sentences{headline(standings, comparison)};
    if (const auto reason = reason_for(standings))
        sentences.push_back(describe_reason(*reason, *order[0], comparison.profiled_case));
    for (const Approach* each : order) {
        const auto failure = std::ranges::find_if_not(each->by_group, &Timing::accepted);
        if (failure != each->by_group.end()) sentences.push_back(describe_failure(*each, *failure));
    }
    if (const auto& upset = standings.upset) {
        const std::string& name = upset->rival->name;
        const std::string lead =
            describe_lead(upset->lead, *order[0], tr("case {}", upset->case_name));
        sentences.push_back(upset->is_easier
                                ? tr("On easier inputs {} can be ahead: {}.", name, lead)
                                : tr("On other inputs {} can be ahead: {}.", name, lead));
    }
    return sentences;
}

}  // namespace judge::inline report
