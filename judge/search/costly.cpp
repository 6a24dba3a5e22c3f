#include "search/costly.h"

#include <cmath>

#include "system/machine.h"

namespace judge::inline search {
namespace {

constexpr std::uint64_t kMostMeteredCost = 4'000'000;

// Keeps a record for each block, as PerfFuzz does (Lemieux and others, ISSTA 2018). One for the
// whole run would miss a loop that is still cheap at this size.
class Records {
public:
    explicit Records(const CostMeter& meter) : meter_(meter) {}

    // Whether it beat a record by more than chance does.
    bool offer(const Recipe& recipe) {
        const std::optional<CostMeter::Reading> reading = meter_.read(meter_.small(recipe));
        if (!reading) return false;
        bool has_gained = false;
        for (const auto& [key, cost] : reading->costs) {
            Record& record = records_[key];
            has_gained |= cost > record.cost * 1.25 + 20;
            if (cost > record.cost) record = {cost, recipes_.size()};
        }
        recipes_.push_back(recipe);
        return has_gained;
    }

    bool is_empty() const { return records_.empty(); }

    // The higher of two records, so that hot blocks get more turns.
    const Recipe& pick(Random& random) const {
        const auto any = [&] {
            return std::next(records_.begin(),
                             static_cast<std::ptrdiff_t>(random.below(records_.size())))
                ->second;
        };
        const Record one = random.one_in(4) ? records_.begin()->second : any();
        const Record other = any();
        return recipes_[(one.cost > other.cost ? one : other).holder];
    }

    // Those with the highest records first.
    std::vector<Recipe> holders(std::size_t most) const {
        std::vector<Record> records =
            map_to(records_, [](const auto& entry) { return entry.second; });
        std::ranges::stable_sort(records, std::greater(), &Record::cost);
        std::set<std::size_t> taken;
        std::vector<Recipe> holders;
        for (const Record& record : records) {
            if (holders.size() < most && taken.insert(record.holder).second)
                holders.push_back(recipes_[record.holder]);
        }
        return holders;
    }

private:
    struct Record {
        double cost = 0;
        std::size_t holder = 0;
    };

    const CostMeter& meter_;
    std::vector<Recipe> recipes_;
    std::map<std::uint64_t, Record> records_;
};

// Recipes whose forecasts are alike are mostly alike, so one of them is enough.
std::vector<Recipe> costliest_of(const std::vector<Recipe>& recipes, const CostMeter& meter,
                                 std::size_t at_least, const std::function<bool()>& out_of_time) {
    constexpr std::size_t kMostRecipes = 8;
    std::multimap<double, const Recipe*, std::greater<>> by_load;
    for (const Recipe& recipe : recipes) {
        by_load.emplace(meter.forecast(recipe).load, &recipe);
        if (out_of_time()) break;
    }
    std::vector<Recipe> chosen;
    double last = INFINITY;
    for (const auto& [load, recipe] : by_load) {
        if (chosen.size() >= (load < CostMeter::kHarmlessLoad ? at_least : kMostRecipes)) break;
        if (load > last * 0.95) continue;
        chosen.push_back(*recipe);
        last = load;
    }
    return chosen;
}

}  // namespace

// A small run takes about a millisecond, and a larger one about ten.
CostMeter::CostMeter(const Generator& generator, Program program, const JudgingRules& rules)
    : generator_(generator), server_(std::move(program), widened(rules)), limits_(rules.limits) {
    constexpr int kSteps = 20;
    constexpr std::uint64_t kMostFixedCost = 100'000'000;
    const Trace least = run(generator.smallest().text, kMostFixedCost);
    if (least.ending == Trace::kFinished) fixed_cost_ = least.cost;
    const Recipe plain = generator.recipe_of_largest(0);
    for (int step = 1; step <= kSteps; ++step) {
        const double scale = static_cast<double>(step) / kSteps;
        const auto input = generator.follow(miniature(plain, generator.format(), scale));
        if (!input) continue;
        const auto is_within = [&](Bytes size, std::uint64_t cost) {
            return input->text.size() <= size.count &&
                   run(input->text, cost).ending != Trace::kCostLimit;
        };
        const bool was_small = larger_scale_ == small_scale_;
        if (small_scale_ == 0 || (was_small && is_within(kib(2), 100'000))) {
            small_scale_ = scale;
        } else if (!was_small && !is_within(kib(24), kMostMeteredCost / 4)) {
            break;
        }
        larger_scale_ = scale;
    }
}

Trace CostMeter::run(std::string_view input, std::uint64_t cost_limit) const {
    return server_.run(input, cost_limit + fixed_cost_);
}

Recipe CostMeter::small(const Recipe& recipe) const {
    return miniature(recipe, generator_.format(), small_scale_);
}

Recipe CostMeter::larger(const Recipe& recipe) const {
    return miniature(recipe, generator_.format(), larger_scale_);
}

std::optional<CostMeter::Reading> CostMeter::read(const Recipe& miniature) const {
    const Duration start = thread_cpu_time();
    std::optional<GeneratedInput> input = generator_.follow(miniature);
    if (!input) {
        work_ += 100us + thread_cpu_time() - start;  // a dead end may be long
        return std::nullopt;
    }
    const Trace trace = run(input->text, kMostMeteredCost);
    work_ += 500us + Duration(trace.cost / 250 + input->text.size() / 10);
    if (trace.ending == Trace::kTime) work_ += limits_.cpu;
    Reading reading{.highest = std::move(input->highest),
                    .is_cut = trace.ending != Trace::kFinished};
    const auto set = [&](std::uint64_t key, std::uint64_t cost) {
        reading.costs[key] = static_cast<double>(cost);
    };
    std::uint64_t in_libraries = trace.cost;
    for (const BlockCount& block : trace.blocks) {
        set(block.address, block.count);
        in_libraries -= std::min(in_libraries, block.count);
    }
    set(kAllSteps, trace.cost);
    set(kStack, trace.stack.count);
    set(kHeap, trace.heap.count);
    set(kLibrarySteps, in_libraries);
    return reading;
}

// Each block is carried forward by itself, so that one which grows fast is not lost in the sum.
CostMeter::Forecast CostMeter::forecast(const Recipe& recipe) const {
    constexpr double kFewestToTell = 10;
    const std::optional<Reading> first = read(small(recipe));
    const std::optional<Reading> second = first && !first->is_cut ? read(larger(recipe)) : first;
    if (!second) return {};
    const double reach =
        larger_scale_ > small_scale_ ? (1 - larger_scale_) / (larger_scale_ - small_scale_) : 0;
    const auto at_full_size = [&](std::uint64_t key) {
        const double cost = second->cost(key);
        const double growth = cost / std::max(first->cost(key), kFewestToTell);
        return cost * std::pow(std::max(growth, 1.0), reach);
    };
    Forecast forecast;
    double steps = 0;
    for (const auto& [key, cost] : second->costs) {
        if (key < kLibrarySteps) continue;
        steps += at_full_size(key);
        if (at_full_size(key) > at_full_size(forecast.hottest)) forecast.hottest = key;
    }
    forecast.load = steps / (in_ms(limits_.cpu) * 1e6) +
                    at_full_size(kStack) / static_cast<double>(limits_.stack.count) +
                    at_full_size(kHeap) / static_cast<double>(limits_.memory.count);
    if (second->is_cut) forecast.load = first->is_cut ? INFINITY : forecast.load + 1;
    return forecast;
}

std::vector<Recipe> find_costly_recipes(const CostMeter& meter, std::uint64_t seed, Duration work,
                                        const Progress& progress) {
    constexpr std::uint64_t kUsualRecipes = 12;
    constexpr std::size_t kMostForecasts = 40;
    const Generator& generator = meter.generator();
    const std::uint64_t patience = kUsualRecipes + 120 * generator.format().columns.size();
    const auto spent = [&, before = meter.work()] { return meter.work() - before; };
    Records records(meter);
    Random random(seed);
    for (std::uint64_t step = 0, last_gain = 0;
         spent() < work * 2 / 3 && step <= last_gain + patience; ++step) {
        progress(tr("looking for slow inputs: {} tried", step));
        const bool is_usual = step < kUsualRecipes || records.is_empty();
        if (records.offer(is_usual ? generator.recipe_of_largest(step)
                                   : varied(records.pick(random), generator.format(), random)))
            last_gain = step;
    }
    // Even a harmless recipe may fill an array that is too small.
    return costliest_of(records.holders(kMostForecasts), meter, 2, [&] { return spent() > work; });
}

std::vector<Recipe> find_crafted_recipes(const CostMeter& meter) {
    const Format& format = meter.generator().format();
    const Recipe plain = meter.generator().recipe_of_largest(0);
    const double usual_load = meter.forecast(plain).load;
    std::vector<Recipe> recipes;
    for (const VariableId id : std::set(format.columns.begin(), format.columns.end())) {
        const Variable& variable = format.variables[id];
        if (variable.kind != Variable::kNumber || variable.is_size || format.is_single(id))
            continue;
        Recipe recipe = plain;
        recipe.ingredients[id].pattern = Pattern::kColliding;
        if (meter.forecast(recipe).load > 2 * usual_load) recipes.push_back(std::move(recipe));
    }
    return recipes;
}

}  // namespace judge::inline search
