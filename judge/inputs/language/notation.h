// One line of a description as words, numbers and signs, however it was typed or pasted.
#pragma once

#include "inputs/language/expression.h"

namespace judge::inline inputs {

// LaTeX, mathematical signs and full-width punctuation, in ASCII. It is meant for prose, and drops
// each command that it does not know.
std::string plain_notation(std::string_view text);

struct FormatToken {
    enum Kind { kEnd, kWord, kNumber, kQuoted, kSign };

    Kind kind = kEnd;
    std::string text;

    bool is(std::string_view what) const { return kind != kQuoted && text == what; }
    bool is_any(const Strings& signs) const { return kind != kQuoted && has(signs, text); }
};

// A subscript stays part of its word: a_{i,j} and a_ij are both "a_ij".
// A LaTeX command that may change a value, such as \sqrt, stays as a sign that no parser takes.
std::vector<FormatToken> tokens_of(std::string_view line);

// Reads tokens from the left. What is unexpected is an Error.
class ExpressionParser {
public:
    using Lookup = std::function<Expr(const std::string& word)>;

    explicit ExpressionParser(std::vector<FormatToken> tokens) : tokens_(std::move(tokens)) {}

    const FormatToken& peek(std::size_t ahead = 0) const;
    bool is_over() const { return next_ >= tokens_.size(); }
    bool take(std::string_view what);
    std::string take(FormatToken::Kind kind, const std::string& wanted);
    void expect(std::string_view what);
    void expect_end() const;
    [[noreturn]] void fail_to_find(const std::string& wanted) const;

    // Where all values are whole, 100.000 may be a hundred or a hundred thousand.
    void refuse_points_between_thousands() const;

    Expr expression(const Lookup& lookup);

private:
    Expr term(const Lookup& lookup);
    Expr factor(const Lookup& lookup);
    Expr atom(const Lookup& lookup);

    std::vector<FormatToken> tokens_;
    std::size_t next_ = 0;
};

}  // namespace judge::inline inputs
