#include "statement/page.h"

#include "statement/layout.h"
#include "system/machine.h"
#include "system/runner.h"

namespace judge::inline statement {
namespace {

const std::map<std::string, Heading::Kind> kKindsOfHeadings = {{"input", Heading::kInput},
                                                               {"output", Heading::kOutput},
                                                               {"columns", Heading::kColumns},
                                                               {"examples", Heading::kExamples},
                                                               {"other", Heading::kOther}};

bool is_button(const std::string& line) { return has_phrase("button", line); }

// One that opens or closes a block. ```x``` does both.
bool toggles_fence(std::string_view line, bool is_fenced) {
    line = trim(line);
    if (is_fenced) return line.ends_with("```");
    return line.starts_with("```") &&
           !contains(line.substr(std::min(line.find_first_not_of('`'), line.size())), "```");
}

std::vector<Heading> headings_of(const Strings& lines) {
    std::vector<Heading> headings;
    bool is_fenced = false;
    for (const std::string& line : lines) {
        // Hydro and HUSTOJ head a sample by its fence, as in ```input1.
        const Heading heading = is_fenced && !line.starts_with("##") ? Heading() : heading_of(line);
        // A fence that was never closed must not swallow the samples.
        if (heading.says_sample()) is_fenced = false;
        headings.push_back(is_fenced ? Heading() : heading);
        is_fenced ^= toggles_fence(line, is_fenced);
    }
    return headings;
}

// `headings` are those of this line and of all after it.
bool is_data(const std::string& line, std::span<const Heading> headings, const PageSection& open) {
    const Heading& own = headings.front();
    const bool is_side = own.kind == Heading::kInput || own.kind == Heading::kOutput;
    if (!open.is_marked_as_sample || own.says_sample() || line.starts_with("##") ||
        contains(line, "【"))
        return false;
    if (!own.rest.empty() && own.topic != "sample" && own.topic != "limits") return true;
    const auto next = std::ranges::find_if(headings.subspan(1), [&](const Heading& each) {
        return open.heading.says_sample()
                   ? each.says_sample()
                   : each.kind == Heading::kInput || each.kind == Heading::kOutput;
    });
    const Heading::Kind next_kind = next == headings.end() ? Heading::kNone : next->kind;
    if (open.heading.kind == Heading::kInput)
        return next_kind == Heading::kOutput && (open.heading.says_sample() || !is_side);
    if (is_side)
        return open.heading.says_sample() && next_kind != Heading::kOutput && !own.is_numbered;
    if (own.kind == Heading::kExamples) {
        const auto following = std::ranges::find_if(headings.subspan(1), &Heading::kind);
        return is_ascii(trim(line)[0]) &&
               (following == headings.end() || following->kind != Heading::kInput);
    }
    const bool is_first = std::ranges::all_of(open.lines, is_padding);
    return is_first || (trim(line)[0] >= 'a' && trim(line)[0] <= 'z');
}

// The formula, if the text is so many copies of it: the copy that has kept most of its markup.
std::optional<std::string> single_copy(std::string_view text, std::size_t copies) {
    const auto is_markup = [](char c) { return contains("^_{}", {&c, 1}); };
    const std::size_t signs =
        text.size() - static_cast<std::size_t>(std::ranges::count_if(text, is_markup));
    if (signs == 0 || signs % copies) return std::nullopt;
    Strings marked(copies);
    Strings bare(copies);
    for (std::size_t seen = 0; const char c : text) {
        seen += !is_markup(c);
        const std::size_t copy = seen ? (seen - 1) / (signs / copies) : 0;
        marked[copy] += c;
        if (!is_markup(c)) bare[copy] += c;
    }
    if (std::ranges::adjacent_find(bare, std::not_equal_to()) != bare.end()) return std::nullopt;
    return *std::ranges::max_element(marked, {}, &std::string::size);
}

// A page that shows formulas by MathJax or KaTeX gives each two or three times when it is copied.
std::string without_copies(const std::string& text) {
    static const Regex kRun(R"(([(]?)((?:[!-~](?<![(])[!-~]*?))([).,;:]*)(?![!-~]))");
    const std::string tight = rewritten("tight", text);
    for (const std::size_t copies : {3U, 2U}) {
        bool has_copied_bound = false;
        std::string single = kRun.replace(tight, [&](const Strings& run) {
            const std::optional<std::string> formula = single_copy(run[2], copies);
            has_copied_bound |= formula && contains(*formula, "<");
            return formula ? run[1] + "⟦" + *formula + "⟧" + run[3] : run[0];
        });
        if (has_copied_bound) return single;
    }
    return text;
}

// A page without a single power may have lost them, so that 10^5 reads 105.
std::string with_lost_powers(const std::string& text) {
    if (has_phrase("kept powers", text)) return text;
    const std::string restored = rewritten("lost powers", text);
    return has_phrase("surely lost", restored) ? replace_all(restored, "‽", "") : restored;
}

// Puts the heading of its column before each cell of a table: "n <=" above "100" is "n <= 100".
std::string with_tables_spelled_out(const std::string& text) {
    static const Regex kBorder(R"(^ ?\| ?| ?\| ?$|(?<!⟦)\|(?![^⟦⟧]*⟧)|(?<!&)&(?!&)|\t)");
    Strings lines = split_lines(text);
    Strings headings;
    Strings above;
    for (std::string& line : lines) {
        Strings cells = kBorder.split(line);
        if (cells.size() < 3 || has_phrase("no table", line)) {
            if (!trim(line).empty()) headings.clear();
        } else if (headings.empty() && !has_phrase("table row", line)) {
            headings = cells;
            above.assign(cells.size(), "");
            line.clear();
        } else {
            for (std::size_t i = 0; i < std::min(cells.size(), headings.size()); ++i) {
                const std::string cell = headings[i] + " ¦ " + cells[i];
                if (!has_phrase("ditto", cell)) above[i] = rewritten("cell", cell);
                cells[i] = above[i];
            }
            line = "\n¦ " + join(cells, "; ") + '\n';
        }
    }
    return join(lines, "\n");
}

// Moves the blocks that draw the input out of its section.
std::string without_pictures(const std::string& text, std::vector<Strings>& pictures) {
    std::string prose;
    bool is_fenced = false;
    bool is_in_picture = false;
    for (const std::string& line : split_lines(text)) {
        const std::string row(trim(rewritten("picture", line)));
        const bool may_start = is_in_picture || trim(prose).empty() || trim(prose).ends_with(':') ||
                               prose.ends_with("\n\n");
        const bool is_fence = line.starts_with("```");
        const bool is_drawn =
            !is_fence && (is_fenced || (may_start && has_phrase("picture row", row)));
        is_fenced ^= is_fence;
        if (is_drawn && !is_in_picture) pictures.emplace_back();
        if (is_drawn && !row.empty()) pictures.back().push_back(row);
        is_in_picture = is_drawn || (is_in_picture && !is_fence && row.empty());
        prose += is_drawn || is_fence ? "\n" : line + '\n';
    }
    return prose;
}

void add_section(const std::string& topic, std::string text, Page& page) {
    static const Regex kFullStop(
        R"(“[^”]*”(*SKIP)(*F)|。|(?<=[.!?])(?<!\.\.|i\.e\.|e\.g\.) +(?![a-z])|(?<=\p{Han}\.))");
    text = topic == "input" ? without_pictures(text, page.pictures)
                            : with_tables_spelled_out(rewritten("blocks", text));
    for (const std::string& line : split_lines(rewritten("prose", text))) {
        for (bool is_first = true; const std::string& sentence : kFullStop.split(line)) {
            if (trim(sentence).empty()) continue;
            page.sentences.push_back({topic, std::string(trim(sentence)), is_first});
            is_first = false;
        }
    }
}

}  // namespace

std::string read_statement(const fs::path& file) {
    std::string text = read_text(file);
    const std::string start = lower(trim(text).substr(0, 20));
    if (!lower(file.extension().native()).starts_with(".htm") &&
        !start.starts_with("<!doctype html") && !start.starts_with("<html"))
        return text;
    constexpr Limits kLimits{10s, 20s, gib(1), mib(64), kLargestText};
    const Capture run = capture(
        {{install_prefix() / "libexec/judge-helper", "html-to-text", full_path(file)}, kLimits});
    if (!run.succeeded())
        fail("{}: this page cannot be read ({}); copy its text into a .txt file", shown(file),
             describe_ending(run, kLimits));
    return run.printed;
}

std::string find_statement(const fs::path& source, const fs::path& problem_folder) {
    const fs::path folder = problem_folder.empty() ? source.parent_path() : problem_folder;
    Paths stems{folder / source.stem(), folder / "statement", folder / "problem",
                folder / "problem_zh", folder / "problem_en"};
    for (const char* subfolder : {"statement", "problem_statement"}) {
        for (const char* name : {"problem.en", "problem.zh", "problem"})
            stems.push_back(folder / subfolder / name);
    }
    for (const fs::path& stem : stems) {
        for (const char* extension : {".md", ".tex", ".txt", ".html", ".htm"}) {
            if (const fs::path file = stem.native() + extension; is_file(file))
                return read_statement(file);
        }
    }
    return "";
}

bool is_padding(const std::string& line) { return trim(line).empty() || is_button(line); }

bool is_sentence(const std::string& line) { return has_phrase("sentence", line); }

Heading heading_of(const std::string& line) {
    static const Regex kTitle(R"(^(?=.{0,40}\pL)([^:：】]{1,100}+)(?:$|[:：】][*:：】\s]*(.*)))");
    const std::optional<Regex::Match> parts = kTitle.find(line);
    if (!parts) return {};
    const std::string title = lower(simplified(fold_compatible(parts->groups[1])));
    const std::string rest = is_button(parts->groups[2]) ? "" : parts->groups[2];
    const std::string key = rewritten("heading's words", title);
    const std::vector<Phrase> found = find_phrases("headings", rest.empty() ? key : key + ':');
    if (found.empty()) return {};
    return {kKindsOfHeadings.at(found[0].kind), found[0].argument,
            std::ranges::any_of(title, is_digit), contains_any(title, {"copy", "复制", "拷贝"}),
            std::string(trim(rest))};
}

std::vector<PageSection> page_sections(const std::string& text) {
    const Strings lines = split_lines(rewritten("paper", text));
    const std::vector<Heading> headings = headings_of(lines);
    std::vector<PageSection> sections(1);
    bool is_among_examples = false;
    for (std::size_t i = 0; i < lines.size(); ++i) {
        const Heading& heading = headings[i];
        if (heading.kind == Heading::kNone ||
            is_data(lines[i], std::span(headings).subspan(i), sections.back())) {
            sections.back().lines.push_back(lines[i]);
            continue;
        }
        is_among_examples |= heading.kind == Heading::kExamples;
        const bool is_marked = heading.says_sample() || heading.is_numbered || heading.has_button ||
                               is_among_examples ||
                               (i + 1 < lines.size() && is_button(lines[i + 1]));
        PageSection& section = sections.emplace_back(
            PageSection{lines[i], heading, is_marked && heading.kind <= Heading::kColumns});
        if (trim(lines[i]).starts_with("```")) section.lines.emplace_back("```");
        if (!heading.rest.empty()) section.lines.push_back(heading.rest);
    }
    return sections;
}

Page read_page(std::string_view statement) {
    constexpr std::size_t kLongest = 48'000;
    std::string text = rewritten("long samples", decode_text(statement));
    Page page{.is_cut_short = text.size() > kLongest};
    text = simplified(shorten(text, kLongest));
    if (contains(text, "\\section")) text = rewritten("latex", text);
    text = rewritten("notation", fold_compatible(rewritten("page", text)));
    text = rewritten("formulas", with_lost_powers(without_copies(text)));
    for (bool has_passed_input = false; const PageSection& section : page_sections(text)) {
        std::string topic = section.heading.topic;
        if (has_passed_input && section.is_marked_as_sample) topic = "sample";
        if (!has_passed_input && topic == "notes") topic = "legend";
        has_passed_input |= topic == "input";
        const bool names_subtask = topic == "notes" && section.heading.is_numbered;
        add_section(topic,
                    (names_subtask ? section.title + '\n' : "") + join(section.lines, "\n") + '\n',
                    page);
    }
    return page;
}

std::vector<std::uint64_t> moduli_in(std::string_view statement) {
    std::vector<std::uint64_t> moduli;
    for (const Sentence& sentence : read_page(statement).sentences) {
        for (const Phrase& phrase : find_phrases("modulus", sentence.text)) {
            if (const auto value = evaluate(phrase.argument, {}))
                moduli.push_back(static_cast<std::uint64_t>(*value));
        }
    }
    return moduli;
}

}  // namespace judge::inline statement
