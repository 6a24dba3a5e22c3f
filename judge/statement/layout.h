// The layout of a draft, and how it reads a sample.
#pragma once

#include <map>
#include <span>

#include "inputs/language/expression.h"

namespace judge::inline statement {

// Counts such as "n-1" or "2*n" are formulas, and are kept as text.

using NamedValues = std::map<std::string, Integer>;

// None if it is no formula, or has a name without a value.
std::optional<Integer> evaluate(std::string_view formula, const NamedValues& values);

Strings names_in(std::string_view formula);

// Names that are not in the map stay.
std::string with_names(std::string_view formula, const std::map<std::string, std::string>& names);

// How many numbers there are from `first` to `last`: "n-1" for "2" and "n".
std::string count_between(const std::string& first, const std::string& last);

// A statement's "a_i" or "x_1" as the one of these names that it means, if any.
std::optional<std::string> resolve_mention(const std::string& mention, const Strings& names);

// The name that a value gets from its mention: "a" for one of the "a_i", else "x1" for "x_1".
std::string name_from(const std::string& mention, bool is_one_of_many);

// A single value, an array or a fixed word.
struct Field {
    // kText is the rest of its line. Only a statement has kCharacter, which leaves open whether
    // spaces stand between the characters.
    enum Kind { kUnknown, kInteger, kReal, kString, kCharacter, kText, kLiteral };

    std::string name;  // starts with "_" until it has a proper one
    Kind kind = kUnknown;
    std::string length;       // of an array
    std::string width;        // the number of characters in a string, if that is fixed
    Integer first_index = 1;  // as the statement numbers its values

    bool is_named() const { return !name.starts_with('_'); }
};

using Fields = std::vector<Field>;

// A line of input, perhaps repeated. If it has several forms, each starts with a literal.
struct Line {
    std::vector<Fields> forms{1};
    std::string rounds;
};

// Repeats all lines from `start` on: `count` times, else up to the closing line, else to the end.
struct Loop {
    std::size_t start = 0;
    std::string count;
    Strings closing;
    bool has_cases = true;  // which are independent problems
};

struct Layout {
    std::vector<Line> lines;
    std::optional<Loop> loop;

    bool is_in_loop(std::size_t line) const { return loop && line >= loop->start; }

    // Without the literals, and each name once.
    Fields fields() const;
    Strings names() const { return map_to(fields(), &Field::name); }

    // The single values that may be counts in later lines.
    Strings possible_counts() const;

    // Whether there is a value in each round of an array, a repeated line or a loop without cases.
    bool is_repeated(const std::string& name) const;

    // The counts of the array, the repeated line and the loop around a value.
    Strings counts_around(const std::string& name) const;

    // Whether an array, a repeated line or the loop counts with this value.
    bool is_count(const std::string& name) const;

    // Those possible counts that come before a value, but for the number of cases.
    Strings counts_before(const std::string& name) const;

    void rename(const std::map<std::string, std::string>& names);

    // In the language of descriptions.
    std::string text() const;
};

// A sample as the words of each line that is not empty.
using Rows = std::vector<Strings>;
Rows rows_of(const std::string& input);

class SampleReader {
public:
    struct Word {
        std::string_view text;
        const Field* field;
        const Line* line;
        bool continues_text;  // it is no value of its own
    };

    explicit SampleReader(const Rows& rows) : rows_(&rows) {}

    // Goes on with one more line, in all its rounds.
    bool read(const Line& line, std::vector<Word>* words = nullptr);

    // The number of rounds of the loop, or 1, if the whole sample fits.
    std::optional<Integer> read_all(const Layout& layout, std::vector<Word>& words);

    std::span<const Strings> rest() const { return std::span(*rows_).subspan(next_); }
    std::optional<Integer> value_of(const std::string& count) const;

private:
    bool read_row(const Line& line, std::vector<Word>* words);
    bool accept(const Field& field, const std::string& word);

    const Rows* rows_;
    std::size_t next_ = 0;
    NamedValues values_;
};

bool is_number(std::string_view word);

}  // namespace judge::inline statement
