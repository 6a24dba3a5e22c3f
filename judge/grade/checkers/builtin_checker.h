// The built-in ways to compare an output with its answer.
#pragma once

#include "grade/checkers/tokens.h"
#include "problem/tests/tests.h"

namespace judge::inline grade {

struct Mismatch : Judgement {
    Position in_output;
    Position in_answer;
};

struct BuiltinChecker {
    // Tokens must agree first, or it is WA. Then spacing that is not allowed is PE.
    enum class Spacing { kAny, kLineBreaks, kLines, kExactLines, kExact };

    Spacing spacing = Spacing::kAny;
    std::optional<double> tolerance;
    bool ignore_case = false;
    Blanks blanks;

    enum class Unordered { kNothing, kLines, kTokens };
    Unordered unordered = Unordered::kNothing;
    std::optional<double> relative_tolerance;  // if it is not the same
    bool reads_numbers_as_kattis = false;      // NaN is a word, and a long integer a float

    // As Kattis's default validator takes them: case_sensitive, float_tolerance E and the like.
    BuiltinChecker with_flags(const Strings& flags) const;

    Mismatch check(const File& output, const File& answer) const;

    // For an output that is WA: the one small way in which it differs, and what to do about that.
    // Empty if it differs by more.
    std::string explain_near_miss(const File& output, const File& answer) const;
};

// "tokens", "lines", "exact", "float:EPS" and the like; none for any other name.
std::optional<BuiltinChecker> parse_builtin_checker(std::string_view name);

Strings builtin_checker_names();

}  // namespace judge::inline grade
