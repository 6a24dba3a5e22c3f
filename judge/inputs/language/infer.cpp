#include <numeric>

#include "inputs/language/parse.h"

namespace judge::inline inputs {
namespace {

void collect_sequences(const std::vector<Part>& parts, const Sequence& outer,
                       std::vector<Sequence>& sequences) {
    const auto inside = [&](const Expr& count, VariableSet variables, int line) {
        Sequence inner{outer.counts, variables, variables, line, outer.case_depth};
        inner.counts.push_back(count);
        return inner;
    };
    for (const Part& part : parts) {
        for (const Form& form : part.forms) {
            for (const Item& item : form) {
                if (item.count)
                    sequences.push_back(inside(*item.count, only(item.variable), part.line));
            }
        }
        if (part.kind == Part::kLine) continue;
        Sequence repeat = inside(part.count, part.own_variables, part.line);
        for (const Part& line : part.body) {
            if (line.forms.size() > 1)
                repeat.always &= ~line.own_variables | only(line.hidden->variable);
        }
        if (part.kind == Part::kCases) repeat.case_depth = repeat.counts.size();
        sequences.push_back(repeat);
        collect_sequences(part.body, repeat, sequences);
    }
}

class Inference {
public:
    explicit Inference(Format& format) : format_(format), variables_(format.variables) {
        collect_sequences(format.layout, {}, sequences_);
    }

    void run() {
        const std::vector<Relation> steps = take_steps();
        for (const Restriction& restriction : format_.restrictions) apply(restriction);
        mark_string_lengths();
        for (const Sequence& sequence : sequences_) bound_by_sequence(sequence);
        for (const Part& part : format_.layout) avoid_closing_line(part);
        std::vector<VariableId> order(variables_.size());
        std::iota(order.begin(), order.end(), VariableId{0});
        std::ranges::stable_sort(order, {}, [&](VariableId id) { return variables_[id].depth; });
        std::ranges::reverse(order);
        for (VariableSet earlier = ~VariableSet{0}; const VariableId id : order)
            pass_bounds_on(id, earlier &= ~only(id));
        narrow_all(&Variable::legal);
        narrow_all(&Variable::range);
        for (VariableId id = kCaseCount + 1; id < variables_.size(); ++id) require_bounds(id);
        infer_lengths(format_, sequences_, steps);
        narrow_all(&Variable::range);
        mark_sizes();
        append(format_.relations, steps);
    }

private:
    // A relation with prev() does not hold in the first round, so it bounds no variable.
    std::vector<Relation> take_steps() {
        std::vector<Relation> steps;
        std::erase_if(format_.relations, [&](const Relation& relation) {
            VariableSet current = relation.variables();
            VariableSet followed = 0;
            for (const VariableId id : ids_in(current)) {
                if (!variables_[id].previous_of) continue;
                current &= ~only(id);
                followed |= only(*variables_[id].previous_of);
            }
            if (followed) require_one_sequence(steps.emplace_back(relation), current, followed);
            return followed != 0;
        });
        return steps;
    }

    void require_one_sequence(const Rule& rule, VariableSet current, VariableSet followed) const {
        const auto has_all = [&](const Sequence& sequence) {
            return !(followed & ~sequence.own) && current & sequence.own &&
                   format_.depth_of(current & ~sequence.own) < sequence.counts.size();
        };
        if (std::ranges::none_of(sequences_, has_all))
            at_line(format_, rule.line, [] {
                fail("`prev` compares values of one array or one repeat, as in: a <= prev(a)");
            });
    }

    void apply(const Restriction& restriction) {
        Variable& variable = variables_[restriction.variable];
        const auto keep_common = [](auto& own, const auto& other) {
            if (own.empty()) own = other;
            std::erase_if(own, [&](auto each) { return !has(other, each); });
            return !own.empty();
        };
        bool is_possible = true;
        if (restriction.kind == Restriction::kChoice) {
            is_possible = keep_common(variable.choices, restriction.choices);
            const auto [low, high] = std::ranges::minmax(restriction.choices);
            const Expr value = Expr::of_variable(restriction.variable);
            imply(format_, restriction, Expr::of(low), value, true);
            imply(format_, restriction, value, Expr::of(high), true);
        } else if (restriction.kind == Restriction::kAlphabet) {
            is_possible =
                keep_common(variable.alphabet, restriction.alphabet) && variable.alphabet != " ";
            variable.may_have_spaces |= has(restriction.alphabet, ' ');
        }
        variable.is_numeral |= restriction.kind == Restriction::kNumeral;
        if (!is_possible) refuse(restriction, restriction.variable);
    }

    void mark_string_lengths() {
        for (const Variable& string : variables_) {
            for (VariableId id = kCaseCount + 1; string.length && id < variables_.size(); ++id) {
                if (string.length->variables & only(id) && variables_[id].kind == Variable::kNumber)
                    variables_[id].is_count = true;
            }
        }
    }

    void bound_by_sequence(const Sequence& sequence) {
        if (sequence.count().op != Expr::kVariable)
            imply(format_, {sequence.line, tr("no count is negative")}, Expr::of(0),
                  sequence.count(), true);
        for (const Structure& structure : format_.structures) {
            if (structure.kind != Structure::kPermutation ||
                !(structure.variables & sequence.always))
                continue;
            const Expr value = Expr::of_variable(structure.members[0]);
            imply(format_, structure, Expr::of(1), value, true);
            // A variable that two arrays share has the length of each in turn.
            const auto shares = [&](const Sequence& other) {
                return other.always & structure.variables;
            };
            const bool is_shared = std::ranges::count_if(sequences_, shares) > 1;
            imply(format_, structure, value,
                  is_shared ? Expr::of(kLargestInput.count) : sequence.count(), true);
        }
    }

    // No case may start with the numbers of the closing line.
    void avoid_closing_line(const Part& part) {
        if (!part.closing || part.body[0].forms.size() != 1 ||
            part.body[0].forms[0].size() != part.closing->size())
            return;
        Expr distance = Expr::of(0);
        for (auto word = part.closing->begin(); const Item& item : part.body[0].forms[0]) {
            const auto number = to_number<std::int64_t>(*word++);
            if (!number || item.literal || item.count ||
                variables_[item.variable].kind != Variable::kNumber)
                return;
            const Expr value = Expr::of_variable(item.variable, variables_[item.variable].decimals);
            distance = distance + Expr::of(Expr::kAbsolute, value - Expr::of(*number), Expr::of(0));
        }
        const Rule cause{part.line, tr("no case starts with the closing line"), true};
        format_.relations.push_back({cause, distance, Expr::of(0), 0, true});
    }

    // From a <= x and x <= b follows a <= b, which must hold by the time that x has its turn.
    void pass_bounds_on(VariableId id, VariableSet earlier) {
        constexpr std::size_t kMostImplied = 2000;
        const std::vector<Relation> known = format_.relations;
        for (const Relation& below : known) {
            if (!below.is_lower_bound_of(id)) continue;
            for (const Relation& above : known) {
                const VariableSet others = below.left.variables | above.right.variables;
                const bool is_beside = format_.depth_of(others) == variables_[id].depth;
                if (!above.is_upper_bound_of(id) || !(others & ~only(kIndex)) ||
                    (others & ~earlier) || (others & only(kIndex) && !is_beside) ||
                    (!is_beside && has_count(others)) || format_.relations.size() > kMostImplied)
                    continue;
                Rule cause = below.line > above.line ? below : above;
                if (below.line != above.line) cause.text = below.text + ", " + above.text;
                cause.is_draw_rule = below.is_draw_rule || above.is_draw_rule || !is_beside;
                format_.relations.push_back(
                    {cause, below.left, above.right, below.margin + above.margin});
            }
        }
    }

    // The values that a count counts may not exist, so their bounds say nothing of it.
    bool has_count(VariableSet set) const {
        return std::ranges::any_of(ids_in(set),
                                   [&](VariableId id) { return variables_[id].is_count; });
    }

    void narrow_all(Range Variable::* field) {
        constexpr int kMostSweeps = 12;
        const bool is_generating = field == &Variable::range;
        Scope scope = map_to(variables_, field);
        Scope before;
        for (int sweep = 0; sweep < kMostSweeps && before != scope; ++sweep) {
            before = scope;
            for (const Relation& relation : format_.relations) {
                if (is_generating || !relation.is_draw_rule)
                    narrow_by(relation, is_generating, scope);
            }
            // Where no term is negative, none is above the sum.
            for (const Aggregate& sum : format_.aggregates) {
                if (sum.kind == Aggregate::kSum && sum.is_upper &&
                    (is_generating || !sum.is_draw_rule) && sum.term.range_in(scope).low >= 0)
                    narrow_by({sum, sum.term, sum.bound}, is_generating, scope);
            }
        }
        for (VariableId id = 0; id < variables_.size(); ++id)
            variables_[id].*field = scope[variables_[id].previous_of.value_or(id)];
    }

    void narrow_by(const Relation& relation, bool is_generating, Scope& scope) const {
        const std::size_t depth = format_.depth_of(relation.variables());
        if (!relation.variables() &&
            (relation.left.number + relation.margin > relation.right.number) != relation.is_unequal)
            at_line(format_, relation.line,
                    [&] { fail("`{}` never holds; correct it", relation.text); });
        for (VariableId id = kCaseCount; id < variables_.size(); ++id) {
            const bool is_outer = variables_[id].depth < depth;
            if (!(relation.variables() & only(id)) ||
                (is_outer && (variables_[id].is_count || !is_generating)))
                continue;
            scope[id] = relation.narrow(id, scope);
            if (scope[id].is_empty()) refuse(relation, id);
        }
    }

    [[noreturn]] void refuse(const Rule& rule, VariableId id) const {
        fail("{}:{}: with the other rules, `{}` leaves no value for `{}`; loosen one of them",
             shown(format_.file), rule.line, rule.text, variables_[id].name);
    }

    void require_bounds(VariableId id) const {
        const Variable& variable = variables_[id];
        if (variable.previous_of) return;
        const Integer unit = power(10, variable.decimals);
        at_line(format_, variable.line, [&] {
            const bool lacks_low = variable.range.low < -kUnbounded / 2;
            const bool lacks_high = variable.range.high > kUnbounded / 2;
            if (lacks_low && lacks_high)
                fail(
                    "`{0}` has no bounds; add a rule like 1 <= {0} <= 100, or {0} is 1..9 of "
                    "\"a-z\"",
                    variable.name);
            if (lacks_low)
                fail("`{0}` has no lower bound; add a rule like 1 <= {0}", variable.name);
            if (lacks_high)
                fail("`{0}` has no upper bound; add a rule like {0} <= 100", variable.name);
            if (variable.range.low < -(unit << 63) || variable.range.high >= unit << 64)
                fail("`{0}` can go beyond 64 bits; lower its bound, or write: {0} is 1..30 digits",
                     variable.name);
            if (variable.is_count && variable.range.low < 0)
                fail("`{0}` counts something but can be negative; add a rule like 0 <= {0}",
                     variable.name);
        });
    }

    void mark_sizes() {
        constexpr Integer kMostNodes = 10'000'000;
        for (VariableId id = kCaseCount; id < variables_.size(); ++id) {
            Variable& variable = variables_[id];
            const auto bounds_many = [&](const Relation& relation) {
                return relation.right.variables & only(id) && !relation.is_unequal &&
                       format_.depth_of(relation.left.variables) > variable.depth;
            };
            if (variable.previous_of) continue;
            variable.is_size =
                variable.is_count || variable.kind == Variable::kString ||
                (variable.range.low >= 0 && variable.range.high <= kMostNodes &&
                 !variable.decimals && std::ranges::any_of(format_.relations, bounds_many));
        }
    }

    Format& format_;
    std::vector<Variable>& variables_;
    std::vector<Sequence> sequences_;
};

}  // namespace

void infer_bounds(Format& format) { Inference(format).run(); }

}  // namespace judge::inline inputs
