#include <cmath>

#include "inputs/generate/generator.h"
#include "statement/draft/steps.h"

namespace judge::inline statement {
namespace {

// The highest value of each variable while those before it have theirs.
NamedValues highest_values(const Format& format) {
    Scope scope = format.generated_scope();
    NamedValues highest;
    for (VariableId id = kCaseCount + 1; id < scope.size(); ++id) {
        for (const Relation& relation : format.relations) {
            if (!(relation.variables() & only(id))) continue;
            if (const Range narrower = relation.narrow(id, scope); !narrower.is_empty())
                scope[id] = narrower;
        }
        highest[format.variables[id].name] = scope[id].low = scope[id].high;
    }
    return highest;
}

// A rule that makes the largest input smaller, if it is beyond what a description may have.
// Statements often leave out that the cases of a file are not all large.
std::optional<std::string> rule_against_size(const Format& format, const Layout& layout) {
    NamedValues highest = highest_values(format);
    if (format.limits_a_total() && layout.loop) highest[layout.loop->count] = 1;
    for (const Variable& variable : format.variables) {
        const Strings counts = layout.counts_around(variable.name);
        const Integer width = variable.kind == Variable::kString
                                  ? highest[variable.name]
                                  : std::ssize(to_string(highest[variable.name]));
        const std::string product = counts.empty() ? "1" : '(' + join(counts, ")*(") + ')';
        if (evaluate(product, highest) <= kLargestCount / (width + 2)) continue;
        Strings sizes = names_in(product);
        if (variable.kind == Variable::kString) {
            const bool has_named_length = variable.length && variable.length->op == Expr::kVariable;
            sizes.push_back(has_named_length ? format.variables[variable.length->variable].name
                                             : variable.name);
        }
        if (sizes.empty() || (format.limits_a_total() && sizes.size() > 1)) continue;
        const std::string largest = *std::ranges::max_element(
            sizes, {}, [&](const std::string& name) { return highest[name]; });
        const std::string value = largest == variable.name ? '|' + largest + '|' : largest;
        if (!format.limits_a_total() && !layout.counts_around(largest).empty())
            return fmt::format("sum {} <= {}", value, written_shortly(highest[largest]));
        return fmt::format("{} <= {}", value,
                           written_shortly(std::min(highest[largest] / 10, Integer{1'000'000})));
    }
    return std::nullopt;
}

std::string text_of(const Layout& layout, const std::vector<DraftRule>& rules) {
    return fmt::format("{}\n{}\n", layout.text(), join(map_to(rules, &DraftRule::line), "\n"));
}

// Whether the text is a description, and a small input is found for it and for each subtask.
bool can_be_drawn(const std::string& description) try {
    constexpr std::uint64_t kSmall = 8;
    const Format format = parse_format(description, "draft");
    const Generator whole(format, kSmall);
    // A subtask such as n = 10^6 has no small input, and a large one would take seconds.
    const auto is_large = [](const Variable& each) {
        return each.is_size && each.range.low > 1000;
    };
    for (const Subtask& subtask : format.subtasks) {
        if (std::ranges::none_of(subtask.format.variables, is_large))
            const Generator part(subtask.format, kSmall);
    }
    return true;
} catch (const Error&) {
    return false;
}

// Its first line has the plain rules, and each of the others has a line below.
std::string text_of(const DraftSubtask& subtask, const Strings& needs) {
    Strings plain;
    std::string below = needs.empty() ? "" : "    needs " + join(needs, ", ") + '\n';
    for (const DraftRule& rule : subtask.rules) {
        const std::string line = "    " + replace_all(rule.line(), "\n", "\n    ") + '\n';
        if (rule.is_guess || contains(rule.text, " in ")) {
            if (!contains(below, line)) below += line;
        } else if (!has(plain, rule.text)) {
            plain.push_back(rule.text);
        }
    }
    return fmt::format("{}subtask {:g}:{}{}\n{}", subtask.stated.has_guessed_points ? "guess " : "",
                       std::round(subtask.stated.points * 100) / 100, plain.empty() ? "" : " ",
                       join(plain, "; "), below);
}

// A table often has a row for each test, and many of them alike.
std::vector<DraftSubtask> with_twins_joined(const std::vector<DraftSubtask>& subtasks) {
    std::vector<DraftSubtask> joined;
    for (const DraftSubtask& subtask : subtasks) {
        const auto twin = std::ranges::find_if(joined, [&](const DraftSubtask& other) {
            return map_to(other.rules, &DraftRule::text) ==
                       map_to(subtask.rules, &DraftRule::text) &&
                   std::ranges::none_of(other.rules, &DraftRule::is_guess);
        });
        if (twin == joined.end()) {
            joined.push_back(subtask);
        } else {
            twin->stated.points += subtask.stated.points;
        }
    }
    return joined;
}

// Drops each rule that cannot be met together with those before it.
void keep_what_can_be_met(DraftSubtask& subtask, const std::string& shared) {
    if (can_be_drawn(shared + text_of(subtask, {}))) return;
    for (const DraftRule& rule : std::exchange(subtask.rules, {})) {
        subtask.rules.push_back(rule);
        if (!can_be_drawn(shared + text_of(subtask, {})))
            subtask.rules.back() = {"", rule.comment, true};
    }
}

// The lines to put below `shared`, which is the rest of the draft. Empty unless there are several
// subtasks. Rules that no input meets become guesses.
std::string text_of_subtasks(std::vector<DraftSubtask> subtasks, bool scores_each_test,
                             const std::string& shared) {
    std::erase_if(subtasks, [](const DraftSubtask& each) { return each.stated.points <= 0; });
    if (scores_each_test) subtasks = with_twins_joined(subtasks);
    if (subtasks.size() < 2 || subtasks.size() > kMostSubtasks) return "";
    std::string text = scores_each_test ? "\nscoring by test\n" : "\nscoring by subtask\n";
    for (std::size_t i = 0; i < subtasks.size(); ++i) {
        keep_what_can_be_met(subtasks[i], shared);
        Strings needs;
        for (std::size_t earlier = 0; earlier < i; ++earlier) {
            if (has(subtasks[i].stated.needs, subtasks[earlier].stated.number))
                needs.push_back(std::to_string(earlier + 1));
        }
        text += text_of(subtasks[i], needs);
    }
    return text;
}

// `doubt` says why the layout is a guess, if it is one.
std::optional<std::string> describe(Layout layout, StatedInput stated,
                                    const std::vector<Sample>& samples, std::string doubt) {
    constexpr int kMostCuts = 12;
    if (layout.lines.empty()) return std::nullopt;
    if (!name_values(layout, stated, samples) && doubt.empty())
        doubt = tr("the statement does not say which value has which name");
    auto [rules, subtasks] = draft_rules(layout, stated, samples);
    if (!doubt.empty()) rules.insert(rules.begin(), {"layout", doubt, true});
    for (int cuts = 0; cuts < kMostCuts; ++cuts) {
        const std::string shared = text_of(layout, rules);
        const std::optional<Format> format = parse_if_it_reads(shared, samples);
        if (!format) break;
        const std::optional<std::string> cut = rule_against_size(*format, layout);
        if (!cut && !can_be_drawn(shared)) break;
        if (!cut)
            return fmt::format("{} {}\n{}{}", kDraftMark,
                               tr("`judge format` asks about any line that is in doubt."), shared,
                               text_of_subtasks(subtasks, stated.scores_each_test, shared));
        const std::string why = tr("else the largest input would be too large");
        std::erase_if(rules, [&](const DraftRule& rule) {
            return rule.comment == why && rule.text.starts_with(cut->substr(0, cut->find('<')));
        });
        rules.push_back({*cut, why, true, true});
    }
    return std::nullopt;
}

// With the layout of the picture, unless only that of the sentences reads the input.
StatedInput statement_for(const std::string& input, const StatedInput& stated) {
    StatedInput drawn = stated;
    drawn.layout = stated.drawn.value_or(stated.layout);
    return !stated.drawn || fits_as_stated(input, drawn) || !fits_as_stated(input, stated) ? drawn
                                                                                           : stated;
}

// For a layout whose names are not the statement's: the subtasks, with their claims left open.
StatedInput points_alone(const StatedInput& stated) {
    StatedInput rest{.subtasks = stated.subtasks, .scores_each_test = stated.scores_each_test};
    for (StatedSubtask& subtask : rest.subtasks) {
        for (Claim& claim : subtask.claims) claim = {.words = claim.words};
    }
    return rest;
}

std::optional<std::string> draft_from(const std::vector<Sample>& samples,
                                      std::string_view statement,
                                      const std::optional<SolutionToTrace>& solution) {
    const bool has_statement = !trim(statement).empty();
    const StatedInput stated = has_statement
                                   ? statement_for(samples[0].input, read_stated_input(statement))
                                   : StatedInput();
    InferredLayout inferred = infer_layout(samples, stated);
    if (solution && !inferred.is_as_stated) {
        if (const auto trace = trace_reads(*solution, samples[0].input))
            inferred = infer_layout(samples, stated, *trace);
    }
    const std::string not_understood =
        has_statement ? tr("the statement was not understood, so this comes from the samples")
                      : tr("there is no statement, so this comes from the samples");
    std::string doubt =
        stated.layout.lines.empty()
            ? not_understood
            : tr("the statement was understood in part, and the samples gave the rest");
    if (inferred.is_as_stated) doubt.clear();
    if (auto draft = describe(inferred.layout, stated, samples, doubt)) return draft;
    if (auto draft = has_statement ? describe(infer_layout(samples, {}).layout,
                                              points_alone(stated), samples, not_understood)
                                   : std::nullopt)
        return draft;
    const Layout free_text{{Line{{{{"_text", Field::kText}}}}}, Loop{}};
    return describe(free_text, points_alone(stated), samples,
                    tr("no layout was found, so each line is read as a text"));
}

}  // namespace

std::optional<std::string> draft_format(std::vector<Sample> samples, std::string_view statement,
                                        std::optional<SolutionToTrace> solution) {
    constexpr std::size_t kSmallSample = 20'000;
    constexpr std::size_t kFewSamples = 8;
    std::erase_if(samples, [](const Sample& sample) { return trim(sample.input).empty(); });
    // A few small samples are quick to work with. Another joins them if their draft refuses it.
    std::vector<Sample> chosen =
        filter(samples, [](const Sample& sample) { return sample.input.size() <= kSmallSample; });
    if (chosen.size() > kFewSamples) chosen.resize(kFewSamples);
    if (samples.empty()) return std::nullopt;
    if (chosen.empty()) chosen.push_back(samples[0]);
    while (std::optional<std::string> draft = draft_from(chosen, statement, solution)) {
        const Format format = parse_format(*draft, "draft");
        const auto refused = std::ranges::find_if(samples, [&](const Sample& sample) {
            return validate_input(format, sample.input).has_value();
        });
        if (refused == samples.end()) return draft;
        chosen.push_back(*refused);
    }
    return std::nullopt;
}

std::optional<std::size_t> lines_of_input(std::string_view statement, const Strings& lines) {
    constexpr std::size_t kMostLines = 200;
    StatedInput stated = read_stated_input(statement);
    stated.layout = stated.drawn.value_or(stated.layout);
    const std::optional<Loop>& loop = stated.layout.loop;
    if (loop && loop->count.empty() && loop->closing.empty()) return std::nullopt;
    std::string input;
    for (std::size_t count = 1; count <= std::min(lines.size(), kMostLines); ++count) {
        input += lines[count - 1] + '\n';
        if (fits_as_stated(input, stated)) return count;
    }
    return std::nullopt;
}

}  // namespace judge::inline statement
