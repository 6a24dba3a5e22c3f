// A recipe says what kind of values each variable gets, and so makes alike inputs of any size.
#pragma once

#include "inputs/values/input.h"
#include "inputs/values/random.h"

namespace judge::inline inputs {

enum class Order { kShuffled, kAscending, kDescending, kNearlySorted, kZigzag, kMountain };

// kSkewed has mostly one letter, and kOneOdd has it in all places but one.
enum class StringShape {
    kUniform,
    kOneLetter,
    kFewLetters,
    kPeriodic,
    kPalindrome,
    kSkewed,
    kCopy,
    kRuns,
    kOneOdd
};
constexpr std::size_t kStringShapes = 9;

// Of a tree, or of the spanning tree of a graph.
enum class TreeShape { kPath, kStar, kBinary, kCaterpillar, kBroom, kDeep, kUniform };
constexpr std::size_t kTreeShapes = 7;

// Where in their range the values lie. kRoot is the square root of the highest.
enum class Spread {
    kTiny,
    kUniform,
    kEdges,
    kLogScale,
    kNearTop,
    kHighest,
    kLowest,
    kMiddle,
    kRoot
};

// How the values of an array or a repeat follow each other. In the kOdd ones all are equal but one.
enum class Pattern {
    kFree,
    kEqual,
    kFewValues,
    kPeriodic,
    kOddFirst,
    kOddLast,
    kOddAnywhere,
    kOrdered,
    kColliding  // in one bucket of GCC's hash tables
};

// For one variable. The spread of a string is that of its length.
struct Ingredient {
    Spread spread = Spread::kUniform;
    Pattern pattern = Pattern::kFree;
    Order order = Order::kAscending;
    StringShape string_shape = StringShape::kUniform;
    TreeShape tree_shape = TreeShape::kUniform;  // of a graph whose first member it is
    Integer width = 2;          // of the window that tiny values, or those near the top, lie in
    Integer most = kUnbounded;  // in magnitude, unless a rule needs more
    bool is_whole = false;      // even if it may have decimals
    std::uint64_t seed = 0;     // decides all the rest

    bool operator==(const Ingredient&) const = default;
};

struct Recipe {
    std::vector<Ingredient> ingredients;  // by variable
    bool spreads_totals = true;           // evenly, where the first value could take all of a sum
    double scale = 1;                     // a bound B on a sum or a product counts as B^scale

    // Whether it aims at one way to write a solution, as no problem setter's test need.
    bool is_crafted() const {
        return has(map_to(ingredients, &Ingredient::pattern), Pattern::kColliding);
    }
};

// What a random recipe is to be like. What is not given is picked for each variable.
struct GeneratorOptions {
    Integer size = kUnbounded;         // the most that a count or a length may be
    bool is_full = false;              // they are that large, or as large as they can be
    bool has_highest_singles = false;  // the values that stand once in a case are at their highest
    std::optional<Spread> spread;
    std::optional<Pattern> pattern;
    std::optional<Order> order;
    std::optional<StringShape> string_shape;
    std::optional<TreeShape> tree_shape;
    std::optional<Integer> cases;
    std::optional<VariableId> smaller;  // a size that stays below the others
    std::optional<Integer> smaller_size;
};

Recipe random_recipe(const Format& format, const GeneratorOptions& options, std::uint64_t seed);

std::unique_ptr<ValueSource> values_for(const Format& format, const Recipe& recipe);

// With one variable, or a few, in another style.
Recipe varied(Recipe recipe, const Format& format, Random& random);

// With each bound B lowered to about B^scale. That keeps the proportions that decide a cost: if it
// is a product of variables, its logarithm is a straight line in the scale.
Recipe miniature(Recipe recipe, const Format& format, double scale);

// With its bounds on sums and products lowered as in a miniature.
Format with_scaled_totals(Format format, double scale);

// Such as "the values of `a` are sorted". Empty for the largest sizes and for uniform values.
std::string describe(const Ingredient& ingredient, VariableId id, const Format& format);

}  // namespace judge::inline inputs
