#include "inputs/generate/generator.h"

#include <cmath>

namespace judge::inline inputs {
namespace {

constexpr std::uint64_t kLargeEvery = 16;

constexpr GeneratorOptions kUniformValues{.is_full = true,
                                          .spread = Spread::kUniform,
                                          .pattern = Pattern::kFree,
                                          .string_shape = StringShape::kUniform,
                                          .tree_shape = TreeShape::kUniform};

// The first variants of the largest input.
constexpr GeneratorOptions kLargestVariants[] = {
    kUniformValues,
    {.spread = Spread::kHighest,
     .pattern = Pattern::kEqual,
     .string_shape = StringShape::kOneLetter,
     .tree_shape = TreeShape::kPath},
    {.spread = Spread::kUniform,
     .pattern = Pattern::kOrdered,
     .order = Order::kAscending,
     .string_shape = StringShape::kOneOdd,
     .tree_shape = TreeShape::kStar},
    {.spread = Spread::kLowest,
     .pattern = Pattern::kEqual,
     .string_shape = StringShape::kOneLetter,
     .tree_shape = TreeShape::kPath},
    {.spread = Spread::kUniform,
     .pattern = Pattern::kOrdered,
     .order = Order::kDescending,
     .string_shape = StringShape::kPeriodic,
     .tree_shape = TreeShape::kCaterpillar},
    {.spread = Spread::kNearTop, .pattern = Pattern::kFree},
    {.spread = Spread::kTiny, .pattern = Pattern::kFree},
    {.spread = Spread::kEdges, .pattern = Pattern::kPeriodic},
    {.has_highest_singles = true,
     .spread = Spread::kNearTop,
     .pattern = Pattern::kOrdered,
     .order = Order::kShuffled}};

[[noreturn]] void refuse(const Format& format, const GenerationFailure& failure) {
    if (failure.rule) {
        fail("{}:{}: no input was found that meets `{}` and the other rules; loosen one of them",
             shown(format.file), failure.line, failure.rule->text);
    }
    fail(
        "{}:{}: the largest input would be over {}; lower a bound, or add the statement's rule "
        "like sum n <= 2e5",
        shown(format.file), failure.line, kLargestInput);
}

// Each variable's highest value in the input, as a range of that value alone.
Scope highest_values(const Format& format, const Input& input) {
    std::vector<Integer> highest(format.variables.size(), -kUnbounded);
    for (std::size_t column = 0; column < input.columns.size(); ++column) {
        Integer& own = highest[format.columns[column]];
        for (const Integer number : input.columns[column].numbers) own = std::max(own, number);
    }
    return map_to(highest, [](Integer number) { return Range{number, number}; });
}

GeneratedInput measured(std::string text, const Input& values, const Format& format,
                        const std::optional<SizeVariable>& scale) {
    GeneratedInput input{.text = std::move(text), .highest = highest_values(format, values)};
    const Scope& highest = input.highest;
    if (scale && highest[scale->id].high != -kUnbounded) input.size = highest[scale->id].high;
    Integer cases = format.counts_cases(kCaseCount) ? highest[kCaseCount].high : 1;
    if (format.cases()) cases = format.cases()->count.range_in(highest).high;
    input.cases = static_cast<std::size_t>(cases);
    return input;
}

using Attempt = std::variant<GeneratedInput, GenerationFailure>;

Attempt try_to_generate(const Format& format, const std::optional<SizeVariable>& scale,
                        ValueSource& source, std::uint64_t seed) {
    const std::variant<Input, GenerationFailure> built = build_input(format, source, seed);
    if (const auto* failure = std::get_if<GenerationFailure>(&built)) return *failure;
    const auto& values = std::get<Input>(built);
    GeneratedInput input = measured(write_input(format, values), values, format, scale);
    if (input.text.size() > kLargestInput.count)
        return GenerationFailure{nullptr, format.layout.back().line};
    static const Rule kReadsBack{
        .text = tr("a line must not look like another form, or like the closing line")};
    if (format.is_ambiguous() && validate_input(format, input.text))
        return GenerationFailure{&kReadsBack, format.layout.back().line};
    return input;
}

std::optional<GeneratedInput> if_made(Attempt attempt) {
    auto* input = std::get_if<GeneratedInput>(&attempt);
    return input ? std::optional(std::move(*input)) : std::nullopt;
}

// A rule like `prime p` takes a little off the highest value, and that is not worth a word.
std::string shortfall_of(const Format& format, const Scope& reached,
                         const std::map<VariableId, Integer>& asked) {
    for (const auto& [id, wanted] : asked) {
        const Variable& variable = format.variables[id];
        const Integer highest = reached[id].high;
        const Integer slack = std::max<Integer>((wanted - variable.range.low) / 10, 4);
        if (highest != -kUnbounded && highest < wanted - slack)
            return tr("the largest input could not be made: `{}` reaches {} of {}", variable.name,
                      to_string(highest, variable.decimals), to_string(wanted, variable.decimals));
    }
    return "";
}

// What to ask for after so many failures: plain values, then half the size each time, and at last
// tiny inputs of any kind.
GeneratorOptions relaxed(const GeneratorOptions& options, const Format& format,
                         std::uint64_t failures) {
    if (failures > 14) return {.size = Integer{2} << (failures % 10), .is_full = failures % 3 == 0};
    Integer largest = 1;
    for (const Variable& variable : format.variables)
        largest = std::max(largest, variable.is_size ? variable.range.high : 0);
    return {.size = failures > 3 ? std::min(options.size, largest) / 2 + 1 : options.size,
            .is_full = options.is_full,
            .has_highest_singles = options.has_highest_singles && failures < 3,
            .spread = failures % 2 ? Spread::kUniform : Spread::kTiny,
            .pattern = Pattern::kFree,
            .cases = options.cases};
}

std::optional<SizeVariable> scale_of(const Format& format) {
    const auto is_count = [](const Variable& variable) {
        return variable.is_count || (variable.kind == Variable::kString && !variable.length);
    };
    const auto rank = [&](VariableId id) {
        return std::tuple(!format.counts_cases(id), is_count(format.variables[id]),
                          format.variables[id].range.high);
    };
    std::optional<SizeVariable> scale;
    for (VariableId id = kCaseCount + 1; id < format.variables.size(); ++id) {
        const Variable& variable = format.variables[id];
        const bool is_whole = variable.kind == Variable::kNumber && !variable.decimals;
        const bool is_fit =
            (is_count(variable) || (is_whole && format.is_single(id))) && variable.range.high >= 10;
        if (!is_fit || variable.previous_of || (scale && rank(id) <= rank(scale->id))) continue;
        const bool is_length = variable.kind == Variable::kString;
        scale = {id, is_length ? '|' + variable.name + '|' : variable.name, variable.range};
    }
    return scale;
}

// Leaves so few nodes that the graph is about complete.
void make_dense(const Format& format, const std::vector<VariableId>& sizes,
                GeneratorOptions& options) {
    const auto graph = std::ranges::find(format.structures, Structure::kGraph, &Structure::kind);
    if (graph == format.structures.end() || graph->is_tree) return;
    Integer edges = 1;
    for (const VariableId id : sizes) {
        if (graph->highest.variables & only(id)) {
            options.smaller = id;
        } else {
            edges = std::max(edges, format.variables[id].range.high);
        }
    }
    options.smaller_size = static_cast<Integer>(std::sqrt(2 * static_cast<double>(edges)));
}

GeneratorOptions options_for_largest(std::uint64_t variant, const Format& format,
                                     const std::vector<VariableId>& sizes) {
    const bool is_listed = variant < std::size(kLargestVariants);
    GeneratorOptions options = is_listed ? kLargestVariants[variant] : GeneratorOptions{};
    options.is_full = true;
    options.has_highest_singles |= variant < 2;
    if (Random random(variant); !is_listed && sizes.size() > 1 && random.one_in(2))
        options.smaller = random.pick(sizes);
    if (is_listed && variant >= 5 && !options.has_highest_singles && sizes.size() > 1) {
        options.smaller = sizes[sizes.size() - 1 - (variant - 5) % sizes.size()];
        options.smaller_size = variant == 7 ? 2 : 0;
    }
    if (variant % 6 == 4) make_dense(format, sizes, options);
    // Under a sum, one large case and many small ones hurt in different ways.
    const bool splits_sums = variant % 4 == 3 || variant == 5;
    options.cases =
        format.has_unbounded_cases() || (format.limits_a_total() && !splits_sums) ? 1 : kUnbounded;
    return options;
}

// One value of an input.
struct Slot {
    const Variable* variable;
    Column* column;
    std::size_t place;

    Integer& number() const { return column->numbers[place]; }
};

std::vector<Slot> slots_of(Input& input, const Format& format) {
    std::vector<Slot> slots;
    for (std::size_t id = 0; id < input.columns.size(); ++id) {
        for (std::size_t place = 0; place < input.columns[id].numbers.size(); ++place)
            slots.push_back({&format.variables[format.columns[id]], &input.columns[id], place});
    }
    return slots;
}

void change_letters(std::string& text, std::string_view alphabet, Random& random) {
    const std::size_t first = random.below(text.size());
    const std::size_t length = random.one_in(4) ? 1 + random.below(text.size() - first) : 1;
    const std::string other = text.substr(random.below(text.size() - length + 1), length);
    text.replace(first, length,
                 random.one_in(3) ? other : std::string(length, random.pick(alphabet)));
}

void change_value(const Slot& slot, Integer other, Random& random) {
    const Variable& variable = *slot.variable;
    Integer& number = slot.number();
    if (variable.kind == Variable::kString && number > 0 && !random.one_in(4)) {
        std::string& text = slot.column->strings[slot.place];
        if (!text.empty()) change_letters(text, variable.alphabet, random);
        return;
    }
    const Integer step = random.pick({1, -1}) * power(10, random.one_in(2) ? variable.decimals : 0);
    const Integer end = random.pick({variable.range.low, variable.range.high});
    number = variable.is_size
                 ? random.pick({number + step, number + 1, number + 2, number * 2})
                 : random.pick({number + step, number + step, number + 2 * step, other, -number,
                                end, random.pick(slot.column->numbers), random.in(variable.range)});
}

// Small changes to an input. They may break its rules, which building it again mends.
void mutate(Input& input, const Format& format, Random& random) {
    const std::vector<Slot> slots = slots_of(input, format);
    if (slots.empty()) return;
    for (int changes = random.pick({1, 1, 1, 2, 2, 3, 5}); changes > 0; --changes) {
        // By column, so that a count is not lost among the values that it counts.
        Slot slot = random.pick(slots);
        if (const Column& column = input.columns[random.below(input.columns.size())];
            !column.numbers.empty() && random.one_in(2)) {
            slot = *std::ranges::find(slots, &column, &Slot::column);
            slot.place = random.below(column.numbers.size());
        }
        change_value(slot, random.pick(slots).number(), random);
    }
}

}  // namespace

Generator::Generator(const Format& format, std::optional<std::uint64_t> cap,
                     std::vector<Input> samples)
    : format_(format),
      cap_(cap ? Integer{*cap} : kUnbounded),
      samples_(std::move(samples)),
      scale_(scale_of(format)) {
    for (VariableId id = kCaseCount + 1; id < format.variables.size(); ++id) {
        if (format.variables[id].is_size && !format.counts_cases(id)) sizes_.push_back(id);
    }
    const GeneratorOptions full{
        .is_full = true,
        .spread = Spread::kHighest,
        .pattern = Pattern::kEqual,
        .cases = format.limits_a_total() || format.has_unbounded_cases() ? 1 : kUnbounded};
    generate(full, cap_, 0, true);
}

GeneratedInput Generator::generate(GeneratorOptions options, Integer cap, std::uint64_t seed,
                                   bool must_fit) const {
    constexpr std::uint64_t kAttempts = 120;
    constexpr Integer kEasySize = 1024;
    std::map<VariableId, Integer> asked;
    int hard_ones = 0;
    for (std::uint64_t attempt = 0;; ++attempt) {
        const std::uint64_t own_seed = scramble(seed) + attempt;
        Recipe recipe = random_recipe(format_, options, own_seed);
        const std::unique_ptr<ValueSource> source = values_for(format_, recipe);
        source->size_cap = attempt < kAttempts / 2 ? cap : kUnbounded;
        Attempt outcome = try_to_generate(format_, scale_, *source, own_seed);
        asked.insert(source->highest_asked.begin(), source->highest_asked.end());
        if (auto* input = std::get_if<GeneratedInput>(&outcome)) {
            input->shortfall = shortfall_of(format_, input->highest, asked);
            input->recipe = std::move(recipe);
            return std::move(*input);
        }
        const GenerationFailure& failure = std::get<GenerationFailure>(outcome);
        if (attempt == kAttempts || (must_fit && !failure.rule)) refuse(format_, failure);
        options = relaxed(options, format_, attempt + 1);
        if (failure.is_too_hard) options.size = std::min(options.size, kEasySize >> hard_ones++);
    }
}

GeneratedInput Generator::any(std::uint64_t seed) const {
    if (seed % kLargeEvery == 0) return largest(seed / kLargeEvery);
    return seed % (kLargeEvery / 2) == 0 ? medium(seed) : small(seed);
}

GeneratedInput Generator::medium(std::uint64_t seed, std::optional<Integer> most) const {
    Random random(seed);
    Integer top = 1;
    for (const VariableId id : sizes_) top = std::max(top, format_.variables[id].range.high);
    top = std::min(top, most.value_or(top));
    const Integer size = std::max(random.on_log_scale(top), random.on_log_scale(top));
    return generate({.size = size + 1, .is_full = random.one_in(2), .cases = 1},
                    std::min(cap_, most.value_or(cap_)), seed);
}

GeneratedInput Generator::small(std::uint64_t seed) const {
    Random random(seed);
    const GeneratorOptions few{.size = seed % 4 ? random.in({2, 8}) : random.in({6, 30})};
    GeneratedInput fresh = generate(few, cap_, seed);
    if (seed % 8 != 7) return fresh;
    std::optional<Input> base = samples_.empty() || random.one_in(3)
                                    ? read_input(format_, fresh.text)
                                    : random.pick(samples_);
    if (!base) return fresh;
    mutate(*base, format_, random);
    Replay replay(*base);
    replay.size_cap = cap_;
    return if_made(try_to_generate(format_, scale_, replay, random.next())).value_or(fresh);
}

GeneratedInput Generator::measure(std::string text) const {
    const std::optional<Input> values = read_input(format_, text);
    return values ? measured(std::move(text), *values, format_, scale_)
                  : GeneratedInput{std::move(text)};
}

Recipe Generator::recipe_of_largest(std::uint64_t variant) const {
    return random_recipe(format_, options_for_largest(variant, format_, sizes_), scramble(variant));
}

std::optional<GeneratedInput> Generator::follow(const Recipe& recipe) const {
    const Format format = with_scaled_totals(format_, recipe.scale);
    const std::unique_ptr<ValueSource> source = values_for(format, recipe);
    source->size_cap = 1;
    for (VariableId id = 0; id < format.variables.size(); ++id) {
        if (format.variables[id].is_size)
            source->size_cap = Range{source->size_cap, cap_}.nearest(recipe.ingredients[id].most);
    }
    std::optional<GeneratedInput> input = if_made(try_to_generate(format, scale_, *source, 0));
    if (input) input->recipe = recipe;
    return input;
}

GeneratedInput Generator::largest(std::uint64_t variant, std::optional<Integer> size) const {
    if (format_.has_unbounded_cases()) {
        if (variant % 8 == 3) return many_small_cases(variant / 8);
        variant -= (variant + 4) / 8;
    }
    const GeneratorOptions options = options_for_largest(variant, format_, sizes_);
    return generate(options, std::min(cap_, size.value_or(cap_)), variant);
}

// Enough to overrun an array with room for "plenty" of cases, and few enough to be quick.
GeneratedInput Generator::many_small_cases(std::uint64_t seed) const {
    constexpr Range kCases{2, 3000};
    const Integer cases = kCases.nearest(mib(1).count / (smallest().text.size() + 1));
    const GeneratorOptions options{.size = 5, .spread = Spread::kTiny, .cases = cases};
    return generate(options, cap_, seed);
}

GeneratedInput Generator::smallest() const {
    const GeneratorOptions lowest{
        .size = 0, .is_full = true, .spread = Spread::kLowest, .cases = 1};
    return generate(lowest, cap_, 0);
}

GeneratedInput Generator::with_cases(std::uint64_t seed, int cases) const {
    const GeneratorOptions few{.size = Random(seed).pick({3, 5, 8, 20}), .cases = cases};
    return generate(few, cap_, seed);
}

std::optional<GeneratedInput> Generator::at_scale(Integer size, std::uint64_t seed) const {
    Format format = format_;
    Range& range = format.variables[scale_.value().id].range;
    if (!range.holds(size)) return std::nullopt;
    range = {size, size};
    GeneratorOptions options = kUniformValues;
    options.cases = 1;
    if (format.variables[scale_->id].is_size) options.size = size;
    const std::unique_ptr<ValueSource> source =
        values_for(format, random_recipe(format, options, seed));
    return if_made(try_to_generate(format, scale_, *source, seed));
}

}  // namespace judge::inline inputs
