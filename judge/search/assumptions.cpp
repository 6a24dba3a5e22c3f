#include "search/doubt.h"

#include "statement/phrases.h"

namespace judge::inline search {
namespace {

// A name of the layout, with what the samples show of it.
struct Seen {
    VariableId id;
    const Variable& variable;
    std::vector<Integer> numbers;  // the lengths, of a string
    std::set<char> letters;

    bool is_string() const { return variable.kind == Variable::kString; }
    std::string name() const { return is_string() ? '|' + variable.name + '|' : variable.name; }

    Assumption at_most() const {
        const std::string most = to_string(std::ranges::max(numbers), variable.decimals);
        return {name() + " <= " + most, tr("only if {} can be above {}", name(), most)};
    }

    Assumption at_least() const {
        const std::string least = to_string(std::ranges::min(numbers), variable.decimals);
        return {name() + " >= " + least, tr("only if {} can be below {}", name(), least)};
    }

    Assumption same_letters() const {
        std::string all(letters.begin(), letters.end());
        if (std::erase(all, '-')) all += '-';
        return {fmt::format("{} is 0..10^8 of \"{}\"", variable.name, all),
                tr("only if {} can have other characters than \"{}\"", variable.name, all)};
    }

    Assumption same_numbers() const {
        const std::set<Integer> different(numbers.begin(), numbers.end());
        const Strings words = map_to(different, [](Integer each) { return to_string(each); });
        return {variable.name + " in " + join(words, " "),
                tr("only if {} can have other values than in the samples", variable.name)};
    }
};

std::vector<Seen> seen_in(const Description& description) {
    const Format& format = *description.whole;
    std::vector<Seen> all;
    for (const Variable& variable : format.variables) all.push_back({all.size(), variable});
    for (const std::string& sample : description.samples) {
        const Input input = read_input(format, sample).value();
        for (std::size_t column = 0; column < input.columns.size(); ++column) {
            Seen& seen = all[format.columns[column]];
            append(seen.numbers, input.columns[column].numbers);
            for (const char letter : join(input.columns[column].strings, ""))
                seen.letters.insert(letter);
        }
    }
    return filter(all, [](const Seen& seen) {
        return seen.id > kCaseCount && !seen.numbers.empty() &&
               (seen.is_string() || seen.variable.kind == Variable::kNumber);
    });
}

// Unread words that name no value may be about any, and those that limit a size about that too.
bool speaks_of(const Guess& guess, const Variable& variable, const Format& format) {
    if (guess.is_rule || guess.is_only_meaning) return false;
    const Strings words = runs_of(rewritten("spoken of", guess.text), is_word);
    const auto is_named = [&](const Variable& each) { return has(words, each.name); };
    if (std::ranges::any_of(format.variables, is_named)) return is_named(variable);
    return has_phrase("limits a size", guess.text);
}

// Whether the rules leave room for the assumption, at about their full size.
bool is_possible(const Assumption& assumption, const Format& format) {
    const std::optional<Format> narrow = with_assumptions(format, {assumption});
    return narrow &&
           std::ranges::equal(format.variables, narrow->variables, [](auto& wide, auto& own) {
               return !wide.is_size || own.range.high >= wide.range.high / 2;
           });
}

void add_habits_of_pair(const Variable& first, const Variable& second, Assumptions& habits) {
    const std::string& u = first.name;
    const std::string& v = second.name;
    habits.push_back({u + " <= " + v, tr("only if {} can be above {}", u, v)});
    habits.push_back({v + " <= " + u, tr("only if {} can be above {}", v, u)});
    habits.push_back({u + " != " + v, tr("only if {} can be equal to {}", u, v)});
    habits.push_back(
        {fmt::format("distinct {} {}", u, v), tr("only if a pair {} {} can come twice", u, v)});
    habits.push_back({fmt::format("graph {} {} connected", u, v),
                      tr("only if the graph {} {} can be in several parts", u, v)});
}

void add_for_guessed_bounds(const Seen& seen, const Format& format, Assumptions& all) {
    const auto guesses_at = [&](const Rule& rule) {
        return filter(format.guesses, [&](const Guess& guess) { return guess.line == rule.line; });
    };
    const auto is_stated = [&](const Rule& rule) {
        return guesses_at(rule).empty() && !(format.is_drafted && rule.is_draw_rule);
    };
    const auto add = [&](const Assumption& assumption, const Rule& rule) {
        all.emplace_back(assumption).guesses = guesses_at(rule);
    };
    const auto uppers =
        filter(format.relations, [&](auto& each) { return each.is_upper_bound_of(seen.id); });
    if (!uppers.empty() && std::ranges::none_of(uppers, is_stated)) add(seen.at_most(), uppers[0]);
    for (const Relation& rule : format.relations) {
        if (rule.is_lower_bound_of(seen.id) && !rule.left.variables && !is_stated(rule) &&
            has(runs_of(rule.text, is_word), seen.variable.name))
            add(seen.at_least(), rule);
    }
    for (const Restriction& rule : format.restrictions) {
        if (rule.variable == seen.id && rule.kind == Restriction::kAlphabet && !is_stated(rule))
            add(seen.same_letters(), rule);
    }
}

void add_for_unread_words(const Seen& seen, const Format& format, Assumptions& all) {
    constexpr std::size_t kMostListed = 40;
    const auto unread = filter(
        format.guesses, [&](auto& guess) { return speaks_of(guess, seen.variable, format); });
    // A place in an array or a node of a graph grows with their count.
    const bool is_place = std::ranges::any_of(format.relations, [&](const Relation& each) {
        return each.is_upper_bound_of(seen.id) && each.right.variables;
    });
    if (unread.empty() || (is_place && !format.is_single(seen.id))) return;
    const bool has_few =
        !seen.is_string() && !seen.variable.decimals && seen.numbers.size() <= kMostListed;
    Assumptions own =
        has_few ? Assumptions{seen.same_numbers()} : Assumptions{seen.at_most(), seen.at_least()};
    if (seen.is_string()) own.insert(own.begin(), seen.same_letters());
    for (const Assumption& assumption : own) all.emplace_back(assumption).guesses = unread;
}

}  // namespace

Assumptions for_guesses(const Description& description) {
    Assumptions all;
    for (const Seen& seen : seen_in(description)) {
        add_for_guessed_bounds(seen, *description.whole, all);
        add_for_unread_words(seen, *description.whole, all);
    }
    return all;
}

Assumptions for_habits(const Description& description) {
    const Format& format = *description.whole;
    Assumptions habits;
    const Variable* before = nullptr;
    for (const Seen& seen : seen_in(description)) {
        const Variable& variable = seen.variable;
        const std::string& name = variable.name;
        if (!format.is_single(seen.id))
            habits.push_back(
                {"distinct " + name, tr("only if a value of {} can come twice", name)});
        if (seen.is_string()) continue;
        if (variable.range.low < 0)
            habits.push_back({name + " != 0", tr("only if {} can be 0", name)});
        if (!format.is_single(seen.id) && seen.numbers.size() > 2)
            habits.push_back({"sorted " + name, tr("only if {} can be out of order", name)});
        // Two values side by side, with the same bounds, are a range, an edge or a point.
        const Variable* first = std::exchange(before, &variable);
        if (first && first->line == variable.line && first->depth == variable.depth &&
            !variable.is_count && first->range.high == variable.range.high) {
            add_habits_of_pair(*first, variable, habits);
            before = nullptr;
        }
    }
    return filter(habits, [&](const Assumption& habit) {
        const std::optional<Format> narrow = with_assumptions(format, {habit});
        return narrow && is_possible(habit, *description.format) &&
               std::ranges::none_of(description.samples, [&](const std::string& sample) {
                   return validate_input(*narrow, sample).has_value();
               });
    });
}

Assumptions for_all_values(const Description& description) {
    Assumptions all;
    for (const Seen& seen : seen_in(description)) append(all, {seen.at_least(), seen.at_most()});
    return all;
}

std::optional<Format> with_assumptions(const Format& format, const Assumptions& assumptions) try {
    return parse_format(format.source + join(map_to(assumptions, &Assumption::rule), "\n"),
                        format.file);
} catch (const Error&) {
    return std::nullopt;
}

}  // namespace judge::inline search
