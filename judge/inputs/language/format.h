// A description of a problem's input, as plain data. docs/input-format.md has the language.
#pragma once

#include "inputs/language/expression.h"
#include "system/file.h"

namespace judge::inline inputs {

constexpr Bytes kLargestInput = mib(64);
constexpr Integer kLargestCount = kLargestInput.count;

constexpr std::size_t kMostVariables = 64;
constexpr std::size_t kMostSubtasks = 50;

// What a description starts with while it is the judge's reading of a statement, not a person's.
constexpr std::string_view kDraftMark = "# Drafted by judge.";

// Variables that no layout has. `cases` counts the parts of a `cases until`.
constexpr VariableId kIndex = 0;
constexpr VariableId kCaseCount = 1;

// How rules with prev() make a variable move from one round of its repeat to the next.
struct Trend {
    int direction = 0;   // 1 if it can only rise, -1 if it can only fall
    Integer stride = 0;  // the least that it moves
    Expr limit;          // the bound that it moves towards
};

struct Variable {
    // A word is held as its place in Format::words, and a string as its length. A kForm says which
    // of its forms a line has.
    enum Kind { kNumber, kWord, kString, kForm };

    std::string name;
    int line = 0;
    std::size_t depth = 0;  // the arrays and repeats around it
    Kind kind = kNumber;
    int decimals = 0;
    Range legal;  // whatever the other values are
    bool may_have_spaces = false;
    bool may_have_more_decimals = false;
    bool is_count = false;  // of an array, a repeat or a string's characters
    bool is_size = false;   // a count, or the like of a graph's n, which bounds many values
    std::optional<VariableId> previous_of;  // prev(a) is a variable too, which has no column

    // These are for generated inputs, so `draw` rules count too.
    Range range;
    std::vector<Integer> choices;
    std::string alphabet;
    bool is_numeral = false;
    std::optional<Expr> length;
    Trend trend;
};

// A place for values in the layout. Each has a column of its own in an Input.
struct Item {
    std::optional<std::string> literal;
    VariableId variable = 0;
    std::optional<Expr> count;  // of an array
    std::size_t column = 0;
};

using Form = std::vector<Item>;

// A line, or a repeat.
struct Part {
    enum Kind { kLine, kRepeat, kCases };

    Kind kind = kLine;
    int line = 0;
    std::vector<Form> forms;
    Expr count;
    std::vector<Part> body;
    std::optional<Strings> closing;  // the words that end a `cases until`; none of them for `end`
    std::optional<Item> hidden;      // its form, or its number of cases: not in the text
    VariableSet variables = 0;       // all that are in it
    VariableSet own_variables = 0;   // single values: of the line, or of the repeat's own lines
    bool reuses_variable = false;    // that an earlier part has

    // Of a line, once its hidden item has its value.
    const Form& form_in(const Scope& scope) const {
        return forms[hidden ? static_cast<std::size_t>(scope[hidden->variable].low) : 0];
    }
};

struct Rule {
    int line = 0;
    std::string text;
    bool is_draw_rule = false;  // generated inputs keep it, but tests need not
};

// left + margin <= right, or left != right.
struct Relation : Rule {
    Expr left;
    Expr right;
    Integer margin = 0;
    bool is_unequal = false;

    VariableSet variables() const { return left.variables | right.variables; }
    bool is_upper_bound_of(VariableId variable) const {
        return !is_unequal && left.is_variable(variable) && !(right.variables & only(variable));
    }
    bool is_lower_bound_of(VariableId variable) const {
        return !is_unequal && right.is_variable(variable) && !(left.variables & only(variable));
    }

    // The part of the variable's range in which this may hold.
    Range narrow(VariableId variable, Scope& scope) const {
        return is_unequal ? scope[variable] : judge::narrow(left, margin, right, variable, scope);
    }
};

// A rule on each value by itself.
struct Restriction : Rule {
    enum Kind { kChoice, kAlphabet, kNumeral, kPrime };

    Kind kind = kChoice;
    VariableId variable = 0;
    std::vector<Integer> choices;
    std::string alphabet;

    bool admits(Integer number, std::string_view string) const;
};

// A rule on the values of one array or repeat together.
struct Structure : Rule {
    enum Kind { kDistinct, kSorted, kPermutation, kGraph };

    Kind kind = kDistinct;
    std::vector<VariableId> members;
    VariableSet variables = 0;
    bool is_simple = false;
    bool is_connected = false;
    bool is_acyclic = false;
    bool is_transitive = false;  // each component is complete
    bool is_rooted = false;      // its edges lead from the lowest node to all others
    bool is_tree = false;
    bool is_strict = false;  // sorted, and distinct too
    int order = 0;  // -1 if another rule puts the first member below the second, 1 if above
    Expr lowest;    // of its values, which are a graph's nodes
    Expr highest;
};

// A bound on a total over many values: sum(a), count(t = 2), count("S" in row) or kinds(a).
struct Aggregate : Rule {
    enum Kind { kSum, kCount, kCharacters, kKinds };

    Kind kind = kSum;
    Expr term;               // is added up, or is the string or the variable to look at
    std::string characters;  // to count
    Expr bound;
    bool is_upper = false;
    bool is_over_file = false;  // as opposed to one case

    std::size_t depth = 0;  // the total starts again in each round of the repeat at this depth
    Expr least;             // what one value or character adds
    Expr most;
};

// A line that starts with `guess`. While one is open, the description is a draft.
struct Guess {
    int line = 0;
    std::string text;  // its rule, or its comment if it has no rule
    bool is_rule = false;
    bool is_only_meaning = false;  // its words tell what a value means, and hardly limit it
};

struct Subtask;

struct Format {
    fs::path file;
    std::string source;       // its layout and its own rules, to which more rules can be added
    bool is_drafted = false;  // it starts with kDraftMark
    std::vector<Variable> variables;
    Strings words;
    std::vector<Part> layout;
    std::vector<VariableId> columns;  // whose values each holds
    std::vector<Relation> relations;
    std::vector<Restriction> restrictions;
    std::vector<Structure> structures;
    std::vector<Aggregate> aggregates;
    std::vector<Guess> guesses;  // without those of its subtasks
    std::vector<Subtask> subtasks;
    std::optional<bool> scores_each_test;  // if it overrules the site's habit

    // The `cases` that are in no other repeat; null if there are none.
    const Part* cases() const;
    bool counts_cases(VariableId id) const;

    // Whether the variable has one value in the file, or one in each of its cases.
    bool is_single(VariableId id) const { return variables[id].depth <= (cases() != nullptr); }

    // Whether there is a `cases until` whose number no rule bounds.
    bool has_unbounded_cases() const;

    // Whether a rule like sum n <= 2e5 bounds the whole file.
    bool limits_a_total() const;

    // Whether forms or a closing line could make a text read back as other values.
    bool is_ambiguous() const;

    std::size_t count_guesses() const;            // with those of its subtasks
    std::size_t depth_of(VariableSet set) const;  // of the deepest
    Scope generated_scope() const { return map_to(variables, &Variable::range); }
};

struct Subtask {
    int line = 0;
    double points = 0;
    std::vector<std::size_t> needs;  // the indexes of those that must pass too
    std::vector<Guess> guesses;      // its own
    Format format;                   // with the shared rules and guesses too

    // An Error from the action means that no input can meet it.
    void require(const std::function<void()>& action) const;
};

// A typo, a name without bounds or bounds that leave no value is an Error that names its line.
Format parse_format(std::string_view text, const fs::path& file);

// Whether a `guess` remains, in a subtask or elsewhere. The rest need not be valid.
bool is_draft(std::string_view text);

}  // namespace judge::inline inputs
