#include "inputs/language/format.h"
#include "statement/draft/draft.h"
#include "statement/pasted/statement.h"

namespace judge::inline statement {
namespace {

using Lines = std::span<const std::string>;

Lines without_padding(Lines lines) {
    while (!lines.empty() && is_padding(lines.front())) lines = lines.subspan(1);
    while (!lines.empty() && is_padding(lines.back())) lines = lines.first(lines.size() - 1);
    return lines;
}

std::string text_of(Lines lines) {
    lines = without_padding(lines);
    return lines.empty() ? "" : join({lines.begin(), lines.end()}, "\n") + '\n';
}

// What stands in the Markdown fence that the lines start with, if they do.
std::optional<std::string> fenced_text(Lines lines) {
    static const Regex kFenced(
        R"((?s)\A *(?|(`{3,}+)(?: *[A-Za-z][\w+]* *\n)?((?:[^`]++|(?!\1)`)*+)|(``?)([^`\n]*)\1$))");
    const std::optional<Regex::Match> fenced = kFenced.find(text_of(lines));
    return fenced ? std::optional(text_of(split_lines(fenced->groups[2]))) : std::nullopt;
}

// None unless each line starts with its own number.
std::optional<std::string> without_line_numbers(const std::string& text) {
    static const Regex kNumbered(R"(^\s*(\d+)(?:\s+(.*))?$)");
    Strings lines;
    for (const std::string& line : split_lines(text)) {
        const std::optional<Regex::Match> parts = kNumbered.find(line);
        if (!parts || parts->groups[1] != std::to_string(lines.size() + 1)) return std::nullopt;
        lines.push_back(parts->groups[2]);
    }
    return text_of(lines).empty() ? std::nullopt : std::optional(text_of(lines));
}

// Browsers copy the two cells of a row with a tab between them, or with only a line break.
std::optional<Sample> split_at_tab(Lines lines) {
    const std::string text = join({lines.begin(), lines.end()}, "\n");
    if (std::ranges::count(text, '\t') != 1) return std::nullopt;
    const std::size_t tab = text.find('\t');
    return Sample{text_of(split_lines(text.substr(0, tab))),
                  text_of(split_lines(text.substr(tab + 1)))};
}

// Text from a PDF keeps the columns side by side.
std::optional<Sample> split_side_by_side(const std::string& title, Lines lines) {
    const auto left_title = first_match(title, R"(^ *\S.*? {3,}(?=\S))");
    const std::size_t column = left_title ? left_title->front().size() : std::string::npos;
    Strings left;
    Strings right;
    for (const std::string& line : lines) {
        std::size_t cut = line.find('\t');
        if (cut == std::string::npos && column < line.size()) {
            if (line.compare(column - 2, 2, "  ") != 0) return std::nullopt;
            cut = column - 1;
        }
        left.emplace_back(trim(line.substr(0, cut)));
        right.emplace_back(cut < line.size() ? trim(line.substr(cut)) : "");
    }
    if (text_of(right).empty()) return std::nullopt;
    return Sample{text_of(left), text_of(right)};
}

class SampleCollector {
public:
    SampleCollector(const std::string& text, Strings& notes)
        : text_(text), sections_(page_sections(text)), notes_(notes) {}

    std::vector<Sample> read() {
        std::vector<const PageSection*> inputs;
        std::vector<const PageSection*> outputs;
        for (const PageSection* section : sample_sections()) {
            if (section->heading.kind == Heading::kColumns) add_columns(section->title, *section);
            if (section->heading.kind == Heading::kInput) inputs.push_back(section);
            if (section->heading.kind == Heading::kOutput) outputs.push_back(section);
        }
        for (std::size_t i = 0; i < inputs.size(); ++i) {
            const PageSection* output =
                inputs.size() == outputs.size() ? outputs[i] : inputs[i] + 1;
            if (has(outputs, output)) {
                add_pair(*inputs[i], *output);
            } else {
                notes_.push_back(
                    tr("\"{}\" has no output after it, so it was left out", title_of(*inputs[i])));
            }
        }
        drop_line_numbers();
        return std::move(samples_);
    }

private:
    static std::string title_of(const PageSection& section) {
        const std::string title = join(split_words(section.title), " ");
        return shorten(title.substr(title.find_first_not_of("#` ")), 40);
    }

    // Where nothing is marked as a sample, each Input is one unless it is described in sentences.
    std::vector<const PageSection*> sample_sections() const {
        const bool has_marks = std::ranges::any_of(sections_, &PageSection::is_marked_as_sample);
        std::vector<const PageSection*> found;
        for (std::size_t i = 1; i < sections_.size(); ++i) {
            const PageSection& section = sections_[i];
            const bool follows_an_input = section.heading.kind == Heading::kOutput &&
                                          has(found, &sections_[i - 1]) &&
                                          sections_[i - 1].heading.kind == Heading::kInput;
            const bool is_bare_data = !has_marks && section.heading.kind == Heading::kInput &&
                                      std::ranges::none_of(section.lines, is_sentence);
            if (section.is_marked_as_sample || follows_an_input || is_bare_data)
                found.push_back(&section);
        }
        return found;
    }

    void add_pair(const PageSection& input, const PageSection& output) {
        const std::string text = fenced_text(input.lines).value_or(text_of(input.lines));
        // The headings of two columns may also come on two lines.
        if (without_padding(input.lines).empty() && without_padding(output.lines).size() > 1 &&
            !has_phrase("no input", text_))
            return add_columns("", output);
        add(input, {has_phrase("no sample", text) ? "" : text, answer_in(output)});
    }

    void add(const PageSection& section, const Sample& sample) {
        if (has_phrase("placeholder", sample.input + sample.answer)) {
            notes_.push_back(
                tr("\"{}\" is not shown in full on the page, so it is no test", title_of(section)));
        } else if (!sample.input.empty() || !sample.answer.empty()) {
            samples_.push_back({rewritten("sample's signs", sample.input),
                                rewritten("sample's signs", sample.answer)});
        }
    }

    // A PDF may number the lines of every sample. Data may count from 1 too, but then it fits the
    // statement's layout, or is only a few lines.
    void drop_line_numbers() {
        constexpr std::size_t kFewLines = 3;
        std::vector<Sample> bare;
        std::size_t lines = 0;
        for (const Sample& sample : samples_) {
            const auto input = without_line_numbers(sample.input);
            const auto answer = without_line_numbers(sample.answer);
            if (!input || !answer) return;
            bare.push_back({*input, *answer});
            lines += split_lines(sample.input + sample.answer).size();
        }
        const auto fits = [&](const Sample& sample) {
            return lines_of_input(text_, {sample.input}).has_value();
        };
        if (bare.empty() || fits(samples_[0]) || (lines <= kFewLines && !fits(bare[0]))) return;
        samples_ = bare;
        notes_.push_back(tr("the samples had line numbers beside them, which were dropped"));
    }

    // A sentence may explain the answer, or be part of it.
    std::string answer_in(const PageSection& output) {
        if (auto fenced = fenced_text(output.lines)) return *fenced;
        const Lines lines = without_padding(output.lines);
        const auto sentence = std::ranges::find_if(lines, [&](const std::string& line) {
            return is_sentence(line) || (is_atcoder_ && contains_any(line, {"=", "\\"}));
        });
        if (sentence == lines.begin() || sentence == lines.end()) return text_of(lines);
        const Lines before(lines.begin(), sentence);
        if (is_atcoder_) return text_of(before);
        const std::string start = shorten(trim(*sentence), 30);
        const bool are_values = std::ranges::all_of(before, [](const std::string& line) {
            return std::ranges::all_of(line, is_ascii) &&
                   (split_words(line).size() < 2 || std::ranges::none_of(line, is_letter));
        });
        if (output.heading.is_numbered && are_values) {
            notes_.push_back(tr(
                "the answer of sample {} was ended before \"{}\", which looks like an explanation",
                samples_.size() + 1, start));
            return text_of(before);
        }
        notes_.push_back(
            tr("the answer of sample {} holds \"{}\"; delete that if it is an explanation",
               samples_.size() + 1, start));
        return text_of(lines);
    }

    void add_columns(const std::string& title, const PageSection& section) {
        std::optional<Sample> sample = split_at_tab(section.lines);
        if (!sample) sample = split_side_by_side(title, section.lines);
        if (!sample && !contains(title, "|"))
            sample = split_one_below_other(without_padding(section.lines));
        if (sample) return add(section, *sample);
        notes_.push_back(
            tr("\"{}\" was left out, as nothing shows where its input ends; put a line \"Sample "
               "Output\" there, and \"Sample Input\" above",
               title_of(section)));
    }

    // Only the statement can tell where the input ends: by its layout, or by the answer's length.
    std::optional<Sample> split_one_below_other(Lines lines) const {
        const auto is_empty = [](const std::string& line) { return trim(line).empty(); };
        if (lines.size() < 2 || std::ranges::any_of(lines, is_empty)) return std::nullopt;
        const auto split_at = [&](std::size_t count) {
            return Sample{text_of(lines.first(count)), text_of(lines.subspan(count))};
        };
        if (std::ranges::none_of(lines, is_sentence) && (lines.size() == 2 || promises_one_line()))
            return split_at(lines.size() - 1);
        const std::size_t count = lines_of_input(text_, {lines.begin(), lines.end()}).value_or(0);
        if (count == 0 || count >= lines.size() ||
            std::ranges::any_of(lines.subspan(count + 1), is_sentence))
            return std::nullopt;
        // A layout that lacks a line fits too, so the whole description must be beyond doubt.
        const std::optional<std::string> draft = draft_format({split_at(count)}, text_);
        return draft && !is_draft(*draft) ? std::optional(split_at(count)) : std::nullopt;
    }

    // Whether the section on the output asks for one value, and for nothing that could be more.
    bool promises_one_line() const {
        const auto output = std::ranges::find_if(sections_, [](const PageSection& each) {
            return each.heading.kind == Heading::kOutput && !each.is_marked_as_sample;
        });
        return output != sections_.end() && has_phrase("one value", join(output->lines, " "));
    }

    const std::string& text_;
    std::vector<PageSection> sections_;
    Strings& notes_;
    bool is_atcoder_ = has_phrase("AtCoder", text_);
    std::vector<Sample> samples_;
};

}  // namespace

std::vector<Sample> samples_in(const std::string& text, Strings& notes) {
    return SampleCollector(text, notes).read();
}

}  // namespace judge::inline statement
