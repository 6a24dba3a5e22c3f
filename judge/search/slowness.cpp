#include "search/costly.h"

#include <cmath>

namespace judge::inline search {
namespace {

// One number for each of several runs, as its logarithm to base 2.
using Logs = std::vector<double>;

struct GrowthFactor {
    std::string name;
    Logs logs;
};

struct GrowthProduct {
    std::vector<std::size_t> factors;  // in rising order, with repeats for powers
    Logs rest;                         // the steps divided by the product

    // It is a fit if the rest is the same in all runs.
    double misfit() const { return std::ranges::max(rest) - std::ranges::min(rest); }
};

// A variable like r in r <= n follows the other, and explains nothing by itself.
std::vector<VariableId> independent_variables(const Format& format, const Scope& highest) {
    std::vector<VariableId> ids;
    for (const VariableId id : std::set(format.columns.begin(), format.columns.end())) {
        const bool follows = std::ranges::any_of(format.relations, [&](const Relation& relation) {
            return relation.is_upper_bound_of(id) && relation.right.variables;
        });
        const Variable& variable = format.variables[id];
        if (highest[id].high >= 4 &&
            (variable.is_size || (variable.kind == Variable::kNumber && !follows)))
            ids.push_back(id);
    }
    return ids;
}

std::vector<GrowthFactor> factors_of(const std::vector<VariableId>& ids, const Format& format,
                                     const std::vector<CostMeter::Reading>& runs) {
    constexpr Integer kSmallValue = 1000;
    std::vector<GrowthFactor> factors;
    for (const VariableId id : ids) {
        const Variable& variable = format.variables[id];
        const std::string name =
            variable.kind == Variable::kString ? '|' + variable.name + '|' : variable.name;
        const Logs values = map_to(runs, [&](const CostMeter::Reading& run) {
            return static_cast<double>(std::max<Integer>(run.highest[id].high, 1));
        });
        factors.push_back({name, map_to(values, [](double x) { return std::log2(x); })});
        // The root of a count or of a small value would fit only by chance.
        if (variable.is_size || variable.range.high <= kSmallValue) {
            factors.push_back({"2^" + name, values});
        } else {
            factors.push_back(
                {"√" + name, map_to(values, [](double x) { return std::log2(x) / 2; })});
        }
    }
    return factors;
}

std::vector<GrowthProduct> with_one_more(const std::vector<GrowthProduct>& products,
                                         const std::vector<GrowthFactor>& factors) {
    std::vector<GrowthProduct> longer;
    for (const GrowthProduct& product : products) {
        for (std::size_t i = product.factors.empty() ? 0 : product.factors.back();
             i < factors.size(); ++i) {
            GrowthProduct& next = longer.emplace_back(product);
            next.factors.push_back(i);
            std::ranges::transform(next.rest, factors[i].logs, next.rest.begin(), std::minus());
        }
    }
    return longer;
}

// The shortest product that fits. A factor like log n hides in the tolerance.
std::string fit_product(const Logs& steps, const std::vector<GrowthFactor>& factors) {
    constexpr std::array kPowers{"", "", "²", "³", "⁴"};
    constexpr double kTolerance = 0.4;
    constexpr double kLargestConstant = 7;  // beyond 2^7, the product is not the cause
    std::vector<GrowthProduct> products{{.rest = steps}};
    for (std::size_t length = 1; length < kPowers.size() && products.size() < 5000; ++length) {
        products = with_one_more(products, factors);
        const GrowthProduct& best = *std::ranges::min_element(products, {}, &GrowthProduct::misfit);
        if (best.misfit() > kTolerance || std::abs(best.rest[0]) > kLargestConstant) continue;
        Strings names;
        for (const std::size_t i : std::set(best.factors.begin(), best.factors.end()))
            names.push_back(factors[i].name + kPowers.at(static_cast<std::size_t>(
                                                  std::ranges::count(best.factors, i))));
        return join(names, "·");
    }
    return "";
}

// Halves one variable at a time, and sees what that does to the steps of one block.
std::string fit_by_halving(const std::vector<VariableId>& ids, const Recipe& base,
                           std::uint64_t block, const CostMeter& meter) {
    std::vector runs{meter.read(base).value()};
    std::vector<VariableId> halved_ids;
    for (const VariableId id : ids) {
        Recipe halved = base;
        halved.ingredients[id].most = runs[0].highest[id].high / 2;
        const std::optional<CostMeter::Reading> run = meter.read(halved);
        if (!run || run->is_cut || run->highest[id] == runs[0].highest[id]) continue;
        halved_ids.push_back(id);
        runs.push_back(*run);
    }
    if (halved_ids.empty()) return "";
    const Logs steps =
        map_to(runs, [&](const CostMeter::Reading& run) { return std::log2(run.cost(block) + 1); });
    return fit_product(steps, factors_of(halved_ids, meter.generator().format(), runs));
}

// From the plainest to the least changed.
std::vector<Ingredient> plainer_than(const Ingredient& ingredient, VariableId id,
                                     const Format& format) {
    const Ingredient plain{
        .spread = format.variables[id].is_size ? Spread::kHighest : Spread::kUniform,
        .most = format.counts_cases(id) ? ingredient.most : kUnbounded,
        .seed = ingredient.seed};
    std::vector<Ingredient> plainer{plain, ingredient, ingredient};
    plainer[1].pattern = plain.pattern;
    plainer[2].spread = plain.spread;
    std::erase(plainer, ingredient);
    return plainer;
}

std::string describe_lines(const std::vector<SlowLine>& lines, const std::string& growth) {
    constexpr double kLeastShare = 0.15;
    if (lines.empty())
        return growth.empty() ? tr("it is too slow") : tr("it takes about {} steps", growth);
    Strings names;
    for (const SlowLine& line : lines) {
        const bool is_beside_first = line.place.file == lines[0].place.file;
        if (names.empty() || (is_beside_first && line.share >= kLeastShare))
            names.push_back(std::to_string(line.place.line));
    }
    return growth.empty() ? plural(names.size(), "the time goes to line {1}",
                                   "the time goes to lines {1}", join(names, ", "))
                          : plural(names.size(), "line {1} takes about {2} steps",
                                   "lines {1} take about {2} steps", join(names, ", "), growth);
}

}  // namespace

std::string describe_growth(const Recipe& recipe, const CostMeter& meter) {
    Recipe base = meter.larger(recipe);
    std::optional<CostMeter::Reading> whole = meter.read(base);
    if (whole && whole->is_cut) whole = meter.read(base = meter.small(recipe));
    if (!whole || whole->is_cut) return "";
    const Format& format = meter.generator().format();
    const std::uint64_t hottest = meter.forecast(recipe).hottest;
    std::vector<VariableId> ids = independent_variables(format, whole->highest);
    std::string growth = fit_by_halving(ids, base, hottest, meter);
    if (!growth.empty()) return growth;
    // Values often decide only whether a loop goes on, which no power of them describes.
    std::erase_if(ids, [&](VariableId id) { return !format.variables[id].is_size; });
    return fit_by_halving(ids, base, hottest, meter);
}

// Makes one variable after another plain, for as long as the recipe stays costly.
Strings describe_shape(Recipe recipe, const CostMeter& meter) {
    const Format& format = meter.generator().format();
    const double enough = std::min(meter.forecast(recipe).load / 4, 2.0);
    Strings phrases;
    for (const VariableId id : std::set(format.columns.begin(), format.columns.end())) {
        for (const Ingredient& plainer : plainer_than(recipe.ingredients[id], id, format)) {
            Recipe other = recipe;
            other.ingredients[id] = plainer;
            if (meter.forecast(other).load < enough) continue;
            recipe = std::move(other);
            break;
        }
        phrases.push_back(describe(recipe.ingredients[id], id, format));
    }
    std::erase(phrases, "");
    return phrases;
}

Finding explain_timeout(const Counterexample& failure, const fs::path& source,
                        const std::vector<SlowLine>& lines, const CostMeter* meter) {
    // Small inputs explain nothing if they take another, quick way through the program.
    const bool can_measure = meter && failure.recipe &&
                             meter->forecast(*failure.recipe).load >= CostMeter::kHarmlessLoad;
    const std::string growth = can_measure ? describe_growth(*failure.recipe, *meter) : "";
    const Strings shape = can_measure ? describe_shape(*failure.recipe, *meter) : Strings();
    std::string cause = describe_lines(lines, growth);
    if (!shape.empty()) cause = tr("{} when {}", cause, join(shape, tr(" and ")));
    Finding finding{
        FindingKind::kTimeLimit, lines.empty() ? Place{source} : lines[0].place,
        tr("{} (TLE: {})", cause, split_lines(failure.result.message).at(0)),
        growth.empty()
            ? tr("look for an endless loop or a faster way")
            : tr("find a way that takes fewer steps; a computer does about 10^8 a second")};
    if (failure.recipe && failure.recipe->is_crafted()) {
        finding.is_warning = true;
        finding.message = tr("keys that were crafted to collide in its hash table slow it down; {}",
                             finding.message);
        finding.fix =
            tr("only a test aimed at such tables does this, like a hack on Codeforces; to be safe, "
               "use std::map or sort");
    }
    return finding;
}

}  // namespace judge::inline search
