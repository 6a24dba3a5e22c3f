// Runs approaches on generated inputs of growing size, and names the order of their growth.
#include <cmath>
#include <numbers>

#include "commands/compare/candidate.h"

namespace judge::inline commands {
namespace {

struct GrowthOrder {
    const char* name;
    double (*log_of)(double n);
};

constexpr GrowthOrder kGrowthOrders[] = {
    {msg("constant"), [](double) { return 0.0; }},
    {"√{0}", [](double n) { return std::log(n) / 2; }},
    {"{0}", [](double n) { return std::log(n); }},
    {"{0} log {0}", [](double n) { return std::log(n * std::log2(n + 1)); }},
    {"{0}√{0}", [](double n) { return 1.5 * std::log(n); }},
    {"{0}²", [](double n) { return 2 * std::log(n); }},
    {"{0}³", [](double n) { return 3 * std::log(n); }},
    {"{0}⁴", [](double n) { return 4 * std::log(n); }},
    {"2^{0}", [](double n) { return n * std::numbers::ln2; }},
    {"{0}!", [](double n) { return n * std::log(n) - n; }}};

// Above the time that starting takes, by enough to be no noise.
std::vector<GrowthPoint> telling_points(const std::vector<GrowthPoint>& points) {
    if (points.empty()) return {};
    const double start = std::ranges::min(points, {}, &GrowthPoint::ms).ms;
    std::vector<GrowthPoint> telling;
    for (const GrowthPoint& point : points) {
        if (point.ms - start < 0.8 + start / 4)
            telling.clear();  // what came before was noise
        else
            telling.push_back({point.size, point.ms - start});
    }
    return telling;
}

constexpr Duration kLongEnough = 250ms;  // for a point; nobody waits for the next
constexpr Duration kLongestRun = 1s;
constexpr std::uint64_t kSeedsToTry = 6;

struct SizedRun : InputResult {
    std::string input;
};

// Runs one approach on a legal input of that size, if one is found.
using RunAt = std::function<std::optional<SizedRun>(Integer size)>;

RunAt runner_of(const Generator& generator, Harness harness, Worker& worker) {
    harness.rules.limits.cpu = kLongestRun;
    harness.rules.limits.wall = kLongestRun * 3;
    return [&generator, harness, &worker](Integer size) -> std::optional<SizedRun> {
        for (std::uint64_t seed = 0; seed < kSeedsToTry; ++seed) {
            const std::optional<GeneratedInput> input = generator.at_scale(size, seed);
            if (!input) continue;
            SizedRun run{try_input(harness, {}, input->text, worker), input->text};
            if (run.kind != InputResult::kIllegal) return run;
        }
        return std::nullopt;
    };
}

// Adds the quickest of a few runs as a point. Returns its time: zero if there is no such input, and
// kLongestRun if the approach failed.
Duration add_point(Growth& growth, const RunAt& run_at, Integer size) {
    std::vector<Usage> runs;
    while (runs.empty() || (runs.size() < 3 && runs.back().cpu < 40ms)) {
        const std::optional<SizedRun> run = run_at(size);
        if (!run) return {};
        if (run->failure) {
            if (run->failure->result.verdict != Verdict::kTLE) growth.crashes_at = size;
            return kLongestRun;
        }
        runs.push_back(run->usage);
    }
    const Usage best = std::ranges::min(runs, {}, &Usage::cpu);
    growth.points.push_back({static_cast<double>(size), in_ms(best.cpu), best.memory});
    std::ranges::sort(growth.points, {}, &GrowthPoint::size);
    return best.cpu;
}

// On inputs that double in size. None if the validator rejects all but the smallest.
std::optional<Growth> growth_of(const RunAt& run_at, const SizeVariable& scale) {
    const auto [low, high] = scale.range;
    Growth growth{scale.name, static_cast<double>(high)};
    int halvings = 0;
    while (high >> (halvings + 1) >= std::max<Integer>(low, 1)) ++halvings;
    Range gap{0, 0};  // from a size that is quick to one that is not
    for (; halvings >= 0; --halvings) {
        gap = {gap.high, high >> halvings};
        if (add_point(growth, run_at, gap.high) > kLongEnough) break;
    }
    const bool tried_all = halvings < 0;
    if (tried_all && (growth.points.empty() || growth.points.back().size * 2 + 1 < growth.largest))
        return std::nullopt;
    // A time that explodes goes from nothing to too much in one doubling.
    for (int tries = 0; !tried_all && tries < 5 && gap.high - gap.low > 1; ++tries) {
        if (growth.crashes_at || telling_points(growth.points).size() >= 3) break;
        const Integer middle = (gap.low + gap.high) / 2;
        (add_point(growth, run_at, middle) <= 60ms ? gap.low : gap.high) = middle;
    }
    fit_growth(growth);
    return growth;
}

// The largest size that the approach has finished, or should finish in time.
Integer reach_of(const Growth& growth, const SizeVariable& scale, Duration time_limit) {
    if (growth.ms_at_largest.value_or(HUGE_VAL) < in_ms(time_limit)) return scale.range.high;
    return growth.points.empty() ? 0 : static_cast<Integer>(growth.points.back().size);
}

}  // namespace

void fit_growth(Growth& growth) {
    constexpr std::size_t kMostPoints = 4;
    if (!growth.points.empty() && growth.points.back().size == growth.largest)
        growth.ms_at_largest = growth.points.back().ms;
    const std::vector<GrowthPoint> telling = telling_points(growth.points);
    if (telling.size() < 2) return;
    const auto last = std::span(telling).last(std::min(telling.size(), kMostPoints));
    const auto misfit = [&](const GrowthOrder& order) {
        const auto log_factor = [&](const GrowthPoint& point) {
            return std::log(point.ms) - order.log_of(point.size);
        };
        double squares = 0;
        for (const GrowthPoint& point : last)
            squares += std::pow(log_factor(point) - log_factor(last.back()), 2);
        return squares;
    };
    const GrowthOrder& order = *std::ranges::min_element(kGrowthOrders, {}, misfit);
    growth.order = order.name;
    if (!growth.ms_at_largest && !growth.crashes_at)
        growth.ms_at_largest =
            last.back().ms *
            std::exp(
                std::min(order.log_of(growth.largest) - order.log_of(last.back().size), 200.0));
}

std::optional<TestCase> measure_growth(std::vector<Candidate>& candidates,
                                       const Generator& generator, const Submission& submission,
                                       const Context& context, const fs::path& file) {
    const std::optional<SizeVariable>& scale = generator.scale();
    if (!scale || candidates[0].rules.interactor) return std::nullopt;
    const auto validator = build_validator(submission, context.compiler);
    Worker worker;
    Integer reached = 0;
    RunAt run_furthest;
    for (Candidate& candidate : candidates) {
        if (candidate.is_wrong) continue;
        context.progress(tr("{}: growing the input", candidate.approach.name));
        const RunAt run_at = runner_of(
            generator,
            {.solution = *candidate.program, .rules = candidate.rules, .validator = validator},
            worker);
        const std::optional<Growth>& growth = candidate.approach.growth = growth_of(run_at, *scale);
        if (!growth) return std::nullopt;
        const Integer reach = reach_of(*growth, *scale, candidate.rules.limits.cpu);
        if (reach > reached) run_furthest = run_at;
        reached = std::max(reached, reach);
    }
    const std::optional<SizedRun> largest = run_furthest ? run_furthest(reached) : std::nullopt;
    if (!largest) return std::nullopt;
    File::create(file).write(largest->input);
    return TestCase{
        .name = fmt::format("{}={}", scale->name, reached), .input = file, .extra = true};
}

}  // namespace judge::inline commands
