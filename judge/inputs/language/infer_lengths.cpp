#include "inputs/language/parse.h"

namespace judge::inline inputs {
namespace {

class LengthInference {
public:
    LengthInference(Format& format, const std::vector<Sequence>& sequences,
                    const std::vector<Relation>& steps)
        : format_(format), variables_(format.variables), sequences_(sequences), steps_(steps) {}

    void run() {
        for (Structure& structure : format_.structures) bound_by(structure);
        for (Aggregate& aggregate : format_.aggregates) bound_by(aggregate);
        for (const Sequence& sequence : sequences_) {
            for (const int direction : {-1, 1}) find_trends(sequence, direction);
        }
    }

private:
    // The tightest bound, in the variable's last decimal, that mentions nothing deeper than
    // `depth`.
    Expr outer_bound(VariableId id, bool is_upper, std::size_t depth, bool uses_draw_rules) const {
        Expr bound = Expr::of(is_upper ? variables_[id].range.high : variables_[id].range.low);
        for (const Relation& relation : format_.relations) {
            const Expr& other = is_upper ? relation.right : relation.left;
            const bool bounds_it =
                is_upper ? relation.is_upper_bound_of(id) : relation.is_lower_bound_of(id);
            if (!bounds_it || !other.variables || other.variables & only(kIndex) ||
                other.decimals || (relation.is_draw_rule && !uses_draw_rules) ||
                format_.depth_of(other.variables) > depth)
                continue;
            bound = is_upper ? Expr::of(Expr::kMin, bound, other - Expr::of(relation.margin))
                             : Expr::of(Expr::kMax, bound, other + Expr::of(relation.margin));
        }
        return bound;
    }

    Expr lowest(VariableId id) const {
        return outer_bound(id, false, variables_[id].depth - 1, false);
    }
    Expr highest(VariableId id) const {
        return outer_bound(id, true, variables_[id].depth - 1, false);
    }

    void describe(Structure& structure) const {
        const VariableId first = structure.members.front();
        const VariableId last = structure.members.back();
        structure.lowest = Expr::of(Expr::kMin, lowest(first), lowest(last));
        structure.highest = Expr::of(Expr::kMax, highest(first), highest(last));
        for (const Relation& relation : format_.relations) {
            if (relation.is_upper_bound_of(first) && relation.right.is_variable(last))
                structure.order = -1;
            if (relation.is_upper_bound_of(last) && relation.right.is_variable(first))
                structure.order = 1;
        }
        structure.is_strict = std::ranges::any_of(format_.structures, [&](const Structure& other) {
            return other.variables == structure.variables && other.kind != Structure::kSorted;
        });
    }

    // How many different values, or tuples of them, there are.
    Expr variety_of(const Structure& structure) const {
        const Expr one = Expr::of(1);
        const Expr nodes = structure.highest - structure.lowest + one;
        const auto differ = [&](const Relation& relation) {
            return relation.variables() == structure.variables &&
                   (relation.margin || relation.is_unequal);
        };
        const bool has_no_loops =
            structure.members.size() == 2 && std::ranges::any_of(format_.relations, differ);
        if (structure.is_simple || (has_no_loops && structure.order))
            return Expr::of(Expr::kDivide, nodes * (nodes - one), Expr::of(2));
        Expr variety = one;
        for (const VariableId id : structure.members) {
            const Variable& variable = variables_[id];
            Expr values = highest(id) - lowest(id) + one;
            if (variable.kind == Variable::kString)
                values = Expr::of(Expr::kPower, Expr::of(variable.alphabet.size()), highest(id));
            variety =
                variety * (variable.choices.empty() ? values : Expr::of(variable.choices.size()));
        }
        return has_no_loops ? Expr::of(Expr::kMax, variety - nodes, one) : variety;
    }

    void bound_by(Structure& structure) {
        describe(structure);
        for (const Sequence& sequence : sequences_) {
            if (!(sequence.always & structure.variables)) continue;
            const Expr spanning = structure.highest - structure.lowest;
            if (structure.is_connected) imply(format_, structure, spanning, sequence.count());
            if (structure.is_tree) imply(format_, structure, sequence.count(), spanning);
            if (structure.is_simple || structure.kind == Structure::kDistinct)
                imply(format_, structure, sequence.count(), variety_of(structure));
        }
    }

    void describe(Aggregate& total, std::size_t case_depth) const {
        const bool is_of_characters = total.kind == Aggregate::kCharacters;
        const std::size_t value_depth = format_.depth_of(total.term.variables) + is_of_characters;
        const std::size_t bound_depth = format_.depth_of(total.bound.variables);
        if (!total.is_over_file) {
            if (bound_depth >= value_depth || total.bound.variables & only(kIndex))
                at_line(format_, total.line, [] {
                    fail(
                        "a total needs many values, and a bound from outside their array or "
                        "repeat");
                });
            total.depth = std::max(std::min(case_depth, value_depth - 1), bound_depth);
        }
        Range each = total.term.range_in(format_.generated_scope());
        if (is_of_characters || total.kind == Aggregate::kKinds) each = {0, 1};
        total.least = Expr::of(each.low);
        total.most = Expr::of(each.high);
        if (total.kind == Aggregate::kSum && total.term.op == Expr::kVariable && value_depth > 0) {
            total.least = outer_bound(total.term.variable, false, total.depth, true);
            total.most = outer_bound(total.term.variable, true, total.depth, true);
        }
    }

    // How many values or characters go into one total, unless that differs from round to round.
    std::optional<Expr> number_of_terms(const Aggregate& total, const Sequence& sequence) const {
        Expr count = Expr::of(1);
        for (const Expr& factor : std::span(sequence.counts).subspan(total.depth))
            count = count.variables || count.number != 1 ? count * factor : factor;
        if (total.kind == Aggregate::kCharacters)
            count = count * variables_[total.term.variable].length.value_or(total.term);
        if (format_.depth_of(count.variables) > total.depth) return std::nullopt;
        return count;
    }

    // No value can be both an "S" and a "T", so their counts need room together.
    Expr with_rivals(const Aggregate& total) const {
        const auto is_exclusive = [](const Aggregate& each) {
            return !each.is_upper && !each.bound.variables &&
                   (each.characters.size() == 1 || each.term.op == Expr::kEqual);
        };
        Expr needed = total.bound;
        for (const Aggregate& other : format_.aggregates) {
            if (other.text != total.text && other.term.variables == total.term.variables &&
                is_exclusive(other) && is_exclusive(total))
                needed = needed + other.bound;
        }
        return needed;
    }

    void bound_by(Aggregate& total) {
        const std::size_t depth = format_.depth_of(total.term.variables);
        const auto holds_it = [&](const Sequence& each) {
            return each.own & total.term.variables && each.counts.size() == depth;
        };
        const auto found = std::ranges::find_if(sequences_, holds_it);
        const Sequence sequence = found == sequences_.end() ? Sequence() : *found;
        describe(total, sequence.case_depth);
        if (sequence.counts.size() < depth || std::ranges::count_if(sequences_, holds_it) > 1)
            return;
        const std::optional<Expr> terms = number_of_terms(total, sequence);
        if (!total.is_upper) {
            if (terms) imply(format_, total, with_rivals(total), *terms * total.most);
            if (total.kind == Aggregate::kKinds)
                imply(format_, total, total.bound, variety_of(total));
        } else if (sequence.always & total.term.variables && total.depth < depth) {
            const Expr count = terms.value_or(sequence.count());
            if (total.kind == Aggregate::kKinds) {
                imply(format_, total, Expr::of(Expr::kMin, count, Expr::of(1)), total.bound);
            } else if (!total.least.variables && total.least.number > 0) {
                imply(format_, total, count, Expr::of(Expr::kDivide, total.bound, total.least));
            } else if (terms) {
                imply(format_, total, count * total.least, total.bound);
            }
        }
    }

    Expr variety_of(const Aggregate& kinds) const {
        const VariableId id = kinds.term.variable;
        if (!variables_[id].choices.empty()) return Expr::of(variables_[id].choices.size());
        return outer_bound(id, true, kinds.depth, true) -
               outer_bound(id, false, kinds.depth, true) + Expr::of(1);
    }

    // The ranges that a round's values must lie in, if those of the next are to lie in `next`.
    Scope round_before(Scope next, const Scope& free, VariableSet round) const {
        Scope before = free;
        for (const Relation& step : steps_) {
            for (const VariableId id : ids_in(step.variables())) {
                if (const auto own = variables_[id].previous_of; own && round & only(*own))
                    before[*own] = next[id] = step.narrow(id, next);
            }
        }
        for (int sweep = 0; sweep < 2; ++sweep) {
            for (const Relation& relation : format_.relations) {
                const std::vector<VariableId> ids = ids_in(relation.variables() & round);
                if (ids.size() < 2) continue;
                for (const VariableId id : ids) before[id] = relation.narrow(id, before);
            }
        }
        return before;
    }

    // Puts a wall in the way of the last round's values, and sees how far the rounds before it must
    // stay back. The variables' own bounds are left out, so that there is always room.
    void find_trends(const Sequence& sequence, int direction) {
        constexpr Integer kWall = Integer{1} << 40;
        constexpr Range kWide{-(kWall << 20), kWall << 20};
        if (steps_.empty()) return;
        Scope free = format_.generated_scope();
        for (VariableId id = 0; id < free.size(); ++id) {
            if (sequence.own & only(variables_[id].previous_of.value_or(id))) free[id] = kWide;
        }
        std::vector<Scope> rounds{free};
        for (const VariableId id : ids_in(sequence.own))
            (direction > 0 ? rounds[0][id].high : rounds[0][id].low) = kWall;
        while (rounds.size() < 4) rounds.push_back(round_before(rounds.back(), free, sequence.own));
        for (const VariableId id : ids_in(sequence.own)) {
            const auto gap = [&](std::size_t round) {
                return direction > 0 ? kWall - rounds[round][id].high
                                     : rounds[round][id].low - kWall;
            };
            if (gap(1) < 0 || gap(3) < gap(1)) continue;
            const bool is_even = gap(3) - gap(2) == gap(2) - gap(1) && sequence.always & only(id);
            add_trend(id, sequence, direction, is_even ? gap(2) - gap(1) : 0);
        }
    }

    void add_trend(VariableId id, const Sequence& sequence, int direction, Integer stride) {
        const Expr low = outer_bound(id, false, sequence.counts.size() - 1, true);
        const Expr high = outer_bound(id, true, sequence.counts.size() - 1, true);
        variables_[id].trend = {direction, stride, direction > 0 ? high : low};
        if (stride > 0)
            imply(format_, steps_.front(), sequence.count(),
                  Expr::of(Expr::kDivide, high - low, Expr::of(stride)) + Expr::of(1));
    }

    Format& format_;
    std::vector<Variable>& variables_;
    const std::vector<Sequence>& sequences_;
    const std::vector<Relation>& steps_;
};

}  // namespace

void infer_lengths(Format& format, const std::vector<Sequence>& sequences,
                   const std::vector<Relation>& steps) {
    LengthInference(format, sequences, steps).run();
}

}  // namespace judge::inline inputs
