#include <cmath>

#include "commands/compare/winner.h"
#include "report/json.h"
#include "report/json_parts.h"

namespace judge::inline report {
namespace {

// `timing_in` gives each approach's timing in the table that was ranked.
Json timing_json(const Approach& approach, const Ranking& ranking,
                 const std::function<const Timing&(const Approach*)>& timing_in) {
    const Timing& timing = timing_in(&approach);
    if (!timing.accepted()) {
        return {{"verdict", to_string(timing.verdict)},
                {"median_ms", nullptr},
                {"ratio", nullptr},
                {"failed_case", timing.failed_case},
                {"message", timing.message}};
    }
    double shortest = timing.mean.ms.median;
    for (const Approach* other : ranking.order) {
        if (timing_in(other).accepted())
            shortest = std::min(shortest, timing_in(other).mean.ms.median);
    }
    const auto rank = std::ranges::find(ranking.order, &approach) - ranking.order.begin() + 1;
    return {{"verdict", "AC"},
            {"median_ms", timing.mean.ms.median},
            {"ratio", timing.mean.ms.median / shortest},
            {"spread_ms", timing.mean.ms.spread},
            {"rank", rank},
            {"ranked_by", ranking.is_by_steps && timing.mean.steps ? "instructions" : "time"},
            {"best", rank == 1},
            {"tie", has(ranking.tied, &approach)},
            {"memory_kib", in_kib(timing.memory)},
            {"worst_case", timing.worst.name},
            {"worst_ms", timing.worst.ms.median}};
}

Json growth_json(const Growth& growth) {
    const auto point_json = [](const GrowthPoint& point) {
        return Json{
            {"size", point.size}, {"cpu_ms", point.ms}, {"memory_kib", in_kib(point.memory)}};
    };
    return {{"name", growth.variable},
            {"largest", growth.largest},
            {"order", replace_all(growth.order, "{0}", growth.variable)},
            {"ms_at_largest", or_null(growth.ms_at_largest)},
            {"points", list_of(growth.points, point_json)}};
}

Json profile_json(const Profile& profile, const Comparison& comparison) {
    const auto function_json = [](const FunctionProfile& function) {
        return Json{{"name", function.name},
                    {"calls", function.calls},
                    {"depth", function.depth},
                    {"calls_by_depth", function.calls_by_depth}};
    };
    const auto line_json = [](const LineProfile& line) {
        return Json{{"line", line.place.line},
                    {"count", line.count()},
                    {"runs", line.runs},
                    {"file", shown(line.place.file)}};
    };
    return {{"case", comparison.profiled_case},
            {"at_least", !profile.is_complete},
            {"functions", list_of(profile.functions, function_json)},
            {"lines", list_of(profile.lines, line_json)}};
}

Json approach_json(const Approach& approach, const Ranking& overall, const Comparison& comparison) {
    Json json{{"solution", approach.name}};
    json.update(timing_json(approach, overall, &Approach::overall));
    json["growth"] = or_null(approach.growth, growth_json);
    json["profile"] = approach.profile ? profile_json(*approach.profile, comparison) : Json();
    json["why_no_profile"] = approach.why_no_profile;

    json["source_bytes"] = or_null(approach.source_size, [](Bytes size) { return size.count; });
    for (std::size_t g = 0; g < comparison.groups.size(); ++g) {
        const auto timing_in = [&](auto* each) -> const Timing& { return each->by_group[g]; };
        Json group{{"name", comparison.groups[g].title()}};
        group.update(timing_json(approach, rank_on(g, approaches_of(comparison)), timing_in));
        group["instructions"] = or_null(approach.by_group[g].mean.steps,
                                        [](double mean) { return std::llround(mean); });

        group["cases"] = list_of(approach.by_group[g].cases, [](const CaseMeasure& test) {
            return Json{{"name", test.name}, {"median_ms", test.ms.median}};
        });
        json["groups"].push_back(std::move(group));
    }
    return json;
}

}  // namespace

std::string as_json(const Comparison& comparison) {
    const Standings standings = standings_of(comparison);
    return document({{"problem", comparison.problem},
                     {"winner", standings.winner ? Json(standings.winner->name) : Json()},
                     {"notes", comparison.notes},
                     {"rounds", comparison.rounds},
                     {"time_limit_ms", in_ms(comparison.time_limit)},
                     {"approaches", list_of(comparison.approaches, [&](const Approach& approach) {
                          return approach_json(approach, standings.ranking, comparison);
                      })}});
}

}  // namespace judge::inline report
