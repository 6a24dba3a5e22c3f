// Whole-number arithmetic over ranges. A variable that is known has a range of one value, and then
// the result is exact.
#pragma once

#include <bit>

#include "base/text.h"

namespace judge::inline inputs {

// Holds both the signed and the unsigned 64-bit range. A real is held as a count of its last
// decimal.
using Integer = __int128_t;
constexpr Integer kUnbounded = Integer{1} << 120;  // all arithmetic saturates here

constexpr Integer magnitude(Integer number) { return number < 0 ? -number : number; }
Integer power(Integer base, Integer exponent);
std::string to_string(Integer number, int decimals = 0);

struct Range {
    Integer low = -kUnbounded;
    Integer high = kUnbounded;

    bool operator==(const Range&) const = default;
    bool is_empty() const { return low > high; }
    bool holds(Integer number) const { return low <= number && number <= high; }
    Integer nearest(Integer number) const { return std::max(low, std::min(number, high)); }
    Range within(Range other) const {
        return {std::max(low, other.low), std::min(high, other.high)};
    }
};

using VariableId = std::size_t;
using VariableSet = std::uint64_t;
constexpr VariableSet only(VariableId variable) { return VariableSet{1} << variable; }

inline std::vector<VariableId> ids_in(VariableSet set) {
    std::vector<VariableId> ids;
    for (; set; set &= set - 1) ids.push_back(static_cast<VariableId>(std::countr_zero(set)));
    return ids;
}

// The range of each variable, by its id.
using Scope = std::vector<Range>;

struct Expr {
    enum Op {
        kNumber,
        kVariable,
        kAdd,
        kSubtract,
        kMultiply,
        kDivide,
        kRemainder,
        kPower,
        kAbsolute,
        kMin,
        kMax,
        kEqual,  // 1 or 0, as is the next
        kAtMost
    };

    Op op = kNumber;
    Integer number = 0;
    VariableId variable = 0;
    VariableSet variables = 0;  // all that it mentions
    int decimals = 0;
    std::vector<Expr> operands;

    static Expr of(Integer number, int decimals = 0);
    static Expr of_variable(VariableId variable, int decimals = 0);
    static Expr of(Op op, Expr left, Expr right);

    bool is_variable(VariableId id) const { return op == kVariable && variable == id; }
    Expr with_decimals(int more) const;  // the same value, counted in a finer unit

    Range range_in(const Scope& scope) const {
        if (op == kVariable) return scope[variable];
        return op == kNumber ? Range{number, number} : combine_in(scope);
    }

    Range combine_in(const Scope& scope) const;
};

// The part of the variable's range in which the expression may have a value in `target`.
Range narrow(const Expr& expr, const Range& target, VariableId variable, Scope& scope);

// The same, for which left + margin <= right may hold.
Range narrow(const Expr& left, Integer margin, const Expr& right, VariableId variable,
             Scope& scope);

inline Expr operator+(const Expr& a, const Expr& b) { return Expr::of(Expr::kAdd, a, b); }
inline Expr operator-(const Expr& a, const Expr& b) { return Expr::of(Expr::kSubtract, a, b); }
inline Expr operator*(const Expr& a, const Expr& b) { return Expr::of(Expr::kMultiply, a, b); }

}  // namespace judge::inline inputs
