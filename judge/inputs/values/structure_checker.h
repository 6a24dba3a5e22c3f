// Follows one Structure through one array or repeat, value by value.
#pragma once

#include "inputs/values/tally.h"

namespace judge::inline inputs {

// A union-find structure.
class Components {
public:
    explicit Components(std::size_t nodes) : parents_(first_numbers(nodes)), count_(nodes) {}

    std::size_t count() const { return count_; }
    std::size_t root_of(std::size_t node) {
        while (parents_[node] != node) node = parents_[node] = parents_[parents_[node]];
        return node;
    }

    void join(std::size_t a, std::size_t b) {
        const auto [low, high] = std::minmax({root_of(a), root_of(b)});
        count_ -= low != high;
        parents_[high] = low;
    }

private:
    std::vector<std::size_t> parents_;
    std::size_t count_;
};

class StructureChecker {
public:
    StructureChecker(const Structure& rule, std::size_t count, const Scope& scope)
        : rule_(rule),
          count_(count),
          left_(count),
          nodes_{rule.lowest.range_in(scope).low, rule.highest.range_in(scope).high},
          can_connect_(rule.is_connected && nodes_.high - nodes_.low <= count),
          seen_(rule.kind == Structure::kSorted || rule.is_tree ? 0 : count),
          components_(can_connect_ && !nodes_.is_empty() ? node(nodes_.high) + 1 : 0) {}

    // Where the next number must lie.
    Range narrow(Range range) const {
        if (rule_.kind == Structure::kPermutation) return range.within({1, count_});
        if (rule_.kind != Structure::kSorted) return range;
        if (last_number_) range.low = std::max(range.low, *last_number_ + rule_.is_strict);
        if (rule_.is_strict) range.high = std::min(range.high, nodes_.high - (left_ - 1));
        return range;
    }

    bool admits(const Values& values) {
        const Integer number = values.numbers[rule_.members[0]].low;
        const std::string& string = values.strings[rule_.members[0]];
        switch (rule_.kind) {
            case Structure::kSorted:
                return string.empty() ? last_string_.empty() && last_number_ <= number
                                      : last_string_ <= string;
            case Structure::kPermutation:
                return Range{1, count_}.holds(number) && !seen_.holds(key_in(values));
            case Structure::kDistinct: return !seen_.holds(key_in(values));
            case Structure::kGraph: break;
        }
        const auto [u, v] = edge_in(values);
        if (u == v && (rule_.is_simple || rule_.is_acyclic)) return false;
        if (rule_.is_simple && seen_.holds(key_in(values))) return false;
        if (!rule_.is_connected) return true;
        if (!can_connect_ || !nodes_.holds(u) || !nodes_.holds(v)) return false;
        const bool may_close_a_cycle = !rule_.is_tree && left_ >= components_.count();
        return may_close_a_cycle || components_.root_of(node(u)) != components_.root_of(node(v));
    }

    void add(const Values& values) {
        --left_;
        if (rule_.kind == Structure::kSorted) {
            last_string_ = values.strings[rule_.members[0]];
            if (last_string_.empty()) last_number_ = values.numbers[rule_.members[0]].low;
        } else if (rule_.kind != Structure::kGraph || rule_.is_simple) {
            seen_.add(key_in(values));
        }
        if (rule_.is_acyclic || rule_.is_transitive || rule_.is_rooted)
            edges_.push_back(edge_in(values));
        if (rule_.is_connected)
            components_.join(node(edge_in(values).first), node(edge_in(values).second));
    }

    // At the end.
    bool is_satisfied() const {
        return (!rule_.is_connected || (can_connect_ && components_.count() <= 1)) &&
               !(rule_.is_acyclic && has_cycle()) && (!rule_.is_transitive || has_only_cliques()) &&
               (!rule_.is_rooted || reaches_all_nodes());
    }

private:
    using Edge = std::pair<Integer, Integer>;

    std::size_t node(Integer label) const { return static_cast<std::size_t>(label - nodes_.low); }

    Edge edge_in(const Values& values) const {
        return {values.numbers[rule_.members[0]].low, values.numbers[rule_.members[1]].low};
    }

    std::uint64_t key_in(const Values& values) const {
        if (rule_.kind == Structure::kGraph) {
            const auto [u, v] = edge_in(values);
            return key_of(std::max(u, v), key_of(std::min(u, v)));
        }
        std::uint64_t key = 1;
        for (const VariableId id : rule_.members) {
            key = key_of(values.numbers[id].low, key);
            for (const char c : values.strings[id]) key = key_of(c, key);
        }
        return key;
    }

    // Counts the nodes that are `reached`, and those that edges lead on to where `opens` agrees.
    template <typename Opens>
    std::size_t count_reached(std::vector<Integer> reached, const Opens& opens) const {
        std::vector<Edge> edges = edges_;
        std::ranges::sort(edges);
        for (std::size_t i = 0; i < reached.size(); ++i) {
            auto edge = std::ranges::lower_bound(edges, reached[i], {}, &Edge::first);
            for (; edge != edges.end() && edge->first == reached[i]; ++edge) {
                if (opens(edge->second)) reached.push_back(edge->second);
            }
        }
        return reached.size();
    }

    bool reaches_all_nodes() const {
        if (nodes_.is_empty()) return true;
        std::vector<char> is_reached(node(nodes_.high) + 1);
        is_reached[0] = true;
        const auto is_new = [&](Integer label) {
            return !std::exchange(is_reached[node(label)], true);
        };
        return count_reached({nodes_.low}, is_new) == is_reached.size();
    }

    bool has_only_cliques() const {
        std::map<Integer, std::size_t> ids;
        Components groups(2 * edges_.size());
        for (const auto& [u, v] : edges_) {
            const std::size_t first = ids.emplace(u, ids.size()).first->second;
            groups.join(first, ids.emplace(v, ids.size()).first->second);
        }
        std::vector<std::size_t> sizes(ids.size());
        std::size_t pairs = 0;
        for (std::size_t id = 0; id < ids.size(); ++id) pairs += sizes[groups.root_of(id)]++;
        return pairs == edges_.size();
    }

    // Kahn's algorithm: take away the edges out of nodes that no edge enters, until none is left.
    bool has_cycle() const {
        std::map<Integer, std::size_t> entering;
        for (const auto& [u, v] : edges_) {
            entering.try_emplace(u);
            ++entering[v];
        }
        std::vector<Integer> free;
        for (const auto& [label, count] : entering) {
            if (count == 0) free.push_back(label);
        }
        const auto is_freed = [&](Integer label) { return --entering[label] == 0; };
        return count_reached(free, is_freed) < entering.size();
    }

    const Structure& rule_;
    std::size_t count_;
    std::size_t left_;
    Range nodes_;
    bool can_connect_;
    KeySet seen_;
    Components components_;
    std::vector<Edge> edges_;
    std::optional<Integer> last_number_;
    std::string last_string_;
};

}  // namespace judge::inline inputs
