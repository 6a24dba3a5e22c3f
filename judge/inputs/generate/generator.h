// Inputs that fit a description: new ones, and smaller ones that are made of a given one. Each
// depends on its arguments alone.
#pragma once

#include "inputs/generate/recipe.h"

namespace judge::inline inputs {

// The variable that says how large an input is: the largest count, or else the largest value.
struct SizeVariable {
    VariableId id = 0;
    std::string name;  // |s| for the length of a string
    Range range;
};

struct GeneratedInput {
    std::string text;
    Integer size = 0;  // the highest value that the size variable has in it
    std::size_t cases = 1;

    // A sentence for the user, if the input was to be the largest and fell well short of that.
    std::string shortfall;

    std::optional<Recipe> recipe;  // none if it is a changed copy of another
    Scope highest;                 // the highest value of each variable
};

class Generator {
public:
    // `cap` limits each count and length. The samples are changed a little for some inputs.
    // Rules that no input meets, or whose largest input is beyond kLargestInput, are an Error.
    Generator(const Format& format, std::optional<std::uint64_t> cap,
              std::vector<Input> samples = {});

    // Mostly tiny, for one seed after another, with a large one now and then.
    GeneratedInput any(std::uint64_t seed) const;
    GeneratedInput small(std::uint64_t seed) const;
    GeneratedInput medium(std::uint64_t seed, std::optional<Integer> most = std::nullopt) const;

    // The first variants of largest(), which cover what a problem setter would try.
    static constexpr std::uint64_t kStyles = 10;

    // With every count and length at `size`, or at the most that it can be. The first variants are
    // the likeliest to hurt. Variant 0 has the highest single values, and uniform ones in its
    // arrays. If the number of cases is unbounded there is one, but variants 3, 11, 19 and so on
    // have up to 3,000 small ones.
    GeneratedInput largest(std::uint64_t variant, std::optional<Integer> size = std::nullopt) const;

    // None if the rules cannot be met in that way.
    std::optional<GeneratedInput> follow(const Recipe& recipe) const;
    Recipe recipe_of_largest(std::uint64_t variant) const;

    // With every count, length and value as low as it can be.
    GeneratedInput smallest() const;

    // Small, with this many cases if the rules allow it.
    GeneratedInput with_cases(std::uint64_t seed, int cases) const;

    // None if no variable reaches 10.
    const std::optional<SizeVariable>& scale() const { return scale_; }

    // With uniform values, and the size variable at `size`.
    std::optional<GeneratedInput> at_scale(Integer size, std::uint64_t seed) const;

    // Of an input from elsewhere. It has only its text if the layout cannot read it.
    GeneratedInput measure(std::string text) const;

    const Format& format() const { return format_; }

private:
    GeneratedInput generate(GeneratorOptions options, Integer cap, std::uint64_t seed,
                            bool must_fit = false) const;
    GeneratedInput many_small_cases(std::uint64_t seed) const;

    const Format& format_;
    Integer cap_;
    std::vector<Input> samples_;
    std::vector<VariableId> sizes_;  // but for the number of cases
    std::optional<SizeVariable> scale_;
};

// Each of its `cases` as an input of its own. Empty unless all of those fit the description.
Strings split_cases(const Format& format, std::string_view text);

// Makes a failing input smaller, and keeps it legal: fewer values, then values nearer to zero.
// Goes on until nothing helps or it is `out_of_time`. The result is the last that `still_fails`.
std::string shrink_input(const Format& format, std::string text,
                         const std::function<bool(const std::string&)>& still_fails,
                         const std::function<bool()>& out_of_time);

}  // namespace judge::inline inputs
