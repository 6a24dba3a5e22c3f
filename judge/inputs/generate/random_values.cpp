// Follows a recipe, with values of the kinds that break programs: ties, edges, and regular orders,
// strings and graphs.
#include <cmath>

#include "inputs/generate/recipe.h"

namespace judge::inline inputs {
namespace {

// A table of libstdc++ has these numbers of buckets as it grows, and an integer is its own hash.
constexpr Integer kBucketCounts[] = {13,   29,    59,    127,   257,   541,    1109,   2357,
                                     5087, 10273, 20753, 42043, 85229, 172933, 351061, 712697};

// Multiples of the largest number of buckets that a table of those multiples would reach.
std::vector<Integer> colliding_keys(std::size_t count, Integer highest) {
    Integer buckets = 1;
    for (const Integer next : kBucketCounts) {
        if (std::min<Integer>(count * 3 / 4, highest / next) > buckets) buckets = next;
    }
    const Integer different = Range{1, buckets}.nearest(highest / buckets);
    std::vector<Integer> keys(count);
    for (std::size_t i = 0; i < count; ++i) keys[i] = (i % different + 1) * buckets;
    return keys;
}

using Edges = std::vector<std::pair<std::size_t, std::size_t>>;

std::size_t parent_of(std::size_t node, std::size_t nodes, TreeShape shape, Random& random) {
    const std::size_t spine = nodes / 2 + 1;
    switch (shape) {
        case TreeShape::kPath: return node - 1;
        case TreeShape::kStar: return 0;
        case TreeShape::kBinary: return (node - 1) / 2;
        case TreeShape::kCaterpillar: return node < spine ? node - 1 : node - spine;
        case TreeShape::kBroom: return std::min(node, spine) - 1;
        case TreeShape::kDeep: return node - 1 - random.below(std::min<std::size_t>(node, 4));
        default: return random.below(node);
    }
}

// Each edge has its lower node first, and that is the order which keeps a graph acyclic.
class EdgeList {
public:
    EdgeList(const Structure& rule, std::size_t count) : rule_(rule), count_(count), seen_(count) {}

    bool is_full() const { return edges_.size() == count_; }
    Edges take() { return std::move(edges_); }

    void add(std::size_t a, std::size_t b, bool must_be_new) {
        if (is_full() || (a == b && (must_be_new || rule_.is_acyclic || rule_.order))) return;
        const auto [low, high] = std::minmax(a, b);
        if (seen_.add(key_of(low, key_of(high))) || !must_be_new) edges_.emplace_back(low, high);
    }

private:
    const Structure& rule_;
    std::size_t count_;
    KeySet seen_;
    Edges edges_;
};

// Complete components with no edges between them.
void add_clusters(EdgeList& list, std::size_t nodes, std::size_t count, Random& random) {
    for (std::size_t first = 0, size = 0; count > 0 && first + 1 < nodes; first += size) {
        std::size_t most = 2;
        while (most < nodes - first && (most + 1) * most / 2 <= count) ++most;
        size = random.one_in(2) ? most : 2 + random.below(most - 1);
        for (std::size_t high = 1; high < size; ++high) {
            for (std::size_t low = 0; low < high; ++low, --count)
                list.add(first + low, first + high, true);
        }
    }
}

void add_other_edges(EdgeList& list, std::size_t nodes, std::size_t count, bool is_simple,
                     Random random) {
    enum Kind { kAnywhere, kNear, kClique, kBipartite };
    const Kind kind = random.pick({kAnywhere, kAnywhere, kNear, kClique, kBipartite});
    const bool must_be_new = is_simple || !random.one_in(3);
    for (std::size_t high = 1; kind == kClique && high < nodes && !list.is_full(); ++high) {
        for (std::size_t low = 0; low < high; ++low) list.add(low, high, true);
    }
    for (std::size_t tries = 0; tries < 4 * count + 20 && !list.is_full(); ++tries) {
        const std::size_t a = random.below(nodes);
        const std::size_t b =
            kind == kNear ? a + random.below(2 * count / nodes + 3) : random.below(nodes);
        if (b < nodes && (kind != kBipartite || (a + b) % 2)) list.add(a, b, must_be_new);
    }
    for (std::size_t gap = 1; gap < nodes && !list.is_full(); ++gap) {
        for (std::size_t low = 0; low + gap < nodes; ++low) list.add(low, low + gap, true);
    }
}

// Turns the edges round, reorders them and relabels the nodes, or leaves out any of these.
void disguise(Edges& edges, const Structure& rule, std::size_t nodes, Random random) {
    enum Change { kNone, kReversed, kRandom };
    const Change direction = random.pick({kNone, kNone, kReversed, kRandom, kRandom});
    const Change order = random.pick({kNone, kNone, kReversed, kRandom, kRandom});
    const bool relabels = random.one_in(2);
    // Often the first and the last node keep their labels, since programs start and end there.
    const std::size_t kept = rule.is_rooted ? 1 : random.below(2);
    // The first edges of a rooted graph are a tree, and must lead away from node 0.
    for (std::size_t i = rule.is_rooted ? nodes - 1 : 0; i < edges.size(); ++i) {
        if (direction == kReversed ||
            (direction == kRandom && !rule.is_acyclic && random.one_in(2)))
            std::swap(edges[i].first, edges[i].second);
    }
    if (order == kReversed) std::ranges::reverse(edges);
    if (order == kRandom) random.shuffle(edges);
    std::vector<std::size_t> labels = first_numbers(nodes);
    if (relabels && nodes > 2 && !(rule.is_rooted && rule.order)) {
        std::span<std::size_t> shuffled = std::span(labels).subspan(kept, nodes - 2 * kept);
        random.shuffle(shuffled);
    }
    for (auto& [u, v] : edges) {
        std::tie(u, v) = std::pair(labels[u], labels[v]);
        if (rule.order && (u < v) != (rule.order < 0)) std::swap(u, v);
    }
}

// A permutation of 0 to count - 1.
std::vector<std::size_t> random_order(std::size_t count, Order order, Random& random) {
    std::vector<std::size_t> places = first_numbers(count);
    if (order == Order::kShuffled) random.shuffle(places);
    if (order == Order::kDescending) std::ranges::reverse(places);
    for (std::size_t i = 0; order == Order::kZigzag && i < count; ++i)
        places[i] = i % 2 ? count - 1 - i / 2 : i / 2;
    for (std::size_t i = 0; order == Order::kMountain && i < count; ++i)
        places[i] = 2 * i < count ? 2 * i : 2 * (count - i) - 1;
    for (int swaps = 0; order == Order::kNearlySorted && count && swaps < 2; ++swaps) {
        const std::size_t first = random.below(count);
        std::swap(places[first], places[random.below(count)]);
    }
    return places;
}

// `earlier` is some other string of the same input, or empty. kCopy repeats it.
std::string random_string(std::size_t length, std::string_view alphabet, StringShape shape,
                          const std::string& earlier, Random& random) {
    using enum StringShape;
    const char common = random.pick({alphabet.front(), alphabet.back(), random.pick(alphabet)});
    if (shape == kFewLetters) alphabet = alphabet.substr(0, 2 + random.below(2));
    const std::size_t period = 2 + random.below(4);
    const std::size_t odds = std::size_t{3} << random.below(3);
    std::string text;
    for (std::size_t i = 0; i < length; ++i) {
        char c = random.pick(alphabet);
        if (shape == kOneLetter || shape == kOneOdd || (shape == kSkewed && !random.one_in(odds)))
            c = common;
        if (shape == kPeriodic && i >= period) c = text[i - period];
        if (shape == kPalindrome && 2 * i >= length) c = text[length - 1 - i];
        if (shape == kCopy && !earlier.empty()) c = earlier[i % earlier.size()];
        if (shape == kRuns && i > 0 && !random.one_in(odds)) c = text[i - 1];
        text += c;
    }
    if (length && (shape == kOneOdd || (shape != kOneLetter && random.one_in(2)))) {
        const std::size_t place = random.pick({std::size_t{0}, length - 1, random.below(length)});
        text[place] = random.pick(alphabet);
    }
    return text;
}

// Between nodes from 0. There are fewer than `count` only if the rule allows no more. The same
// `random` gives the same kind of graph at any size.
Edges random_graph(const Structure& rule, std::size_t nodes, std::size_t count, TreeShape shape,
                   Random& random) {
    EdgeList list(rule, count);
    const Random for_other_edges(random.next());
    const Random for_disguise(random.next());
    const bool must_span = rule.is_connected || shape == TreeShape::kPath;
    if (rule.is_transitive || (!must_span && random.one_in(4))) {
        add_clusters(list, nodes, count, random);
    } else if (must_span || random.one_in(2)) {
        const bool has_gaps = !must_span && random.one_in(2);
        for (std::size_t node = 1; node < nodes && !list.is_full(); ++node) {
            if (!has_gaps || !random.one_in(4))
                list.add(parent_of(node, nodes, shape, random), node, true);
        }
    }
    add_other_edges(list, nodes, count, rule.is_simple, for_other_edges);
    Edges edges = list.take();
    disguise(edges, rule, nodes, for_disguise);
    return edges;
}

// How one variable gets its values.
struct Plan {
    Ingredient wanted;
    Random random;     // its own, so that a change to one ingredient leaves the others' values
    Integer unit = 1;  // reals are often whole
    Pattern pattern = Pattern::kFree;
    std::size_t count = 1;
    std::vector<Integer> pool;  // the few values that a pattern uses
    std::size_t pool_size = 1;
    std::vector<std::size_t> ranks;  // if given, the values stand in this order
    std::vector<Integer> numbers;    // if given, they are the values
    Strings strings;
    bool is_sorted = false;
    bool falls = false;  // it is sorted from high to low
    bool is_distinct = false;
    std::optional<std::size_t> odd_place;

    Range capped(const Range& legal) const {
        return {legal.nearest(-wanted.most), legal.nearest(wanted.most)};
    }

    Range window(const Range& legal) const {
        const Range range = capped(legal);
        const Integer width = wanted.width * unit;
        const Integer centre = range.nearest(0);
        const auto just = [&](Integer value) {
            return Range{range.nearest(value), range.nearest(value)};
        };
        switch (wanted.spread) {
            case Spread::kTiny: return range.within({centre - width, centre + width});
            case Spread::kNearTop: return range.within({.low = range.high - width});
            case Spread::kHighest: return just(range.high);
            case Spread::kLowest: return just(range.low);
            case Spread::kMiddle: return just((range.low + range.high) / 2);
            case Spread::kRoot:
                return just(
                    static_cast<Integer>(std::sqrt(static_cast<double>(magnitude(range.high)))));
            default: return range;
        }
    }

    Integer size(Range legal) {
        if (wanted.spread != Spread::kUniform || !random.one_in(6)) return any_value(legal);
        legal = capped(legal);
        return random.pick({legal.low, legal.high, legal.high});
    }

    Integer any_value(const Range& legal) {
        const Range range = window(legal);
        if (wanted.spread == Spread::kLogScale) {
            const Integer centre = range.nearest(0);
            const bool goes_down = centre == range.high || (centre > range.low && random.one_in(2));
            return goes_down ? centre - random.on_log_scale(centre - range.low)
                             : centre + random.on_log_scale(range.high - centre);
        }
        const Integer number = random.in(range);
        return unit == 1 ? number : number / unit * unit;
    }

    // The window is cut into as many parts as there are values, and each rank takes its own.
    Integer ranked_value(Range legal, std::size_t index) {
        // For sorted values, what is legal starts at the one before.
        const Integer parts = is_sorted ? count - index : count;
        const Integer rank = is_sorted ? 0 : ranks[index];
        Range range = window(legal);
        const bool spaces_out = is_distinct || !is_sorted;
        if (spaces_out && range.high - range.low < parts - 1) {
            range.high = std::min(legal.high, range.low + parts - 1);
            range.low = std::max(legal.low, range.high - parts + 1);
        }
        const Integer span = range.high - range.low + 1;
        const Integer first = span * rank / parts;
        const Integer step =
            is_sorted && span < parts
                ? random.in({1, parts}) <= span
                : random.in({first, std::max(first, span * (rank + 1) / parts - 1)});
        return falls ? range.high - step : range.low + step;
    }
};

class RandomValues : public ValueSource {
public:
    RandomValues(const Format& format, const Recipe& recipe) : format_(format) {
        spreads_totals = recipe.spreads_totals;
        for (VariableId id = 0; id < format.variables.size(); ++id) {
            const Variable& variable = format.variables[id];
            const Ingredient& wanted = recipe.ingredients[id];
            const bool is_whole = wanted.is_whole || wanted.spread == Spread::kTiny;
            plans_.push_back(
                {wanted, Random(wanted.seed), is_whole ? power(10, variable.decimals) : 1});
            const bool is_single = variable.kind == Variable::kNumber && format.is_single(id);
            if (wanted.spread == Spread::kHighest && wanted.most == kUnbounded &&
                (variable.is_size || is_single))
                maximised |= only(id);
        }
    }

    void begin(VariableSet variables, std::size_t count, const Scope& scope) override {
        for (VariableId id = 0; id < plans_.size(); ++id) {
            if (variables & only(id)) plan_sequence(id, count);
        }
        for (const Structure& structure : format_.structures) {
            // Of two arrays, the first makes the plan for both.
            const VariableId first = std::ranges::min(structure.members);
            if (structure.kind == Structure::kGraph && variables & only(first))
                plan_graph(structure, count, scope);
        }
    }

    Integer number(const Item& item, const Range& legal, std::size_t index) override {
        const VariableId id = item.variable;
        const bool is_size = format_.variables[id].is_size;
        Plan& plan = plans_[id];
        if (index < plan.numbers.size()) return plan.numbers[index];
        // The cases of a file may be under a rule like `distinct n`, which ranks their values.
        if (maximised & only(id) && (is_size || plan.ranks.empty())) {
            Integer& highest = highest_asked.try_emplace(id, legal.high).first->second;
            highest = std::max(highest, legal.high);
            return legal.high;
        }
        if (is_size)
            return plan.size(format_.counts_cases(id) ? Range{legal.nearest(1), legal.high}
                                                      : legal);
        if (!plan.ranks.empty()) return plan.ranked_value(legal, std::min(index, plan.count - 1));
        if (plan.pattern == Pattern::kFree) return last_number_ = fresh_value(id, legal);
        while (plan.pool.size() < plan.pool_size) plan.pool.push_back(fresh_value(id, legal));
        if (plan.odd_place == index) {
            const auto [low, high] = plan.capped(legal);
            const Integer common = plan.pool[0];
            const Integer far = common - low < high - common ? high : low;
            return plan.random.pick(
                {far, far, common + (far > common ? 1 : -1), plan.random.in({low, high})});
        }
        return plan.pattern == Pattern::kPeriodic ? plan.pool[index % plan.pool_size]
                                                  : plan.random.pick(plan.pool);
    }

    std::string string(const Item& item, std::size_t length, std::size_t index) override {
        const Variable& variable = format_.variables[item.variable];
        Plan& plan = plans_[item.variable];
        const StringShape shape =
            plan.is_distinct ? StringShape::kUniform : plan.wanted.string_shape;
        const auto fresh = [&] {
            return last_string_ =
                       random_string(length, variable.alphabet, shape, last_string_, plan.random);
        };
        if (plan.is_sorted) {
            if (plan.strings.empty()) {
                while (plan.strings.size() < plan.count) plan.strings.push_back(fresh());
                std::ranges::sort(plan.strings);
            }
            return plan.strings[index % plan.strings.size()];
        }
        if (plan.is_distinct || plan.pattern == Pattern::kFree ||
            plan.pattern == Pattern::kOrdered || plan.odd_place == index)
            return fresh();
        if (plan.strings.size() < plan.pool_size) return plan.strings.emplace_back(fresh());
        return plan.pattern == Pattern::kPeriodic ? plan.strings[index % plan.pool_size]
                                                  : plan.random.pick(plan.strings);
    }

private:
    void plan_sequence(VariableId variable, std::size_t count) {
        using enum Pattern;
        Plan& plan = plans_[variable];
        const Variable& own = format_.variables[variable];
        plan.is_sorted = own.kind == Variable::kNumber && own.trend.direction != 0;
        plan.falls = own.trend.direction < 0;
        bool is_in_a_tuple = false;
        for (const Structure& structure : format_.structures) {
            if (!(structure.variables & only(variable)) || structure.kind == Structure::kGraph)
                continue;
            is_in_a_tuple |= structure.members.size() > 1;
            plan.is_sorted |= structure.kind == Structure::kSorted;
            plan.is_distinct |=
                structure.kind != Structure::kSorted && structure.members.size() == 1;
        }
        plan.pattern =
            is_in_a_tuple && plan.wanted.pattern != kOrdered ? kFree : plan.wanted.pattern;
        plan.count = count;
        plan.pool.clear();
        plan.strings.clear();
        plan.ranks.clear();
        plan.pool_size = plan.pattern == kFewValues || plan.pattern == kPeriodic
                             ? 2 + plan.random.pick({0U, 0U, 0U, 0U, 0U, 0U, 1U, 2U, 3U})
                             : 1;
        if (plan.pattern == kOddFirst) plan.odd_place = 0;
        if (plan.pattern == kOddLast) plan.odd_place = count - 1;
        if (plan.pattern == kOddAnywhere) plan.odd_place = plan.random.below(count);
        if (plan.pattern == kColliding) plan.numbers = colliding_keys(count, own.range.high);
        if (plan.pattern != kOrdered && !plan.is_sorted && !plan.is_distinct) return;
        const Order order = plan.pattern == kOrdered ? plan.wanted.order : Order::kShuffled;
        plan.ranks = random_order(count, plan.is_sorted ? Order::kAscending : order, plan.random);
    }

    void plan_graph(const Structure& graph, std::size_t count, const Scope& scope) {
        const Integer lowest = graph.lowest.range_in(scope).low;
        const Integer labels = graph.highest.range_in(scope).high - lowest + 1;
        if (labels < 1) return;
        const auto nodes = static_cast<std::size_t>(std::min<Integer>(labels, 2 * count + 2));
        const auto label_of = [&](std::size_t node) {
            return lowest + (Integer{nodes} == labels || nodes == 1
                                 ? node
                                 : (labels - 1) * node / (nodes - 1));
        };
        Plan& plan = plans_[graph.members[0]];
        std::vector<Integer>& from = plan.numbers = {};
        std::vector<Integer>& to = plans_[graph.members[1]].numbers = {};
        for (const auto& [u, v] :
             random_graph(graph, nodes, count, plan.wanted.tree_shape, plan.random)) {
            from.push_back(label_of(u));
            to.push_back(label_of(v));
        }
    }

    Integer fresh_value(VariableId id, const Range& legal) {
        const Variable& variable = format_.variables[id];
        Plan& plan = plans_[id];
        if (!variable.choices.empty()) return plan.random.pick(variable.choices);
        if (variable.kind == Variable::kForm && plan.wanted.spread != Spread::kLowest)
            return plan.random.in(legal);
        return plan.wanted.spread == Spread::kEdges ? edge_value(plan.capped(legal), plan.random)
                                                    : plan.any_value(legal);
    }

    Integer edge_value(Range legal, Random& random) const {
        const Integer base = random.pick({2, 2, 10});
        const Integer reach = random.on_log_scale(std::max(-legal.low, legal.high));
        Integer round = 1;
        while (round * base <= reach) round *= base;
        if (legal.low < 0 && random.one_in(2)) round = -round;
        return random.pick(
                   {legal.low, legal.high, legal.high, Integer{0}, round, round, last_number_}) +
               random.pick({0, 0, 0, 1, -1});
    }

    const Format& format_;
    std::vector<Plan> plans_;
    std::string last_string_;
    Integer last_number_ = 0;
};

}  // namespace

std::unique_ptr<ValueSource> values_for(const Format& format, const Recipe& recipe) {
    return std::make_unique<RandomValues>(format, recipe);
}

}  // namespace judge::inline inputs
