#include "statement/draft/steps.h"

namespace judge::inline statement {
namespace {

const Regex& mention_pattern() {
    static const Regex kMention(R"(@([A-Za-z][A-Za-z0-9]*(?:_\w+|_\([^()]*\))?)(?:\[[^\]]*\])?)");
    return kMention;
}

class Binder {
public:
    Binder(const Claim& claim, const Layout& layout, const RoleFilter& fits)
        : claim_(claim), layout_(layout), names_(layout.names()), fits_(fits) {}

    std::vector<Binding> bind(const std::string& rule) const {
        if (!contains(rule, "{")) return {bind_mentions(rule)};
        std::vector<Strings> subjects = claim_.subjects;
        if (claim_.is_in_declaration && contains(rule, "{each}")) subjects.resize(1);
        if (!claim_.is_in_declaration) subjects.push_back(names_);
        std::vector<Binding> bindings;
        for (std::size_t i = 0; i < subjects.size(); ++i) {
            Strings names;
            for (const std::string& mention : subjects[i]) {
                const auto name = has(names_, mention) ? mention : resolve_mention(mention, names_);
                if (name) names.push_back(*name);
            }
            append(bindings, bind_roles(rule, names, i == 0));
        }
        return bindings;
    }

private:
    Strings fitting(const std::string& role, const Strings& names) const {
        return filter(names, std::bind_front(fits_, role));
    }

    std::vector<Binding> bind_roles(const std::string& rule, const Strings& names,
                                    bool are_named) const {
        for (const std::string role : {"{each}", "{text}", "{real}", "{array}"}) {
            if (!contains(rule, role)) continue;
            const Strings subjects = fitting(role, names);
            if (subjects.empty() || (role == "{array}" && subjects.size() > 1)) return {};
            Binding all{.is_sure = are_named || subjects.size() == 1 || role != "{each}"};
            for (const std::string& name : subjects) {
                const Binding own = bind_mentions(replace_all(rule, role, name));
                append(all.rules, own.rules);
                all.is_whole &= own.is_whole;
            }
            return {all};
        }
        return bind_pair(rule, fitting("{u}", names));
    }

    // The first two values of a line are the ends of an edge, or a point.
    std::vector<Binding> bind_pair(const std::string& rule, const Strings& names) const {
        std::vector<Binding> bindings;
        for (const Line& line : layout_.lines) {
            const Strings pair = fitting("{u}", map_to(line.forms[0], &Field::name));
            if (pair.size() < 2 || !has(names, pair[0]) || !has(names, pair[1])) continue;
            const std::string text = replace_all(replace_all(rule, "{u}", pair[0]), "{v}", pair[1]);
            if (!contains(text, "{n}")) {
                bindings.push_back(bind_mentions(text));
                continue;
            }
            Strings counts = fitting("{n}", names_);
            const auto surely_counts_nodes = [&](const std::string& name) {
                return counts.size() == 1 ||
                       (has(Strings{"n", "v"}, lower(name)) && name != line.rounds);
            };
            move_to_front(counts, surely_counts_nodes);
            for (const std::string& nodes : counts)
                bindings.push_back(
                    {{replace_all(text, "{n}", nodes)}, true, surely_counts_nodes(nodes)});
        }
        return bindings;
    }

    // What "i" stands for beside these mentions.
    std::optional<std::string> index_beside(const Strings& mentions) const {
        for (const Field& field : layout_.fields()) {
            const auto is_it = [&](const std::string& mention) {
                return mention.ends_with("_i") && resolve_mention(mention, names_) == field.name;
            };
            if (!layout_.is_repeated(field.name) || std::ranges::none_of(mentions, is_it)) continue;
            if (field.first_index == 1) return "index";
            return '(' + count_between(to_string(2 - field.first_index), "index") + ')';
        }
        return std::nullopt;
    }

    // Where the layout has x1 and x2, a rule on x_i is one for each.
    Binding bind_mentions(const std::string& rule) const {
        const Strings mentions = mentions_in(rule);
        Binding all;
        for (int number = 0; number <= 9; ++number) {
            const std::string digit = std::to_string(number);
            std::map<std::string, std::string> numbered;
            for (const std::string& mention : mentions) {
                const std::string name = name_from(mention, true) + digit;
                if (!resolve_mention(mention, names_) && has(names_, name))
                    numbered[mention] = name;
            }
            if (numbered.empty()) continue;
            const Binding own = bind_with(rule, numbered);
            append(all.rules, own.rules);
            all.is_whole &= own.is_whole;
        }
        return all.rules.empty() ? bind_with(rule, {}) : all;
    }

    Binding bind_with(const std::string& rule, std::map<std::string, std::string> names) const {
        const Strings mentions = mentions_in(rule);
        if (const auto index = index_beside(mentions); index && !has(names_, "i"))
            names["i"] = *index;
        const std::string bound = mention_pattern().replace(rule, [&](const Strings& groups) {
            return names.contains(groups[1]) ? names[groups[1]]
                                             : resolve_mention(groups[1], names_).value_or("@");
        });
        if (!contains(bound, "@")) return {{bound}};
        const std::string known = rewritten("unknown names", bound);
        Binding binding{split_lines(known), false};
        std::erase_if(binding.rules,
                      [](const std::string& part) { return names_in(part).empty(); });
        return binding;
    }

    const Claim& claim_;
    const Layout& layout_;
    Strings names_;
    const RoleFilter& fits_;
};

}  // namespace

Strings mentions_in(const std::string& rule) {
    return map_to(mention_pattern().find_all(rule),
                  [](const Regex::Match& match) { return match.groups[1]; });
}

std::vector<Binding> bindings_of(const Claim& claim, const Layout& layout, const RoleFilter& fits) {
    static const Regex kOr(" or ");
    std::vector<Binding> bindings;
    if (claim.rule.empty()) return bindings;
    for (const std::string& rule : kOr.split(claim.rule))
        append(bindings, Binder(claim, layout, fits).bind(rule));
    move_to_front(bindings, std::mem_fn(&Binding::is_sure));
    // Samples are often smaller than the lower bound.
    const std::string upper = rewritten("upper bound", claim.rule);
    if (upper != claim.rule && !contains(upper, "{"))
        bindings.push_back({Binder(claim, layout, fits).bind(upper)[0].rules, false});
    return bindings;
}

}  // namespace judge::inline statement
