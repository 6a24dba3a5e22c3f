// One input as values, which its Format arranges: how they are read, written and built.
#pragma once

#include <variant>

#include "inputs/language/format.h"

namespace judge::inline inputs {

// The values of one Item, in the order of the text.
struct Column {
    std::vector<Integer> numbers;
    Strings strings;                   // if they are strings, whose numbers are their lengths
    std::vector<std::uint32_t> lines;  // if they were read
};

struct Input {
    std::vector<Column> columns;
};

// Where and why a text does not fit a description.
struct ValidationError {
    std::size_t line = 0;
    std::string why;
};

// Follows the layout, and leaves the rules to validate_input(). If there is none, `error` says why.
std::optional<Input> read_input(const Format& format, std::string_view text,
                                ValidationError* error = nullptr);

std::string write_input(const Format& format, const Input& input);

// Steps through an Input in the order of its text.
class Cursor {
public:
    Cursor(const Format& format, const Input& input)
        : input_(input), scope_(format.variables.size()), next_(format.columns.size()) {}

    // The place of the item's next value in its column.
    std::size_t step(const Item& item) {
        const std::size_t place = next_[item.column]++;
        const Integer number = input_.columns[item.column].numbers[place];
        scope_[item.variable] = {number, number};
        return place;
    }

    std::size_t count(const Expr& expr) const {
        return static_cast<std::size_t>(expr.range_in(scope_).low);
    }

    const Scope& scope() const { return scope_; }

private:
    const Input& input_;
    Scope scope_;
    std::vector<std::size_t> next_;
};

// build_input() is the one pass that applies a description's rules. It asks this for each value in
// turn, and takes the nearest that is legal. Generating, mutating and shrinking differ only in
// their source. Validating is the same pass with no change allowed.
class ValueSource {
public:
    virtual ~ValueSource() = default;

    // These variables are about to get so many values each.
    virtual void begin(VariableSet /*variables*/, std::size_t /*count*/, const Scope& /*scope*/) {}

    virtual Integer number(const Item& item, const Range& legal, std::size_t index) = 0;

    // Follows the number, which has become its length.
    virtual std::string string(const Item& item, std::size_t length, std::size_t index) = 0;

    Integer size_cap = kUnbounded;  // a lower bound beats it
    VariableSet maximised = 0;      // if their highest value breaks a rule, one near it is wanted
    bool spreads_totals = false;    // evenly, where the first value could take all of a sum
    std::map<VariableId, Integer> highest_asked;  // for each of the maximised variables
};

// Gives the values of an Input, and starts a column again if more are needed.
class Replay : public ValueSource {
public:
    explicit Replay(const Input& input) : input_(input), next_(input.columns.size()) {}

    Integer number(const Item& item, const Range& legal, std::size_t index) override;
    std::string string(const Item& item, std::size_t length, std::size_t index) override;

    std::size_t last_line() const { return last_line_; }

private:
    const Input& input_;
    std::vector<std::size_t> next_;
    std::size_t last_line_ = 0;
};

struct GenerationFailure {
    const Rule* rule = nullptr;  // null if the input grew beyond kLargestInput
    int line = 0;                // of the description
    bool is_too_hard = false;    // each value took so many tries that it was given up
};

// Where no legal value is near the one that the source gives, `seed` picks another.
std::variant<Input, GenerationFailure> build_input(const Format& format, ValueSource& source,
                                                   std::uint64_t seed);

// Holds a test to the layout and to all rules but the `draw` rules.
std::optional<ValidationError> validate_input(const Format& format, std::string_view text);

}  // namespace judge::inline inputs
