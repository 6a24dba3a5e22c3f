// Sorts the lines of a description into its layout, its shared rules and its subtasks, and makes a
// whole Format of each.
#include "inputs/language/parse.h"

#include "base/pattern.h"

namespace judge::inline inputs {
namespace {

// The rules for all inputs, or those of one subtask.
struct RuleSection {
    NumberedLine heading;
    std::vector<NumberedLine> rules;
    std::vector<NumberedLine> terms;  // on points: `needs` and `scoring by`
    std::vector<Guess> guesses;
};

struct Sections {
    std::vector<NumberedLine> layout;
    RuleSection shared;
    std::vector<RuleSection> subtasks;
};

// The words after `in` may be any, so there a # starts a comment only after a closing brace.
std::size_t start_of_comment(std::string_view line, bool is_rule) {
    bool is_quoted = false;
    bool may_have_words = is_rule;
    bool is_among_words = false;
    for (std::size_t i = 0; i < line.size(); ++i) {
        const auto is_at = [&](std::string_view part) { return line.substr(i).starts_with(part); };
        is_quoted ^= std::ranges::any_of(std::array{"\"", "“", "”", "＂"}, is_at);
        may_have_words &= !is_quoted;  // count("S" in row) has none
        if (is_quoted) continue;
        is_among_words |=
            may_have_words && std::ranges::any_of(std::array{" in ", "∈", "\\in "}, is_at);
        if (!is_at("#")) continue;
        if (!is_among_words || first_match(std::string(line.substr(0, i)), R"(\{.*,.*\}\$? +$)"))
            return i;
    }
    return line.size();
}

void add_rule_line(int number, const std::string& line, RuleSection& section) {
    const std::size_t comment = start_of_comment(line, true);
    const std::string words = join(split_words(line.substr(0, comment)), " ");
    if ((words == "guess" || words == "guess meaning") && comment < line.size()) {
        section.guesses.push_back(
            {number, std::string(trim(line.substr(comment + 1))), false, words != "guess"});
    } else if (words == "guess layout") {
        section.guesses.push_back({number, "layout"});
    } else if (first_match(words, "^(needs [0-9]|scoring by )")) {
        section.terms.push_back({number, words});
    } else if (!has(Strings{"", "layout", "meaning"}, words)) {  // which a confirmed guess leaves
        section.rules.push_back({number, line.substr(0, comment)});
        if (const auto guess = first_match(words, "^(draw )?guess ([^<>=!,].*)$"))
            section.guesses.push_back({number, guess->at(1) + guess->at(2), true});
    }
}

// Without comments. It refuses nothing.
Sections sections_of(std::string_view text) {
    Sections sections;
    bool is_in_rules = false;
    std::size_t subtask_indent = std::string::npos;  // lines beyond it belong to the last subtask
    for (int number = 0; const std::string& written : split_lines(text)) {
        ++number;
        const std::string line = replace_all(replace_all(written, "\u3000", " "), "\u00a0", " ");
        is_in_rules |= trim(line).empty() && !sections.layout.empty();
        if (trim(line).empty() || trim(line).starts_with('#')) continue;
        const std::size_t indent = line.find_first_not_of(" \t");
        if (!is_in_rules && !first_match(line, "^[ \t]*guess[ \t]*(#|layout[ \t]*(#|$))")) {
            sections.layout.push_back(
                {number, written.substr(0, start_of_comment(written, false))});
        } else if (const auto heading =
                       first_match(replace_all(line, "：", ":"),
                                   "^[ \t]*(guess +)?(subtask( *[0-9][^:#]*:?| *:| *$))(.*)")) {
            subtask_indent = indent;
            RuleSection& subtask = sections.subtasks.emplace_back();
            subtask.heading = {number, heading->at(2)};
            if (!heading->at(1).empty()) subtask.guesses.push_back({number, heading->at(2)});
            add_rule_line(number, heading->at(4), subtask);
        } else if (indent > subtask_indent) {
            add_rule_line(number, line, sections.subtasks.back());
        } else {
            subtask_indent = std::string::npos;
            add_rule_line(number, line, sections.shared);
        }
    }
    return sections;
}

double points_of(const std::string& heading) {
    const auto points = first_match(heading, R"(^subtask *([0-9]{1,6}(\.[0-9]+)?) *%? *:$)");
    if (!points) fail("give the points and a colon, as in: subtask 30: n <= 100");
    return to_number<double>(points->at(1)).value();
}

std::vector<std::size_t> needs_in(const std::string& term, std::size_t earlier_subtasks) {
    if (!term.starts_with("needs")) fail("this line is for all subtasks, so do not indent it");
    return map_to(split_words(replace_all(term.substr(5), ",", " ")), [&](const std::string& word) {
        const std::size_t number = to_number<std::size_t>(word).value_or(0);
        if (number == 0 || number > earlier_subtasks)
            fail("`{}` is not the number of an earlier subtask; they count from 1", word);
        return number - 1;
    });
}

bool scores_each_test(const std::string& term) {
    if (term.starts_with("needs")) fail("indent this line below its subtask");
    if (term != "scoring by test" && term != "scoring by subtask")
        fail("write `scoring by test` or `scoring by subtask`");
    return term == "scoring by test";
}

// `bare` has the layout and no rule.
void parse_subtasks(const Sections& sections, const Format& bare, Format& format) {
    for (const NumberedLine& term : sections.shared.terms)
        at_line(format, term.number,
                [&] { format.scores_each_test = scores_each_test(term.text); });
    for (const RuleSection& section : sections.subtasks) {
        Subtask subtask{.line = section.heading.number, .guesses = section.guesses, .format = bare};
        at_line(format, subtask.line, [&] {
            if (format.subtasks.size() == kMostSubtasks)
                fail("a description has at most {} subtasks; join some", kMostSubtasks);
            subtask.points = points_of(section.heading.text);
        });
        for (const NumberedLine& term : section.terms)
            at_line(format, term.number,
                    [&] { append(subtask.needs, needs_in(term.text, format.subtasks.size())); });
        std::vector<NumberedLine> rules = sections.shared.rules;
        append(rules, section.rules);
        append(subtask.format.guesses, section.guesses);
        parse_rules(rules, subtask.format);
        subtask.require([&] { infer_bounds(subtask.format); });
        format.subtasks.push_back(std::move(subtask));
    }
}

}  // namespace

void at_line(const Format& format, int line, const std::function<void()>& action) {
    try {
        action();
    } catch (const Error& error) {
        throw Error(fmt::format("{}:{}: {}", shown(format.file), line, error.what()));
    }
}

void Subtask::require(const std::function<void()>& action) const try {
    action();
} catch (const Error& error) {
    fail("{}:{}: no input can meet this subtask\n{}", shown(format.file), line, error.what());
}

bool is_draft(std::string_view text) {
    const Sections sections = sections_of(text);
    const auto has_guesses = [](const RuleSection& section) { return !section.guesses.empty(); };
    return has_guesses(sections.shared) || std::ranges::any_of(sections.subtasks, has_guesses);
}

Format parse_format(std::string_view text, const fs::path& file) {
    constexpr std::size_t kLongestLine = 1000;
    constexpr int kMostLines = 1000;
    for (int number = 0; const std::string& line : split_lines(text)) {
        if (++number > kMostLines || line.size() > kLongestLine) {
            fail("{}:{}: a description has at most {} lines of {} bytes; is this the right file?",
                 shown(file), number, kMostLines, kLongestLine);
        }
    }
    const Sections sections = sections_of(text);
    if (sections.layout.empty()) {
        fail(
            "{}:1: there is no layout; write one line for each line of input, or remove the file "
            "and run `judge format`",
            shown(file));
    }
    Format bare{.file = file,
                .source = join(map_to(sections.layout, &NumberedLine::text), "\n") + "\n\n",
                .is_drafted = text.starts_with(kDraftMark),
                .guesses = sections.shared.guesses};
    parse_layout(sections.layout, bare);
    Format format = bare;
    parse_rules(sections.shared.rules, format);
    infer_bounds(format);
    parse_subtasks(sections, bare, format);
    return format;
}

}  // namespace judge::inline inputs
