// The steps of parse_format(), in their order.
#pragma once

#include "inputs/language/format.h"
#include "inputs/language/notation.h"

namespace judge::inline inputs {

struct NumberedLine {
    int number = 0;
    std::string text;
};

// An Error from the action gets the file and the line put before it.
void at_line(const Format& format, int line, const std::function<void()>& action);

// Fills in the layout, the columns and the variables, which have no bounds yet.
void parse_layout(std::span<const NumberedLine> lines, Format& format);
VariableId add_variable(Variable variable, Format& format);

// One of the rules in a line.
struct WrittenRule {
    Rule rule;
    std::vector<FormatToken> tokens;
    std::optional<Strings> words;  // after `in`
};

std::vector<WrittenRule> rules_in(const NumberedLine& line, const Format& format);

// The layout's own spelling wins. Else x_1 may be x1, and a_i or ai is a.
std::optional<VariableId> find_variable(const Format& format, const std::string& word);

// Fills in the rules as they are written, and the kind of each variable.
void parse_rules(std::span<const NumberedLine> lines, Format& format);

// Adds the relations that the rules imply, so that values can be generated one after another, each
// within bounds that leave room for the rest. Refuses a variable that has no bounds or no value.
void infer_bounds(Format& format);

// The rest is what the two halves of infer_bounds() share.

// An array or a repeat.
struct Sequence {
    std::vector<Expr> counts;  // of the repeats around it, and last its own
    VariableSet always = 0;    // the variables that have a value in each of its rounds
    VariableSet own = 0;       // those, and the ones that only some forms of a line have
    int line = 0;
    std::size_t case_depth = 0;  // how many of the counts lead to the innermost `cases`

    const Expr& count() const { return counts.back(); }
};

// Adds left <= right. Only generated inputs keep it, unless it `is_certain`.
inline void imply(Format& format, Rule cause, const Expr& left, const Expr& right,
                  bool is_certain = false) {
    cause.is_draw_rule |= !is_certain;
    format.relations.push_back({cause, left, right});
}

// Bounds the length of each sequence by the rules over it: a tree has n - 1 edges, and 5 distinct
// values need a range of 5. The `steps` are the relations with prev().
void infer_lengths(Format& format, const std::vector<Sequence>& sequences,
                   const std::vector<Relation>& steps);

}  // namespace judge::inline inputs
