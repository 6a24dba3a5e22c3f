#include "inputs/generate/generator.h"
#include "testing/sandbox.h"

namespace judge::inline inputs {
namespace {

Format format_of(const std::string& text) {
    return parse_format(replace_all(text, "/", "\n"), "f");
}

constexpr const char* kRecipeFormats[] = {
    "n k/a[n]//1 <= k <= n <= 2e5/-1e9 <= a <= 1e9",
    "t/cases t:/  n/  repeat n-1: u v//1 <= t, n <= 1e5/sum n <= 1e5/1 <= u, v <= n/tree u v",
    "n m/repeat n: row//1 <= n, m <= 1e6/n * m <= 1e6/row is m of \".#\"",
    R"(n/p[n]/repeat n: "1" l r | "2"//1 <= n <= 1e5/1 <= l <= r <= n/1 <= p <= n/permutation p)"};

TEST(Recipe, MiniaturesAreSmallAndLegal) {
    for (const char* text : kRecipeFormats) {
        const Format format = format_of(text);
        const Generator generator(format, 50);
        Random random(1);
        Recipe recipe = generator.recipe_of_largest(0);
        for (std::uint64_t step = 0; step < 60; ++step) {
            recipe = varied(recipe, format, random);
            const std::string input = generator.follow(miniature(recipe, format, 0.3)).value().text;
            ASSERT_FALSE(validate_input(format, input)) << text << '\n' << input;
            ASSERT_LT(input.size(), 1500) << text;
        }
    }
}

TEST(Recipe, OneRecipeGivesItsShapeAtAnySize) {
    const Format format = format_of("n/a[n]//1 <= n <= 100/1 <= a <= 9");
    const Generator generator(format, std::nullopt);
    const VariableId a = format.columns[1];
    Recipe recipe = generator.recipe_of_largest(0);
    recipe.ingredients[a] = {.spread = Spread::kLowest, .pattern = Pattern::kOddFirst};
    for (const auto& [scale, count] : {std::pair(0.4, 7U), std::pair(1.0, 100U)}) {
        const Strings words =
            split_words(generator.follow(miniature(recipe, format, scale)).value().text);
        ASSERT_EQ(words.size(), count + 1);
        EXPECT_NE(words[1], "1");
        EXPECT_EQ(std::ranges::count(words, "1"), count - 1);
    }
    EXPECT_EQ(describe(recipe.ingredients[a], a, format),
              "the values of `a` are all equal but for the first");
}

}  // namespace
}  // namespace judge::inline inputs
