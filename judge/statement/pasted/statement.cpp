#include "statement/pasted/statement.h"

#include "inputs/language/notation.h"

namespace judge::inline statement {
namespace {

// Each row of the table has a rank, and the best that the page has wins.
std::optional<std::string> limit_in(const std::string& sentences, const std::string& table,
                                    Strings& notes) {
    std::vector<Phrase> found = find_phrases(table, sentences);
    if (found.empty()) return std::nullopt;
    const std::string rank = std::ranges::min(map_to(found, &Phrase::kind));
    std::erase_if(found, [&](const Phrase& limit) { return limit.kind != rank; });
    if (found.front().argument != found.back().argument)
        notes.push_back(tr("the page gives a limit as both {} and {}; the first was taken",
                           found.front().argument, found.back().argument));
    return found.front().argument;
}

// The first argument of each kind of phrase.
std::map<std::string, std::string> facts_in(const std::string& text, const std::string& table) {
    std::map<std::string, std::string> facts;
    for (const Phrase& phrase : find_phrases(table, text))
        facts.emplace(phrase.kind, phrase.argument);
    return facts;
}

void take_judging(const std::string& sentences, Statement& statement) {
    const auto facts = facts_in(sentences, "judging");
    if (facts.contains("tolerance")) {
        statement.settings.checker = Choice{"float:" + facts.at("tolerance")};
    } else if (facts.contains("some-tolerance")) {
        statement.notes.push_back(
            tr("the page allows an error whose size was not found; set `checker` in problem.toml"));
    }
    if (facts.contains("any-case")) statement.settings.ignore_case = true;
    statement.interactive = facts.contains("interactive");
    // Either of those is reason enough for a site to have a checker.
    statement.several_answers =
        facts.contains("several-answers") ||
        (facts.contains("checker") && !facts.contains("tolerance") && !facts.contains("any-case"));
}

NamedFiles files_in(const std::string& text) {
    const auto facts = facts_in(text, "files");
    NamedFiles files{.are_used = !facts.contains("moved")};
    const auto name_of = [&](const std::string& side) {
        files.are_used &= facts.contains(side) || !facts.contains("mentioned-" + side);
        return value_in(facts, side, value_in(facts, "mentioned-" + side));
    };
    files.input = name_of("input");
    files.output = name_of("output");
    if (files.output == files.input) files.output.clear();
    return files;
}

std::string title_in(const PageSection& top) {
    for (const std::string& line : top.lines) {
        if (is_padding(line)) continue;
        if (!has_phrase("title", simplified(line))) break;
        return std::string(trim(line.substr(line.find_first_not_of("# "))));
    }
    return "";
}

// Each problem has the same heading above the sentences on its input, and then a sample.
std::size_t count_problems(const std::string& text) {
    const Strings lines = filter(split_lines(text), [](auto& line) { return !trim(line).empty(); });
    Strings titles;
    bool has_seen_sample = true;
    for (std::size_t i = 0; i + 1 < lines.size(); ++i) {
        const Heading heading = heading_of(lines[i]);
        has_seen_sample |= heading.topic == "sample";
        if (heading.topic == "input" &&
            (heading.kind == Heading::kOther || is_sentence(lines[i + 1])) &&
            std::exchange(has_seen_sample, false))
            titles.emplace_back(trim(lines[i]));
    }
    return titles.empty() ? 0 : static_cast<std::size_t>(std::ranges::count(titles, titles[0]));
}

}  // namespace

Statement read_pasted_statement(const std::string& text) {
    const std::string start = simplified(shorten(text, kib(64).count));
    Statement statement{
        .title = title_in(page_sections(text)[0]), .text = text, .files = files_in(start)};
    Strings& notes = statement.notes;
    statement.samples = samples_in(text, notes);
    const std::string sentences = rewritten("sentences", lower(plain_notation(start)));
    if (const auto time = limit_in(sentences, "time limit", notes))
        statement.settings.time_limit = parse_duration(*time);
    if (const auto memory = limit_in(sentences, "memory limit", notes))
        statement.settings.memory_limit = parse_size(*memory);
    take_judging(sentences, statement);
    return statement;
}

Statement with_pasted_text(const Statement& named, const std::string& text) {
    if (trim(text).empty()) fail("the statement is empty; copy the whole page, with its samples");
    Statement statement = read_pasted_statement(text);
    const std::size_t problems = count_problems(text);
    if (problems > 1)
        fail("this text holds {} problems; copy one of them, from its title to its last line",
             problems);
    if (problems == 0 && statement.samples.empty() && !statement.settings.time_limit &&
        statement.files.input.empty())
        fail(
            "this is no statement: \"{}\" has no sample, no time limit and no heading for the "
            "input; copy the problem's whole page",
            shorten(join(split_words(text), " "), 40));
    std::tie(statement.id, statement.url) = std::tie(named.id, named.url);
    return statement;
}

std::string judging_keys(const Statement& statement) {
    const std::optional<Choice>& checker = statement.settings.checker;
    return fmt::format("{}{}{}", checker ? "checker = " + toml_string(checker->name) + '\n' : "",
                       statement.settings.ignore_case == true ? "ignore_case = true\n" : "",
                       statement.several_answers ? "several_answers = true\n" : "");
}

}  // namespace judge::inline statement
