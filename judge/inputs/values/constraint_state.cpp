#include "inputs/values/constraint_state.h"

namespace judge::inline inputs {
namespace {

VariableSet peers_of(VariableId id, const Format& format) {
    VariableSet peers = 0;
    for (VariableId other = 0; other < format.variables.size(); ++other) {
        const Variable& peer = format.variables[other];
        if (peer.depth == format.variables[id].depth && !peer.previous_of) peers |= only(other);
    }
    return peers;
}

}  // namespace

ConstraintState::ConstraintState(const Format& format, std::optional<std::uint64_t> seed)
    : format_(format),
      is_generating_(seed),
      random_(~seed.value_or(0)),
      rules_(format.variables.size()),
      checkers_(format.structures.size()),
      ranges_(format.generated_scope()),
      values_{ranges_, Strings(format.variables.size())} {
    for (const Aggregate& aggregate : format.aggregates) {
        if (applies(aggregate)) tallies_.emplace_back(aggregate);
    }
    allowed_.resize(tallies_.size());
    for (VariableId id = kCaseCount; id < rules_.size(); ++id) {
        rules_[id] = rules_on(id);
        if (format.variables[id].previous_of) previous_.push_back(id);
    }
}

ConstraintState::VariableRules ConstraintState::rules_on(VariableId id) const {
    VariableRules own;
    own.peers = peers_of(id, format_);
    for (const Relation& relation : format_.relations) {
        if (!applies(relation) || !(relation.variables() & only(id))) continue;
        const bool is_bound = relation.is_lower_bound_of(id) || relation.is_upper_bound_of(id);
        if (!is_generating_ || !is_bound) own.tests.push_back(&relation);
        if (!relation.is_unequal && relation.variables() != only(id))
            own.bounds.push_back(&relation);
    }
    for (const Restriction& restriction : format_.restrictions) {
        if (applies(restriction) && restriction.variable == id)
            own.restrictions.push_back(&restriction);
    }
    for (std::size_t i = 0; i < format_.structures.size(); ++i) {
        if (applies(format_.structures[i]) && format_.structures[i].variables & only(id))
            own.structures.push_back(i);
    }
    for (std::size_t i = 0; is_generating_ && i < tallies_.size(); ++i) {
        if (tallies_[i].rule().term.variables & only(id)) own.tallies.push_back(i);
    }
    return own;
}

void ConstraintState::forget(VariableSet variables) {
    for (VariableSet rest = variables & known_; rest; rest &= rest - 1) {
        const auto id = static_cast<VariableId>(std::countr_zero(rest));
        values_.numbers[id] = ranges_[id];
    }
    known_ &= ~variables;
}

Range ConstraintState::range_for(VariableId variable, bool spreads) {
    const VariableRules& own = rules_[variable];
    Range& range = values_.numbers[variable] = ranges_[variable];
    const auto blocked_by = [&](const Rule* rule) {
        blocker_ = rule;
        return Range{1, 0};
    };
    for (const Relation* relation : own.bounds) {
        if (are_known(relation->variables() & ~own.peers))
            range = relation->narrow(variable, values_.numbers);
        if (range.is_empty()) return blocked_by(relation);
    }
    for (const std::size_t i : own.structures) {
        if (checkers_[i] && format_.variables[variable].kind != Variable::kString)
            range = checkers_[i]->narrow(range);
        if (range.is_empty()) return blocked_by(&format_.structures[i]);
    }
    if (const Trend& trend = format_.variables[variable].trend; trend.stride && !levels_.empty()) {
        const Range room = room_for_trend(trend);
        range = {range.nearest(room.low), range.nearest(room.high)};
    }
    const Rule* unmet = narrow_by_totals(variable, spreads);
    return unmet ? blocked_by(unmet) : range;
}

// A value that must keep rising stays low enough for the rounds to come.
Range ConstraintState::room_for_trend(const Trend& trend) const {
    const Integer reserve = trend.stride * values_to_come(levels_.size() - 1);
    const Range limit = trend.limit.range_in(values_.numbers);
    return trend.direction > 0 ? Range{.high = limit.high - reserve}
                               : Range{.low = limit.low + reserve};
}

const Rule* ConstraintState::narrow_by_totals(VariableId variable, bool spreads) {
    const VariableRules& own = rules_[variable];
    const auto allow = [&](std::size_t i, const Range& allowed) {
        const Aggregate& rule = tallies_[i].rule();
        const Range range = rule.kind == Aggregate::kKinds
                                ? values_.numbers[variable]
                                : narrow(rule.term, allowed, variable, values_.numbers);
        if (range.is_empty()) return false;
        values_.numbers[variable] = range;
        allowed_[i] = allowed;
        return true;
    };
    // Every total gets the room that it needs before any gets its even share.
    for (const bool is_share : {false, true}) {
        for (const std::size_t i : own.tallies) {
            const Tally& tally = tallies_[i];
            const Aggregate& rule = tally.rule();
            if (rule.kind == Aggregate::kCharacters || !are_known(rule.term.variables & ~own.peers))
                continue;
            const Integer later = std::max<Integer>(
                values_to_come(rule.depth) - kept_for_others(std::span(tallies_).subspan(i)), 0);
            if (!is_share && !allow(i, tally.room(later, values_.numbers))) return &rule;
            if (is_share && spreads)
                allow(i, tally.share(later, values_.numbers, luck(rule, 0),
                                     format_.variables[variable].is_size));
        }
    }
    return nullptr;
}

// Within the current round at that depth, if later arrays and repeats are as long as these.
Integer ConstraintState::values_to_come(std::size_t depth) const {
    Integer later = 0;
    for (const Level& level : std::span(levels_).subspan(std::min(depth, levels_.size())))
        later = std::min(later * level.count + (level.count - level.index - 1), kLargestCount);
    return later;
}

// If an "S" and a "T" are both lacking, the "S" cannot wait for the last place.
Integer ConstraintState::kept_for_others(std::span<const Tally> own_and_others) const {
    const Aggregate& rule = own_and_others.front().rule();
    Integer kept = 0;
    for (const Tally& other : own_and_others.subspan(1)) {
        if (!rule.is_upper && other.rule().kind == rule.kind &&
            other.rule().term.variables == rule.term.variables)
            kept += other.lacking(values_.numbers);
    }
    return kept;
}

// Both bounds of one rule get the same number, so that their shares agree.
std::uint64_t ConstraintState::luck(const Aggregate& rule, std::size_t place) const {
    return key_of(place, salt_ + static_cast<std::uint64_t>(rule.line));
}

std::optional<Range> ConstraintState::fixed_range_for(VariableId variable) {
    const VariableRules& own = rules_[variable];
    const auto varies = [&](const Relation* bound) {
        const VariableSet others = bound->variables() & ~only(variable);
        return others & only(kIndex) ||
               format_.depth_of(others) >= format_.variables[variable].depth;
    };
    if (!own.tests.empty() || !own.restrictions.empty() || !own.structures.empty() ||
        !own.tallies.empty() || std::ranges::any_of(own.bounds, varies))
        return std::nullopt;
    const Range range = range_for(variable, false);
    values_.numbers[variable] = ranges_[variable];
    return range.is_empty() ? std::nullopt : std::optional(range);
}

Range ConstraintState::narrowed(VariableId variable, Range range) {
    constexpr int kMostSweeps = 8;
    Range before;
    for (int sweep = 0; sweep < kMostSweeps && range != before; ++sweep) {
        before = range;
        for (const Relation* relation : rules_[variable].tests) {
            if (!are_known(relation->variables())) continue;
            values_.numbers[variable] = range;
            range = relation->narrow(variable, values_.numbers);
            if (range.is_empty()) return range;
        }
    }
    return range;
}

Integer ConstraintState::fit_kinds(VariableId variable, Integer wanted, const Range& range) {
    for (const std::size_t i : rules_[variable].tallies) {
        Tally& tally = tallies_[i];
        if (tally.rule().kind != Aggregate::kKinds) continue;
        values_.numbers[variable] = {wanted, wanted};
        const Integer is_new = tally.term(values_);
        if (allowed_[i].holds(is_new)) continue;
        const std::optional<Integer> other =
            is_new ? tally.seen_value(range, random_) : tally.unseen_value(range);
        if (!other) allowed_[i] = {};  // a later value may yet make up for it
        wanted = other.value_or(wanted);
    }
    return wanted;
}

// It counts on copies of the tallies, because another rule may yet refuse the string.
void ConstraintState::fit_characters(VariableId variable, bool spreads) {
    std::vector<Tally> counts;
    for (const std::size_t i : rules_[variable].tallies) {
        if (tallies_[i].rule().kind == Aggregate::kCharacters) counts.push_back(tallies_[i]);
    }
    if (counts.empty()) return;
    std::string& string = values_.strings[variable];
    for (std::size_t place = 0; place < string.size(); ++place) {
        std::string letters = format_.variables[variable].alphabet;
        const auto allow = [&](const Aggregate& rule, const Range& allowed) {
            std::string fewer = letters;
            std::erase_if(fewer, [&](char c) { return !allowed.holds(has(rule.characters, c)); });
            if (!fewer.empty()) letters = fewer;
        };
        const auto later = [&](std::size_t i) {
            const Integer places =
                (values_to_come(counts[i].rule().depth) + 1) * string.size() - place - 1;
            return std::max<Integer>(places - kept_for_others(std::span(counts).subspan(i)), 0);
        };
        for (std::size_t i = 0; i < counts.size(); ++i)
            allow(counts[i].rule(), counts[i].room(later(i), values_.numbers));
        for (std::size_t i = 0; spreads && i < counts.size(); ++i)
            allow(counts[i].rule(),
                  counts[i].share(later(i), values_.numbers, luck(counts[i].rule(), place), false));
        if (!has(letters, string[place])) string[place] = random_.pick(letters);
        for (Tally& count : counts) count.add(has(count.rule().characters, string[place]));
    }
}

bool ConstraintState::holds(const Relation& relation) const {
    const Range left = relation.left.range_in(values_.numbers);
    const Range right = relation.right.range_in(values_.numbers);
    if (!relation.is_unequal) return left.high + relation.margin <= right.low;
    const bool are_variables =
        relation.left.op == Expr::kVariable && relation.right.op == Expr::kVariable;
    return left != right || (are_variables && values_.strings[relation.left.variable] !=
                                                  values_.strings[relation.right.variable]);
}

const Rule* ConstraintState::broken_by(VariableId variable) {
    const VariableRules& own = rules_[variable];
    for (const Restriction* restriction : own.restrictions) {
        if (!restriction->admits(values_.numbers[variable].low, values_.strings[variable]))
            return restriction;
    }
    for (const Relation* relation : own.tests) {
        if (are_known(relation->variables()) && !holds(*relation)) return relation;
    }
    for (const std::size_t i : own.structures) {
        const Structure& structure = format_.structures[i];
        if (checkers_[i] && are_known(structure.variables) && !checkers_[i]->admits(values_))
            return &structure;
    }
    for (const std::size_t i : own.tallies) {
        const Aggregate& rule = tallies_[i].rule();
        if (are_known(rule.term.variables) && !allowed_[i].holds(tallies_[i].term(values_)))
            return &rule;
    }
    return nullptr;
}

void ConstraintState::commit(VariableSet variables) {
    for (Tally& tally : tallies_) {
        const VariableSet needed = tally.rule().term.variables;
        if (needed & variables && are_known(needed)) tally.add(values_);
    }
    salt_ = random_.next();
    for (std::size_t i = 0; i < checkers_.size(); ++i) {
        const VariableSet members = format_.structures[i].variables;
        if (checkers_[i] && members & variables && are_known(members)) checkers_[i]->add(values_);
    }
}

void ConstraintState::begin_sequence(VariableSet variables, VariableSet beside, std::size_t count) {
    levels_.push_back({variables, count});
    for (std::size_t i = 0; i < checkers_.size(); ++i) {
        const Structure& structure = format_.structures[i];
        if (applies(structure) && structure.variables & variables &&
            !(structure.variables & ~(variables | beside)))
            checkers_[i].emplace(structure, count, values_.numbers);
    }
}

void ConstraintState::begin_round(std::size_t index) {
    levels_.back().index = index;
    set(kIndex, index + 1);
    for (const VariableId id : previous_) {
        const VariableId own = *format_.variables[id].previous_of;
        if (index == 0 || !(levels_.back().variables & known_ & only(own))) continue;
        set(id, values_.numbers[own].low);
        values_.strings[id] = values_.strings[own];
    }
}

const Rule* ConstraintState::end_round(VariableSet all_inside) {
    for (Tally& tally : tallies_) {
        const Aggregate& rule = tally.rule();
        if (rule.depth == levels_.size() && rule.term.variables & all_inside &&
            !tally.finish(values_.numbers))
            return &rule;
    }
    return nullptr;
}

const Rule* ConstraintState::end_sequence() {
    const VariableSet variables = levels_.back().variables;
    levels_.pop_back();
    set(kIndex, index() + 1);
    for (const VariableId id : previous_) {
        if (variables & only(*format_.variables[id].previous_of)) forget(only(id));
    }
    for (std::size_t i = 0; i < checkers_.size(); ++i) {
        if (!checkers_[i] || !(format_.structures[i].variables & variables)) continue;
        if (!checkers_[i]->is_satisfied()) return &format_.structures[i];
        checkers_[i].reset();
    }
    return nullptr;
}

}  // namespace judge::inline inputs
