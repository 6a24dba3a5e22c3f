#include "inputs/language/expression.h"

#include "base/message.h"

namespace judge::inline inputs {
namespace {

constexpr int kMostDecimalsInExpression = 18;

Integer saturated(Integer number) { return Range().nearest(number); }

Integer product(Integer a, Integer b) {
    constexpr Integer kSafe = Integer{1} << 60;
    const bool fits = (magnitude(a) < kSafe && magnitude(b) < kSafe) || a == 0 ||
                      magnitude(b) <= kUnbounded / magnitude(a);
    if (fits) return a * b;
    return (a < 0) == (b < 0) ? kUnbounded : -kUnbounded;
}

Integer quotient(Integer a, Integer b) { return a / b - (a % b != 0 && (a < 0) != (b < 0)); }

// For an operation that takes its extremes at the ends of both ranges.
Range at_corners(Range a, Range b, Integer (*apply)(Integer, Integer)) {
    const auto [low, high] = std::minmax(
        {apply(a.low, b.low), apply(a.low, b.high), apply(a.high, b.low), apply(a.high, b.high)});
    return {low, high};
}

Range combine(Expr::Op op, Range a, Range b) {
    const bool is_exact = a.low == a.high && b.low == b.high;
    switch (op) {
        case Expr::kAdd: return {saturated(a.low + b.low), saturated(a.high + b.high)};
        case Expr::kSubtract: return {saturated(a.low - b.high), saturated(a.high - b.low)};
        case Expr::kMultiply: return at_corners(a, b, product);
        case Expr::kDivide: return b.holds(0) ? Range() : at_corners(a, b, quotient);
        case Expr::kRemainder: {
            if (b.low <= 0) return {};
            const Integer multiple = quotient(a.low, b.low) * b.low;
            const bool is_in_one_period = b.low == b.high && a.high - multiple < b.low;
            return is_in_one_period ? Range{a.low - multiple, a.high - multiple}
                                    : Range{0, b.high - 1};
        }
        case Expr::kPower: return is_exact || a.low >= 0 ? at_corners(a, b, power) : Range();
        case Expr::kAbsolute: return {magnitude(a.nearest(0)), std::max(-a.low, a.high)};
        case Expr::kEqual: return {is_exact && a == b, !a.within(b).is_empty()};
        case Expr::kAtMost: return {a.high <= b.low, a.low <= b.high};
        case Expr::kMin: return {std::min(a.low, b.low), std::min(a.high, b.high)};
        default: return {std::max(a.low, b.low), std::max(a.high, b.high)};
    }
}

// The first number on the way from `from` to `to` that has been `reached`, as `to` has.
template <typename Predicate>
Integer first_reached(Integer from, Integer to, const Predicate& reached) {
    if (reached(from)) return from;
    while (magnitude(to - from) > 1) {
        const Integer middle = from + (to - from) / 2;
        (reached(middle) ? to : from) = middle;
    }
    return to;
}

// Bisects from both ends of the variable's range.
template <typename Predicate>
Range part_where(const Predicate& may_hold, VariableId variable, Scope& scope) {
    const Range whole = scope[variable];
    const auto may_hold_in = [&](Integer low, Integer high) {
        scope[variable] = {low, high};
        const bool may = may_hold();
        scope[variable] = whole;
        return may;
    };
    if (whole.is_empty() || !may_hold_in(whole.low, whole.high)) return {1, 0};
    return {
        first_reached(whole.low, whole.high, [&](Integer x) { return may_hold_in(whole.low, x); }),
        first_reached(whole.high, whole.low,
                      [&](Integer x) { return may_hold_in(x, whole.high); })};
}

}  // namespace

Integer power(Integer base, Integer exponent) {
    Integer result = exponent >= 0 || base == 1;
    for (; exponent > 0; exponent /= 2, base = product(base, base)) {
        if (exponent % 2) result = product(result, base);
    }
    return result;
}

std::string to_string(Integer number, int decimals) {
    std::string text = fmt::format("{:0{}}", magnitude(number), decimals + 1);
    if (decimals) text.insert(text.end() - decimals, '.');
    return number < 0 ? '-' + text : text;
}

Expr Expr::of(Integer number, int decimals) {
    for (; decimals > 0 && number % 10 == 0; --decimals) number /= 10;
    if (decimals > kMostDecimalsInExpression)
        fail("a number has over {} decimals; round it", kMostDecimalsInExpression);
    // However large, a number that was written is a bound, and must not look like the lack of one.
    constexpr Range kWritten{-kUnbounded / 4, kUnbounded / 4};
    return {.number = kWritten.nearest(product(number, power(10, std::max(-decimals, 0)))),
            .decimals = std::max(decimals, 0)};
}

Expr Expr::of_variable(VariableId variable, int decimals) {
    return {
        .op = kVariable, .variable = variable, .variables = only(variable), .decimals = decimals};
}

Expr Expr::of(Op op, Expr left, Expr right) {
    int decimals = std::max(left.decimals, right.decimals);
    if (op == kPower) {
        if (!left.variables && left.number == 10 && !right.variables && !decimals &&
            right.number < 0)
            return of(1, static_cast<int>(std::min<Integer>(-right.number, 99)));
        if (decimals) fail("^ needs whole numbers on both sides; multiply instead");
    } else if (op == kMultiply) {
        decimals = left.decimals + right.decimals;
    } else {
        left = left.with_decimals(decimals);
        right = right.with_decimals(decimals);
        if (op == kDivide || op == kEqual || op == kAtMost) decimals = 0;
    }
    if ((op == kDivide || op == kRemainder) && !right.variables && right.number == 0)
        fail("this divides by zero; correct it");
    const VariableSet variables = left.variables | right.variables;
    const Expr whole{.op = op,
                     .variables = variables,
                     .decimals = decimals,
                     .operands = {std::move(left), std::move(right)}};
    return variables ? whole : of(whole.range_in({}).low, decimals);
}

Expr Expr::with_decimals(int more) const {
    if (more == decimals) return *this;
    const Integer factor = power(10, more - decimals);
    if (!variables) return {.number = product(number, factor), .decimals = more};
    return {
        .op = kMultiply, .variables = variables, .decimals = more, .operands = {*this, of(factor)}};
}

Range Expr::combine_in(const Scope& scope) const {
    return combine(op, operands[0].range_in(scope), operands[1].range_in(scope));
}

Range narrow(const Expr& expr, const Range& target, VariableId variable, Scope& scope) {
    if (expr.is_variable(variable)) return scope[variable].within(target);
    return part_where([&] { return !expr.range_in(scope).within(target).is_empty(); }, variable,
                      scope);
}

Range narrow(const Expr& left, Integer margin, const Expr& right, VariableId variable,
             Scope& scope) {
    if (left.is_variable(variable) && !(right.variables & only(variable)))
        return scope[variable].within({.high = right.range_in(scope).high - margin});
    if (right.is_variable(variable) && !(left.variables & only(variable)))
        return scope[variable].within({.low = left.range_in(scope).low + margin});
    return part_where(
        [&] { return left.range_in(scope).low + margin <= right.range_in(scope).high; }, variable,
        scope);
}

}  // namespace judge::inline inputs
