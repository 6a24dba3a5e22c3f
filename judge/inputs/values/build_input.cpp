#include "inputs/values/constraint_state.h"
#include "inputs/values/input.h"
#include "system/interrupt.h"

namespace judge::inline inputs {
namespace {

constexpr std::size_t kRetriesPerValue = 40;
constexpr std::size_t kMostRetries = 100'000;  // in one input, beyond a few for each value

// Single values are placed before the arrays and repeats around them, so a rule like a <= k holds
// for each a wherever k stands.
class InputBuilder {
public:
    InputBuilder(const Format& format, ValueSource& source, std::optional<std::uint64_t> seed)
        : format_(format),
          source_(source),
          is_generating_(seed),
          random_(seed.value_or(0)),
          rules_(format, seed) {
        input_.columns.resize(format.columns.size());
    }

    std::variant<Input, GenerationFailure> run() {
        if (build(format_.layout) && meets(rules_.end_round(~VariableSet{0})))
            return std::move(input_);
        return failure_;
    }

    // The value that broke the rule, as in "`n` = 0"; empty if no one value did.
    std::string culprit() const {
        if (!culprit_) return "";
        const Variable& variable = format_.variables[*culprit_];
        const Integer number = scope()[*culprit_].low;
        if (variable.kind == Variable::kWord) return fmt::format("`{}`", variable.name);
        return fmt::format("`{}` = {}", variable.name,
                           variable.kind == Variable::kString
                               ? '"' + shorten(rules_.values().strings[*culprit_], 20) + '"'
                               : to_string(number, variable.decimals));
    }

private:
    struct Array {
        const Item* item;
        std::size_t start;
        std::size_t count;
    };

    bool stop(const Rule* rule) {
        failure_ = {rule, rule ? rule->line : line_};
        return false;
    }

    // For a rule on many values together, of which no one is to blame.
    bool meets(const Rule* unmet) {
        culprit_.reset();
        return !unmet || stop(unmet);
    }

    // A variable that comes again starts a new stretch.
    bool build(std::span<const Part> parts) {
        while (!parts.empty()) {
            const auto end = std::ranges::find(parts.subspan(1), true, &Part::reuses_variable);
            const auto length = static_cast<std::size_t>(end - parts.begin());
            if (!build_stretch(parts.first(length))) return false;
            parts = parts.subspan(length);
        }
        return true;
    }

    const Scope& scope() const { return rules_.values().numbers; }

    bool build_stretch(std::span<const Part> parts) {
        VariableSet variables = 0;
        for (const Part& part : parts)
            variables |= part.variables | (part.hidden ? only(part.hidden->variable) : 0);
        if (!settle(variables, [&] { return place_singles(parts); })) return false;
        std::vector<Array> arrays;
        for (const Part& part : parts) {
            line_ = part.line;
            if (part.kind != Part::kLine) {
                if (!build_repeat(part)) return false;
                continue;
            }
            for (const Item& item : part.form_in(scope())) {
                if (item.count && !build_array(item, arrays)) return false;
            }
        }
        return true;
    }

    bool place_singles(std::span<const Part> parts) {
        for (const Part& part : parts) {
            if (part.hidden && !place(*part.hidden)) return false;
            if (part.kind != Part::kLine) continue;
            for (const Item& item : part.form_in(scope())) {
                if (!item.literal && !item.count && !place(item)) return false;
            }
        }
        return true;
    }

    std::optional<std::size_t> count_of(const Expr& expr) const {
        const Integer count = expr.range_in(scope()).low;
        if (count < 0 || (is_generating_ && count > kLargestCount / 2)) return std::nullopt;
        return static_cast<std::size_t>(count);
    }

    // Calls `round` with the index set, and holds the rules on `variables` over all rounds.
    template <typename Round>
    bool build_sequence(const Expr& count_expr, VariableSet variables, VariableSet beside,
                        const Round& round) {
        const std::optional<std::size_t> wanted = count_of(count_expr);
        if (!wanted) return stop(nullptr);
        const std::size_t count = *wanted;
        const std::size_t size_before = size_;
        rules_.begin_sequence(variables, beside, count);
        source_.begin(variables, count, scope());
        for (std::size_t i = 0; i < count; ++i) {
            if (i % 1024 == 0) throw_if_interrupted();
            rules_.begin_round(i);
            if (!round(i)) return false;
            const bool is_hopeless = i == 0 && format_.aggregates.empty() &&
                                     Integer{size_ - size_before} * count > 4 * kLargestInput.count;
            if (is_generating_ && (is_hopeless || size_ + ++rounds_ / 4 > kLargestInput.count))
                return stop(nullptr);
        }
        return meets(rules_.end_sequence());
    }

    bool build_repeat(const Part& part) {
        const bool is_done =
            build_sequence(part.count, part.own_variables, 0, [&](std::size_t /*index*/) {
                rules_.forget(part.variables);
                return build(part.body) && meets(rules_.end_round(part.variables));
            });
        if (is_done) rules_.forget(part.variables);
        return is_done;
    }

    // Arrays side by side are compared element by element.
    bool build_array(const Item& item, std::vector<Array>& earlier) {
        VariableSet beside = 0;
        for (const Array& other : earlier) beside |= only(other.item->variable);
        std::vector<Integer>& numbers = input_.columns[item.column].numbers;
        const std::size_t start = numbers.size();
        const std::optional<Range> range = plain_range_of(item);
        if (range && start == 0) numbers.reserve(count_of(*item.count).value_or(0));
        const auto place_element = [&](std::size_t i) {
            if (range) {
                keep(item, range->nearest(source_.number(item, *range, i)));
                retries_left_ += kRetriesPerValue;
                return true;
            }
            for (const Array& other : earlier) recall(other, i);
            return settle(only(item.variable), [&] { return place(item); }) &&
                   meets(rules_.end_round(only(item.variable)));
        };
        const bool is_done =
            build_sequence(*item.count, only(item.variable), beside, place_element);
        if (is_done) rules_.forget(beside | only(item.variable));
        earlier.push_back({&item, start, numbers.size() - start});
        return is_done;
    }

    // Most large arrays have no rule but a range, so that their values need no trial.
    std::optional<Range> plain_range_of(const Item& item) {
        const Variable& variable = format_.variables[item.variable];
        if (!is_generating_ || variable.kind != Variable::kNumber || variable.is_size)
            return std::nullopt;
        return rules_.fixed_range_for(item.variable);
    }

    void recall(const Array& array, std::size_t index) {
        const Column& column = input_.columns[array.item->column];
        if (index >= array.count) return rules_.forget(only(array.item->variable));
        rules_.set(array.item->variable, column.numbers[array.start + index]);
        if (!column.strings.empty())
            rules_.string_of(array.item->variable) = column.strings[array.start + index];
    }

    // Places values that stand or fall together: first those of the source, then random ones.
    template <typename Place>
    bool settle(VariableSet variables, const Place& place_all) {
        for (attempt_ = 0;; ++attempt_) {
            rules_.forget(variables);
            placed_.clear();
            if (place_all()) break;
            if (!is_generating_ || retries_left_-- == 0) return false;
            failure_.is_too_hard = attempt_ > 3 && ++long_retries_ > kMostRetries;
            if (failure_.is_too_hard) return false;
            throw_if_interrupted();
        }
        retries_left_ += kRetriesPerValue;
        rules_.commit(variables);
        for (const Item* item : placed_) keep(*item, scope()[item->variable].low);
        return true;
    }

    void keep(const Item& item, Integer number) {
        Column& column = input_.columns[item.column];
        column.numbers.push_back(number);
        if (format_.variables[item.variable].kind == Variable::kString) {
            size_ += column.strings.emplace_back(rules_.string_of(item.variable)).size() + 1;
        } else {
            const auto bits = std::bit_width(static_cast<std::uint64_t>(magnitude(number)));
            size_ += 2 + static_cast<std::size_t>(bits / 4);
        }
    }

    bool place(const Item& item) {
        const Variable& variable = format_.variables[item.variable];
        placed_.push_back(&item);
        if (!is_generating_) return try_value(item, source_.number(item, {}, rules_.index()));
        Range range = rules_.range_for(item.variable, spreads_totals());
        if (range.is_empty()) return stop(rules_.blocker());
        if (variable.is_size) range.high = range.nearest(source_.size_cap);
        const Integer asked =
            range.nearest(attempt_ == 0 ? source_.number(item, range, rules_.index())
                                        : at_random(item.variable, range));
        const Integer wanted = rules_.fit_kinds(item.variable, asked, range);
        if (variable.kind == Variable::kString && wanted > kLargestCount) {
            retries_left_ = 0;
            return stop(nullptr);
        }
        return try_value(item, wanted) ||
               (variable.kind != Variable::kString && try_near(item, wanted, range));
    }

    // An even share may not suit the other rules, so the later attempts do without it.
    bool spreads_totals() const { return source_.spreads_totals && attempt_ < 8; }

    bool try_near(const Item& item, Integer wanted, const Range& range) {
        // Primes are never far apart, but the free places of a crowded structure may be.
        const int reach = is_among_restrictions(failure_.rule) ? 200 : 2;
        for (int step = 1; step <= reach; ++step) {
            for (const Integer near : {wanted - step, wanted + step}) {
                if (range.holds(near) && try_value(item, near)) return true;
            }
        }
        // A rule like a % 1000 = 0 leaves wide gaps, which narrowing jumps over.
        const Range above = rules_.narrowed(item.variable, {wanted, range.high});
        if (!above.is_empty()) return above.low != wanted && try_value(item, above.low);
        const Range below = rules_.narrowed(item.variable, {range.low, wanted});
        return !below.is_empty() && try_value(item, below.high);
    }

    bool is_among_restrictions(const Rule* rule) const {
        return std::ranges::any_of(format_.restrictions,
                                   [&](const Rule& each) { return &each == rule; });
    }

    Integer at_random(VariableId id, Range range) {
        const Variable& variable = format_.variables[id];
        if (!variable.choices.empty()) return random_.pick(variable.choices);
        if (source_.maximised & only(id))
            return range.high - random_.on_log_scale(range.high - range.low);
        if (variable.is_size)
            range.high =
                std::min(range.high, range.low + random_.on_log_scale(range.high - range.low));
        return random_.in(range);
    }

    bool try_value(const Item& item, Integer number) {
        const Variable& variable = format_.variables[item.variable];
        rules_.set(item.variable, number);
        if (variable.kind == Variable::kString) {
            const auto length = static_cast<std::size_t>(number);
            std::string& string = rules_.string_of(item.variable) =
                attempt_ == 0 ? source_.string(item, length, rules_.index()) : "";
            if (is_generating_) {
                fit_string(string, length, variable);
                rules_.fit_characters(item.variable, spreads_totals());
            }
        }
        culprit_ = item.variable;
        const Rule* broken = rules_.broken_by(item.variable);
        return !broken || stop(broken);
    }

    void fit_string(std::string& string, std::size_t length, const Variable& variable) {
        string.resize(length);
        for (std::size_t i = 0; i < length; ++i) {
            char& c = string[i];
            const bool is_at_end = i == 0 || i + 1 == length;
            while (!has(variable.alphabet, c) || (is_at_end && c == ' ') ||
                   (i == 0 && variable.is_numeral && c == '0' && variable.alphabet != "0"))
                c = random_.pick(variable.alphabet);
        }
    }

    const Format& format_;
    ValueSource& source_;
    bool is_generating_;
    Random random_;
    ConstraintState rules_;
    Input input_;
    std::vector<const Item*> placed_;
    std::size_t attempt_ = 0;  // at the values that are being settled
    std::size_t retries_left_ = 200;
    std::size_t long_retries_ = 0;
    std::size_t size_ = 0;  // in bytes, at least
    std::size_t rounds_ = 0;
    int line_ = 1;
    GenerationFailure failure_;
    std::optional<VariableId> culprit_;
};

}  // namespace

Integer Replay::number(const Item& item, const Range& legal, std::size_t /*index*/) {
    const Column& column = input_.columns[item.column];
    if (column.numbers.empty()) return legal.low;
    const std::size_t place = next_[item.column]++ % column.numbers.size();
    if (place < column.lines.size()) last_line_ = column.lines[place];
    return column.numbers[place];
}

std::string Replay::string(const Item& item, std::size_t /*length*/, std::size_t /*index*/) {
    const Strings& strings = input_.columns[item.column].strings;
    return strings.empty() ? "" : strings[(next_[item.column] - 1) % strings.size()];
}

std::variant<Input, GenerationFailure> build_input(const Format& format, ValueSource& source,
                                                   std::uint64_t seed) {
    return InputBuilder(format, source, seed).run();
}

std::optional<ValidationError> validate_input(const Format& format, std::string_view text) {
    ValidationError unreadable;
    const std::optional<Input> input = read_input(format, text, &unreadable);
    if (!input) return unreadable;
    Replay replay(*input);
    InputBuilder build(format, replay, std::nullopt);
    const std::variant<Input, GenerationFailure> outcome = build.run();
    const auto* failure = std::get_if<GenerationFailure>(&outcome);
    if (!failure) return std::nullopt;
    const std::string rule = failure->rule ? failure->rule->text : tr("no count is negative");
    return ValidationError{replay.last_line(),
                           build.culprit().empty()
                               ? tr("the values up to here break `{}` (line {} of the description)",
                                    rule, failure->line)
                               : tr("{} breaks `{}` (line {} of the description)", build.culprit(),
                                    rule, failure->line)};
}

}  // namespace judge::inline inputs
