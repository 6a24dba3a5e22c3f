#include "statement/draft/steps.h"

namespace judge::inline statement {
namespace {

constexpr Integer kNoBound = Integer{1} << 66;  // a bound at least as far out is none

bool has_low(Range range) { return range.low > -kNoBound; }
bool has_high(Range range) { return range.high < kNoBound; }

// Of the bounds that are given.
Range widest_of(const std::vector<Range>& ranges) {
    Range widest{.high = -kUnbounded};
    for (const Range range : ranges) {
        if (has_low(range) && (!has_low(widest) || range.low < widest.low)) widest.low = range.low;
        if (has_high(range)) widest.high = std::max(widest.high, range.high);
    }
    return widest;
}

bool has_only_bounds(const StatedSubtask& subtask) {
    return std::ranges::all_of(subtask.claims, [](const Claim& claim) {
        return claim.strength != Claim::kPromise || contains_any(claim.rule, {"<", "="});
    });
}

std::string without_doubt(const std::string& rule) { return replace_all(rule, "‽", ""); }

// A claim without a name is about the values that have no bound yet, and the nodes of a graph are
// those that the bounds allow. So claims are taken in this order.
enum class Stage { kNamed, kUnnamed, kDefaults, kWeak, kTrees, kStructures };

Stage stage_of(const Claim& claim) {
    if (contains(claim.rule, "tree ")) return Stage::kTrees;
    if (contains_any(claim.rule, {"graph ", "distinct ", "count("})) return Stage::kStructures;
    if (claim.strength == Claim::kPromise)
        return contains(claim.rule, "{") ? Stage::kUnnamed : Stage::kNamed;
    return claim.strength == Claim::kSuspicion || claim.rule.ends_with("{each}") ? Stage::kWeak
                                                                                 : Stage::kDefaults;
}

// What the statement says of a string's letters. It becomes a rule once all of it is known.
struct Spelling {
    std::string alphabet;
    Strings words;
    std::string comment;
};

// "c in {a, b}" may have a comment after it, but then no word may have a comma.
std::string choice_rule(const std::string& name, const Strings& words) {
    const bool is_plain = !contains_any(join(words, ""), {",", "{", "}", "#", "\""});
    return name + " in " + (is_plain ? '{' + join(words, ", ") + '}' : join(words, " "));
}

// "1 <= n" and "n <= 100" are "1 <= n <= 100".
std::vector<DraftRule> with_halves_joined(std::vector<DraftRule> rules) {
    static const Regex kLowerHalf(R"(^(\d+ <= )(\w+)$)");
    for (auto lower = rules.begin(); lower != rules.end();) {
        const std::optional<Regex::Match> half = kLowerHalf.find(lower->text);
        const auto upper = std::ranges::find_if(rules, [&](const DraftRule& rule) {
            return half && rule.text.starts_with(half->groups[2] + " <") &&
                   (rule.is_only_drawn || !lower->is_only_drawn) &&
                   (rule.is_guess || !lower->is_guess);
        });
        if (upper != rules.end()) upper->text.insert(0, half->groups[1]);
        lower = upper == rules.end() ? lower + 1 : rules.erase(lower);
    }
    return rules;
}

class RuleDrafter {
public:
    RuleDrafter(const Layout& layout, const StatedInput& stated, const std::vector<Sample>& samples)
        : layout_(layout), stated_(stated), list_(layout, samples) {}

    DraftRules run() && {
        std::vector<Claim> claims = stated_.claims;
        for (const Phrase& habit : find_phrases("habits", layout_.text()))
            claims.push_back({habit.kind == "default" ? Claim::kDefault : Claim::kSuspicion,
                              habit.argument, tr("the samples suggest it")});
        const auto apply_all = [&](std::initializer_list<Stage> stages) {
            for (const Stage stage : stages) {
                for (const Claim& claim : claims) {
                    if (stage_of(claim) == stage) apply(claim);
                }
            }
        };
        apply_all({Stage::kNamed, Stage::kUnnamed, Stage::kDefaults});
        take_widest_subtasks();
        apply_all({Stage::kWeak});
        complete_bounds();
        apply_all({Stage::kTrees, Stage::kStructures});
        std::vector<DraftRule> rules = with_halves_joined(list_.rules());
        std::ranges::stable_sort(rules, {}, [&](const DraftRule& rule) { return place_of(rule); });
        return {rules, map_to(stated_.subtasks, [&](const StatedSubtask& subtask) {
                    return DraftSubtask{subtask, rules_of(subtask)};
                })};
    }

private:
    bool has_statement() const { return !stated_.layout.lines.empty() || !stated_.claims.empty(); }

    Strings counts_before(const std::string& name) const {
        Strings counts = layout_.counts_before(name);
        std::erase_if(counts, [&](const std::string& count) {
            return list_.values_of(count).is_string || list_.values_of(count).is_real();
        });
        return counts;
    }

    // Rules stand in the order of the last value that they mention, and open promises last.
    std::size_t place_of(const DraftRule& rule) const {
        const Strings names = layout_.names();
        const Strings used = names_in(rule.text.substr(0, rule.text.find_first_of("\"{")));
        const auto last =
            std::find_first_of(names.rbegin(), names.rend(), used.begin(), used.end());
        return last == names.rend() ? names.size() + 1
                                    : static_cast<std::size_t>(names.rend() - last);
    }

    bool a_subtask_bounds(const std::string& name) const {
        return std::ranges::any_of(stated_.subtasks, [&](const StatedSubtask& subtask) {
            return has(mentions_in(join(map_to(subtask.claims, &Claim::rule), " ")), name);
        });
    }

    bool fits_role(const std::string& role, const std::string& name, const Claim& claim) const {
        if (!has(layout_.names(), name)) return false;
        const SampleValues& values = list_.values_of(name);
        const Range bounds = list_.bounds_of(name);
        if (role == "{text}") return values.is_string;
        if (role == "{real}") return values.is_real();
        if (role == "{array}") return layout_.is_repeated(name);
        if (values.is_string) return false;
        if (contains(claim.rule, "!=") && role == "{each}") return true;
        if (role == "{u}") return layout_.is_repeated(name) && values.field.length.empty();
        if (role == "{n}") return has(counts_before(layout_.names().back()), name);
        if (layout_.is_count(name) && !claim.is_in_declaration && a_subtask_bounds(name))
            return false;
        return contains(claim.rule, "{each} <") ? !has_high(bounds) : !has_low(bounds);
    }

    std::vector<Binding> bind(const Claim& claim) const {
        return bindings_of(claim, layout_, [&](const std::string& role, const std::string& name) {
            return fits_role(role, name, claim);
        });
    }

    // Whether comparisons bound a value on a side where it has no bound yet.
    bool adds_a_bound(const Strings& rules) const {
        const auto narrowed = list_.bounds_with(rules);
        return !narrowed || std::ranges::any_of(*narrowed, [&](const auto& entry) {
            const Range before = list_.bounds_of(entry.first);
            return has_low(entry.second) > has_low(before) ||
                   has_high(entry.second) > has_high(before);
        });
    }

    // In a description, `s != t` is about the lengths, which is not what a statement means.
    bool compares_strings(const std::string& rule) const {
        return contains_any(rule, {"<", ">", "="}) &&
               std::ranges::any_of(names_in(rule), [&](const std::string& name) {
                   return has(layout_.names(), name) && list_.values_of(name).is_string &&
                          !contains_any(rule, {'|' + name + '|', " in " + name});
               });
    }

    // Whether a rule that we have says the same, or more.
    bool is_known(const std::string& rule) const {
        return std::ranges::any_of(list_.rules(), [&](const DraftRule& known) {
            return contains(rewritten("weaker", known.text), rewritten("weaker", rule));
        });
    }

    // Returns whether the rules were such as `s of a-z` or `s may be ADD`.
    bool note_spelling(const Binding& binding, const Claim& claim) {
        static const Regex kSpelling(R"(^(\w+) (of|may be) (.+))");
        for (const std::string& rule : binding.rules) {
            const std::optional<Regex::Match> match = kSpelling.find(rule);
            if (!match) return false;
            Spelling& spelling =
                (claim.strength == Claim::kSuspicion ? story_spellings_
                                                     : spellings_)[match->groups[1]];
            const std::string& part = match->groups[3];
            if (spelling.comment.empty()) spelling.comment = claim.words;
            if (match->groups[2] == "may be") {
                if (!has(spelling.words, part)) spelling.words.push_back(part);
            } else if (part == "-" ? !spelling.alphabet.ends_with(part)
                                   : !contains(spelling.alphabet, part)) {
                spelling.alphabet.insert(
                    spelling.alphabet.size() - spelling.alphabet.ends_with('-'), part);
            }
        }
        return !binding.rules.empty();
    }

    // As `|a| = n` does for a[n].
    bool repeats_a_length(const Binding& binding) const {
        return std::ranges::any_of(layout_.names(), [&](const std::string& name) {
            const Strings counts = layout_.counts_around(name);
            return !counts.empty() && !list_.values_of(name).is_string &&
                   binding.rules == Strings{fmt::format("|{}| = {}", name, counts[0])};
        });
    }

    void apply(const Claim& claim) {
        for (const Binding& binding : bind(claim)) {
            if (note_spelling(binding, claim) || repeats_a_length(binding)) return;
            if (std::ranges::any_of(
                    binding.rules, [&](const std::string& rule) { return compares_strings(rule); }))
                break;
            const bool is_sure = binding.is_sure && claim.strength != Claim::kSuspicion;
            if (claim.strength != Claim::kPromise &&
                (!binding.is_whole || is_known(binding.rules[0])))
                return;
            if (claim.strength == Claim::kDefault && contains(claim.rule, "<") &&
                !adds_a_bound(binding.rules))
                return;
            const auto rules = map_to(binding.rules, [&](const std::string& rule) {
                return DraftRule{without_doubt(rule), claim.words, !is_sure || contains(rule, "‽"),
                                 !is_sure};
            });
            if (rules.empty() || !list_.add(rules)) continue;
            if (binding.is_whole) return;
            break;
        }
        if (claim.strength == Claim::kPromise) list_.leave_open(claim);
    }

    // No sample need obey them, so the first way to read a claim is taken.
    std::vector<DraftRule> rules_of(const StatedSubtask& subtask) const {
        std::vector<DraftRule> rules;
        for (const Claim& claim : subtask.claims) {
            const bool is_spelling = contains_any(claim.rule, {" of ", " may be "});
            if (claim.strength != Claim::kPromise && !is_spelling) continue;
            const std::vector<Binding> bindings = bind(claim);
            const Binding binding = bindings.empty() ? Binding{.is_whole = false} : bindings[0];
            bool is_written = binding.is_whole && binding.is_sure;
            for (const std::string& rule : binding.rules) {
                const bool is_usable = !compares_strings(rule) && !is_spelling;
                if (is_usable) rules.push_back({without_doubt(rule), claim.words});
                is_written &= is_usable;
            }
            if (!is_written) rules.push_back({"", claim.words, true});
        }
        return rules;
    }

    // The bounds under one subtask's rules.
    NamedBounds bounds_of(const StatedSubtask& subtask) const {
        Strings rules;
        for (const Claim& claim : subtask.claims) {
            const std::vector<Binding> bindings = bind(claim);
            if (!bindings.empty() && contains_any(claim.rule, {"<", "="}))
                append(rules, map_to(bindings[0].rules, without_doubt));
        }
        return list_.bounds_with(rules).value_or(NamedBounds());
    }

    // They are a guess unless one subtask has all the widest bounds and promises nothing else.
    void take_widest_subtasks() {
        std::vector<NamedBounds> all = map_to(
            stated_.subtasks, [&](const StatedSubtask& subtask) { return bounds_of(subtask); });
        NamedBounds widest;
        bool bound_alike = true;  // each subtask bounds all of these names
        for (const std::string& name : layout_.names()) {
            const std::vector<Range> ranges =
                map_to(all, [&](NamedBounds bounds) { return bounds[name]; });
            if (has_high(list_.bounds_of(name)) || std::ranges::none_of(ranges, has_high)) continue;
            widest[name] = widest_of(ranges);
            bound_alike &= std::ranges::all_of(ranges, has_high);
        }
        bool is_sure = false;
        for (std::size_t i = 0; i < all.size() && bound_alike; ++i) {
            const auto is_its_own = [&](const auto& entry) {
                return all[i][entry.first].high == entry.second.high;
            };
            is_sure |=
                has_only_bounds(stated_.subtasks[i]) && std::ranges::all_of(widest, is_its_own);
        }
        for (const std::string& name : layout_.names()) {
            if (!widest.contains(name) || has_high(list_.bounds_of(name))) continue;
            const bool gives_low = has_low(widest[name]) && !has_low(list_.bounds_of(name));
            const std::string rule = fmt::format(
                "{}{} <= {}", gives_low ? written_shortly(widest[name].low) + " <= " : "",
                list_.values_of(name).is_string ? '|' + name + '|' : name,
                written_shortly(widest[name].high));
            list_.add({{rule, tr("the widest of the subtasks"), !is_sure, !is_sure}});
        }
    }

    // Without a statement the user is to correct the guesses, and then tests must obey them.
    bool guess(const std::string& name, const std::string& rule) {
        const auto meaning = std::ranges::find_if(stated_.claims, [&](const Claim& claim) {
            return claim.strength == Claim::kDeclaration && has(claim.subjects[0], name);
        });
        return list_.add(
            {{rule, meaning == stated_.claims.end() ? "" : meaning->words, true, has_statement()}});
    }

    // Values that another one bounds come last, since its bound may settle theirs.
    void complete_bounds() {
        Strings names = layout_.names();
        move_to_front(names, [&](const std::string& name) {
            return !list_.values_of(name).is_string && !is_known(name + " <");
        });
        for (const std::string& name : names) {
            const SampleValues& values = list_.values_of(name);
            values.is_string ? complete_string(values) : complete_number(values);
        }
    }

    void complete_number(const SampleValues& values) {
        const std::string& name = values.field.name;
        const Range likely = values.likely_range();
        const Range bounds = list_.bounds_of(name);
        // To draw fewer decimals or fewer values than the statement allows blames nobody wrongly.
        if (values.is_real() && !is_known(name + " has "))
            list_.add({{fmt::format("{} has {} decimals", name,
                                    std::max<std::size_t>(values.decimals, 2)),
                        "", !has_statement(), has_statement()}});
        const std::string low = has_low(bounds) && (bounds.low >= 0 || !layout_.is_count(name))
                                    ? ""
                                    : written_shortly(likely.low) + " <= ";
        if (has_high(bounds)) {
            if (!low.empty())
                list_.add(
                    {{low + name, tr("the statement gives no lower bound"), likely.low < 0, true}});
            return;
        }
        const bool may_be_a_place = layout_.is_repeated(name) && values.field.length.empty() &&
                                    !layout_.is_count(name) && values.words.size() > 2 &&
                                    likely.low >= 0;
        Strings highs = may_be_a_place ? counts_before(name) : Strings();
        append(highs, {written_shortly(likely.high), "10^9", "2^64-1"});
        for (const std::string& high : highs) {
            if (guess(name, fmt::format("{}{} <= {}", low, name, high))) return;
        }
    }

    // Takes out the rules that only give the string's length, and returns it as `is` wants it.
    std::string take_length(const std::string& name, std::string& comment) {
        const Regex exact(fmt::format(R"(^\|{0}\| = ([^=<]+)$|^([^=<]+) = \|{0}\|$)", name));
        std::string length = list_.values_of(name).field.width;
        const Range bounds = list_.bounds_of(name);
        const auto is_its_own = [&](const DraftRule& rule) {
            return !rule.is_guess &&
                   (exact.find(rule.text) || names_in(rule.text) == Strings{name});
        };
        for (const DraftRule& rule : list_.remove(is_its_own)) {
            if (const auto match = exact.find(rule.text))
                length = match->groups[1] + match->groups[2];
            if (comment.empty()) comment = rule.comment;
        }
        if (!length.empty() || !has_high(bounds)) return length;
        return written_shortly(std::max<Integer>(bounds.low, 1)) + ".." +
               written_shortly(bounds.high);
    }

    void complete_string(const SampleValues& values) {
        const std::string& name = values.field.name;
        Spelling stated = spellings_.contains(name) ? spellings_[name] : story_spellings_[name];
        if (is_known(name + " is ") || is_known(name + " in ")) return;
        if (stated.words.size() > 1 &&
            list_.add({{choice_rule(name, stated.words), stated.comment}}))
            return;
        Strings lengths{take_length(name, stated.comment)};
        const bool has_length = !lengths[0].empty();
        if (!has_length) lengths = counts_before(name);
        if (!has_length && values.words.size() > 2)
            lengths.push_back(std::to_string(values.words[0].size()));
        lengths.push_back("1.." + written_shortly(values.likely_range().high));
        for (const std::string& length : lengths) {
            const auto rule = [&](const std::string& alphabet) {
                return fmt::format("{} is {} of \"{}\"", name, length, alphabet);
            };
            const bool is_stated = has_length && length == lengths[0];
            if (!stated.alphabet.empty() &&
                list_.add({{rule(stated.alphabet), stated.comment, !is_stated, !is_stated}}))
                return;
            if (contains(length, "..") && !has_length && !values.likely_words().empty() &&
                guess(name, choice_rule(name, values.likely_words())))
                return;
            if (guess(name, rule(values.likely_alphabet()))) return;
        }
        list_.add({{fmt::format("draw {} is {} of \"{}\"", name, lengths.back(),
                                values.likely_alphabet()),
                    "", true}});
    }

    const Layout& layout_;
    const StatedInput& stated_;
    RuleList list_;
    std::map<std::string, Spelling> spellings_;
    std::map<std::string, Spelling> story_spellings_;
};

}  // namespace

std::string written_shortly(Integer number) {
    std::string digits = to_string(number);
    const std::size_t zeros = digits.size() - 1 - digits.find_last_not_of('0');
    if (number == 0 || zeros < 4) return digits;
    digits.resize(digits.size() - zeros);
    return (magnitude(number) == power(10, zeros) ? digits.substr(0, digits.size() - 1)
                                                  : digits + '*') +
           "10^" + std::to_string(zeros);
}

DraftRules draft_rules(const Layout& layout, const StatedInput& stated,
                       const std::vector<Sample>& samples) {
    return RuleDrafter(layout, stated, samples).run();
}

}  // namespace judge::inline statement
