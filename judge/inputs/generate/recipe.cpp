#include "inputs/generate/recipe.h"

#include <cmath>

namespace judge::inline inputs {
namespace {

// What a problem setter would try for an array. The first that matches gives an ingredient's words.
struct ValueStyle {
    std::optional<Spread> spread;
    Pattern pattern;
    std::optional<Order> order;
    const char* words;
};

constexpr ValueStyle kValueStyles[] = {
    {Spread::kUniform, Pattern::kFree, {}, ""},
    {Spread::kHighest, Pattern::kFree, {}, msg("`{}` is as high as it can be")},
    {Spread::kLowest, Pattern::kFree, {}, msg("`{}` is as low as it can be")},
    {Spread::kNearTop, Pattern::kFree, {}, msg("`{}` is very high")},
    {Spread::kTiny, Pattern::kFree, {}, msg("`{}` is small")},
    {Spread::kMiddle, Pattern::kFree, {}, msg("`{}` is in the middle of its range")},
    {Spread::kRoot, Pattern::kFree, {}, msg("`{}` is the square root of its limit")},
    {Spread::kLogScale, Pattern::kFree, {}, msg("`{}` is mostly far below its limit")},
    {Spread::kEdges, Pattern::kFree, {}, msg("`{}` is an extreme or a round number")},
    {Spread::kHighest, Pattern::kEqual, {}, msg("the values of `{}` are all equal and high")},
    {Spread::kLowest, Pattern::kEqual, {}, msg("the values of `{}` are all equal and low")},
    {{}, Pattern::kEqual, {}, msg("the values of `{}` are all equal")},
    {{}, Pattern::kFewValues, {}, msg("`{}` has only a few different values")},
    {{}, Pattern::kPeriodic, {}, msg("the values of `{}` repeat in a short cycle")},
    {{}, Pattern::kOddFirst, {}, msg("the values of `{}` are all equal but for the first")},
    {{}, Pattern::kOddLast, {}, msg("the values of `{}` are all equal but for the last")},
    {{}, Pattern::kOddAnywhere, {}, msg("the values of `{}` are all equal but for one")},
    {{}, Pattern::kOrdered, Order::kShuffled, msg("the values of `{}` all differ")},
    {{}, Pattern::kOrdered, Order::kAscending, msg("the values of `{}` are sorted")},
    {{}, Pattern::kOrdered, Order::kDescending, msg("the values of `{}` are sorted in reverse")},
    {{}, Pattern::kOrdered, Order::kNearlySorted, msg("the values of `{}` are nearly sorted")},
    {{}, Pattern::kOrdered, Order::kZigzag, msg("the values of `{}` are low and high by turns")},
    {{}, Pattern::kOrdered, Order::kMountain, msg("the values of `{}` rise and then fall")}};

// In the order of the enums.
constexpr const char* kStringWords[kStringShapes] = {"",
                                                     msg("`{}` repeats one letter"),
                                                     msg("`{}` has only a few different letters"),
                                                     msg("`{}` repeats a short word"),
                                                     msg("`{}` is about a palindrome"),
                                                     msg("`{}` is mostly one letter"),
                                                     msg("`{}` is like the string before it"),
                                                     msg("`{}` has runs of equal letters"),
                                                     msg("`{}` is mostly one letter")};
constexpr const char* kTreeWords[kTreeShapes] = {
    msg("the edges form a path"),
    msg("the edges form a star"),
    msg("the edges form a binary tree"),
    msg("the edges form a path with a leaf at each node"),
    msg("the edges form a path that ends in a star"),
    msg("the edges form a deep tree"),
    ""};

const Structure* graph_with(VariableId id, const Format& format) {
    const auto graph = std::ranges::find_if(format.structures, [&](const Structure& structure) {
        return structure.kind == Structure::kGraph && structure.variables & only(id);
    });
    return graph == format.structures.end() ? nullptr : &*graph;
}

void choose_size(Ingredient& size, VariableId id, const Format& format,
                 const GeneratorOptions& options) {
    size.spread = options.is_full ? Spread::kHighest : Spread::kUniform;
    size.most = options.size;
    if (format.counts_cases(id) && options.cases) {
        size.spread = Spread::kHighest;
        size.most = *options.cases;
    } else if (format.counts_cases(id) && !options.is_full) {
        size.most = std::min<Integer>(options.size, 3);  // so that a failure is easy to read
    } else if (options.smaller == id) {
        size.spread = options.smaller_size ? Spread::kHighest : Spread::kLogScale;
        size.most = options.smaller_size.value_or(options.size);
    }
}

Pattern random_pattern(Random& random) {
    using enum Pattern;
    const Pattern odd = random.pick({kOddFirst, kOddLast, kOddAnywhere});
    return random.one_in(2)
               ? kFree
               : random.pick({kEqual, kFewValues, kFewValues, kPeriodic, odd, kOrdered, kOrdered});
}

void vary(Ingredient& ingredient, VariableId id, const Format& format, Random& random) {
    using enum Spread;
    const Variable& variable = format.variables[id];
    ingredient.seed = random.next();
    ingredient.string_shape = static_cast<StringShape>(random.below(kStringShapes));
    ingredient.tree_shape = static_cast<TreeShape>(random.below(kTreeShapes));
    if (variable.kind == Variable::kString && !random.one_in(4)) {
        ingredient.pattern = random_pattern(random);
    } else if (variable.is_size) {
        ingredient.spread = random.pick({kHighest, kHighest, kMiddle, kRoot, kTiny, kLowest});
        ingredient.most = kUnbounded;
    } else if (format.is_single(id) || random.one_in(3)) {
        ingredient.spread = random.pick({kHighest, kHighest, kLowest, kMiddle, kTiny, kUniform});
        ingredient.pattern = Pattern::kFree;
    } else {
        const ValueStyle style = random.pick(kValueStyles);
        const bool has_odd_one =
            style.pattern == Pattern::kOddFirst || style.pattern == Pattern::kOddLast;
        ingredient.spread =
            style.spread.value_or(has_odd_one ? random.pick({kLowest, kHighest}) : kUniform);
        ingredient.pattern = style.pattern;
        ingredient.order = style.order.value_or(Order::kAscending);
    }
}

Integer scaled(Integer bound, double scale, Integer least) {
    if (bound <= least || scale >= 1) return bound;
    return std::max(least, static_cast<Integer>(std::pow(static_cast<double>(bound), scale)) + 1);
}

}  // namespace

Recipe random_recipe(const Format& format, const GeneratorOptions& options, std::uint64_t seed) {
    using enum Spread;
    using enum Order;
    Random random(seed);
    const auto any_spread = [&] {
        return options.size <= 30 && !random.one_in(3)
                   ? kTiny
                   : random.pick({kTiny, kUniform, kUniform, kUniform, kEdges, kLogScale, kLogScale,
                                  kNearTop});
    };
    const auto any_width = [&] {
        return random.pick<Integer>(
            {1, 2, 3, 4, 6, 10, 16, 40, std::min<Integer>(options.size, 9999)});
    };
    Recipe recipe{.spreads_totals =
                      options.cases > 1 || options.has_highest_singles || !random.one_in(3)};
    // Variables that share a window of values often happen to be equal.
    const Spread spread = any_spread();
    const Integer width = any_width();
    const bool are_whole = random.one_in(2);
    for (VariableId id = 0; id < format.variables.size(); ++id) {
        const Variable& variable = format.variables[id];
        Ingredient& own = recipe.ingredients.emplace_back(Ingredient{
            options.spread.value_or(random.one_in(6) ? any_spread() : spread),
            options.pattern.value_or(random_pattern(random)),
            options.order.value_or(random.pick({kAscending, kDescending, kNearlySorted, kZigzag})),
            options.string_shape.value_or(static_cast<StringShape>(random.below(kStringShapes))),
            options.tree_shape.value_or(static_cast<TreeShape>(random.below(kTreeShapes))),
            random.one_in(3) ? any_width() : width, kUnbounded, are_whole, random.next()});
        if (variable.is_size) {
            choose_size(own, id, format, options);
        } else if (variable.kind == Variable::kForm && own.spread == kHighest) {
            own.pattern = Pattern::kFree;  // high values overflow where updates and queries mix
        } else if (variable.kind == Variable::kNumber && format.is_single(id) &&
                   options.has_highest_singles) {
            own.spread = kHighest;
        }
    }
    return recipe;
}

Recipe varied(Recipe recipe, const Format& format, Random& random) {
    if (format.columns.empty()) return recipe;
    if (!format.aggregates.empty() && random.one_in(8)) recipe.spreads_totals ^= true;
    for (int changes = random.pick({1, 1, 2, 3}); changes > 0; --changes) {
        VariableId id = random.pick(format.columns);
        if (const Structure* graph = graph_with(id, format)) id = graph->members[0];
        if (id != kCaseCount || !format.has_unbounded_cases())
            vary(recipe.ingredients[id], id, format, random);
    }
    return recipe;
}

Recipe miniature(Recipe recipe, const Format& format, double scale) {
    recipe.scale = scale;
    for (VariableId id = 0; id < format.variables.size() && scale < 1; ++id) {
        const Variable& variable = format.variables[id];
        const Integer base = magnitude(variable.range.nearest(0));
        const Integer reach = std::max(-variable.range.low, variable.range.high);
        Integer& most = recipe.ingredients[id].most;
        // Other values get room to spare, so that a rule like u <= n stays their only limit.
        most = variable.is_size
                   ? scaled(std::min(most, reach), scale, 3)
                   : base + 2 * scaled(reach - base, scale, 8 * power(10, variable.decimals));
    }
    return recipe;
}

Format with_scaled_totals(Format format, double scale) {
    const auto lower = [&](Expr& bound) {
        if (bound.op == Expr::kNumber) bound.number = scaled(bound.number, scale, 16);
    };
    for (Aggregate& total : format.aggregates) {
        const bool is_exact = std::ranges::count(format.aggregates, total.line, &Rule::line) > 1;
        if (total.is_upper && !is_exact) lower(total.bound);
    }
    for (Relation& relation : format.relations) {
        if (relation.left.op == Expr::kMultiply && !relation.is_unequal) lower(relation.right);
    }
    return format;
}

std::string describe(const Ingredient& ingredient, VariableId id, const Format& format) {
    const Variable& variable = format.variables[id];
    const auto say = [&](const char* words) {
        return replace_all(translate(words), "{}", variable.name);
    };
    const bool is_patterned = ingredient.pattern != Pattern::kFree;
    if (const Structure* graph = graph_with(id, format))
        return graph->members[0] == id ? say(kTreeWords[static_cast<int>(ingredient.tree_shape)])
                                       : "";
    if (variable.kind == Variable::kForm) {
        if (ingredient.pattern == Pattern::kOrdered)
            return tr("the lines are grouped by their form");
        return is_patterned || ingredient.spread == Spread::kLowest
                   ? tr("most lines have the same form")
                   : "";
    }
    if (variable.kind == Variable::kString && ingredient.string_shape != StringShape::kUniform)
        return say(kStringWords[static_cast<int>(ingredient.string_shape)]);
    if (variable.is_size && !is_patterned && ingredient.spread == Spread::kHighest) {
        const bool is_lowered = ingredient.most < variable.range.high && !format.counts_cases(id);
        return is_lowered ? tr("`{}` is small", variable.name) : "";
    }
    if (ingredient.pattern == Pattern::kColliding)
        return tr("the values of `{}` are multiples of one prime", variable.name);
    const auto* style = std::ranges::find_if(kValueStyles, [&](const ValueStyle& each) {
        return each.pattern == ingredient.pattern &&
               each.spread.value_or(ingredient.spread) == ingredient.spread &&
               each.order.value_or(ingredient.order) == ingredient.order;
    });
    return style == std::end(kValueStyles) ? "" : say(style->words);
}

}  // namespace judge::inline inputs
