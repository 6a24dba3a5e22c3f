#include "report/describe.h"

namespace judge::inline report {
namespace {

// The answer beside the output, with the line that differs marked.
Text describe_lines(const Excerpts& excerpts) {
    constexpr std::size_t kCellWidth = 29;
    const auto& [first_line, got, goes_on] = excerpts.got;
    const Strings& expected = excerpts.expected.lines;
    const auto cell = [](const Strings& lines, std::size_t row) {
        return row < lines.size() ? fit(visible(lines[row]), kCellWidth) : "";
    };
    std::vector<Strings> rows{{"", tr("expected"), tr("got")}};
    std::vector styles{Style::kDim};
    for (std::size_t row = 0; row < std::max(got.size(), expected.size()); ++row) {
        const std::uint64_t line = first_line + row;
        rows.push_back({fmt::format("{}{}", line == excerpts.differing_line ? "> " : "", line),
                        cell(expected, row), cell(got, row)});
        styles.push_back(line == excerpts.differing_line ? Style::kBold : Style::kPlain);
    }
    if (goes_on || excerpts.expected.goes_on) rows.push_back({"", "..."});
    for (Strings& row : rows) row[0] = pad_left(row[0], 10);
    return Text().table(rows, "rll", styles);
}

bool is_error_line(const std::string& line) {
    return first_match(
               line,
               "^([^ ].*[ :])?error[:[]|^[A-Za-z]*Error|undefined reference|multiple definition")
        .has_value();
}

// The first error, where the user's code led to it, and the source line that the compiler quotes.
// `end` becomes the number of lines that this has dealt with.
Strings first_error_in(const Strings& lines, std::size_t& end) {
    const auto error = std::ranges::find_if(lines, is_error_line);
    Strings block;
    const bool is_like_gcc =
        error != lines.end() && first_match(*error, ":[0-9]+:|undefined reference");
    if (!is_like_gcc) {
        end = lines.size();
        return {lines.end() - std::min<std::ptrdiff_t>(std::ssize(lines), 8), lines.end()};
    }
    const auto origin = std::find_if(lines.begin(), error, [](const std::string& line) {
        return contains(line, "required from here");
    });
    if (origin != error) block.push_back(*origin);
    auto next = error;
    do {
        block.push_back(*next++);
    } while (next != lines.end() && next - error < 4 &&
             (next->starts_with(' ') || next->starts_with('\t')));
    end = static_cast<std::size_t>(next - lines.begin());
    return block;
}

}  // namespace

Text describe(const Finding& finding) {
    Text text(finding.place.text() + ": ", Style::kBold);
    text.add(finding.is_warning ? tr("warning: ") : tr("error: "),
             finding.is_warning ? Style::kWarning : Style::kBad);
    text.line(finding.message).excerpts({{tr("input"), finding.input}}, 6);
    text.labelled(tr("saved"), finding.input_file.native()).wrapped(tr("doubt"), finding.doubt);
    return text.wrapped(tr("fix"), finding.fix).wrapped(tr("evidence"), finding.evidence);
}

Text describe_errors_and_dialogue(const Excerpts& excerpts, bool is_verbose) {
    constexpr int kLastLines = 6;
    Strings errors = split_lines(trim(excerpts.errors));
    if (!is_verbose && errors.size() > kLastLines) {
        errors.erase(errors.begin(), errors.end() - kLastLines - 1);
        errors[0] = "...";
    }
    Text text;
    text.excerpts({{tr("dialogue"), join(excerpts.dialogue, "\n")}}, excerpts.dialogue.size());
    return text.labelled(tr("stderr"), join(errors, "\n"));
}

Text describe_case(const CaseResult& failure, bool is_verbose) {
    const Excerpts& excerpts = failure.excerpts;
    const std::string expected = join(excerpts.expected.lines, "\n");
    const std::string got = join(excerpts.got.lines, "\n");
    Text text;
    text.labelled(tr("case"), excerpts.part.empty() ? failure.test.name
                                                    : failure.test.name + ": " + excerpts.part);
    text.labelled(tr("why"), failure.message).wrapped(tr("near miss"), excerpts.near_miss);
    if (is_verbose) {
        text.labelled(tr("input"), excerpts.input)
            .labelled(tr("expected"), expected)
            .labelled(tr("got"), got);
    } else if (failure.is_open) {
        text.excerpts({{tr("input"), excerpts.input}}, 5)
            .excerpts({{tr("output"), got + (excerpts.got.goes_on ? "\n..." : "")}}, 20);
    } else {
        text.excerpts({{tr("input"), excerpts.input}}, 5);
        const bool is_told_already =
            excerpts.differing_line && split_words(expected + ' ' + got).size() <= 2;
        if (!is_told_already && !(expected + got).empty()) text.add(describe_lines(excerpts));
    }
    return text.add(describe_errors_and_dialogue(excerpts, is_verbose));
}

Text describe_compiler_errors(const Build& build, bool is_verbose) {
    constexpr std::size_t kScreenWidth = 80;
    constexpr std::size_t kMostRows = 17;
    Text text;
    for (const Finding& explanation : build.explanations) {
        if (is_verbose || &explanation == build.explanations.data())
            text.add(describe(explanation));
    }
    const Strings lines = split_lines(build.messages);
    std::size_t rows = build.explanations.empty() ? 0 : 4;
    std::size_t shown_lines = 0;
    const auto show = [&](const std::string& line, std::size_t most_rows) {
        const std::string cut =
            is_verbose ? line : fit(visible(line), kScreenWidth * most_rows - 1);
        rows += display_width(cut) / kScreenWidth + 1;
        ++shown_lines;
        text.line(cut, is_error_line(line) ? Style::kBold : Style::kPlain);
    };
    std::size_t end = 0;
    for (const std::string& line : is_verbose ? lines : first_error_in(lines, end))
        show(line, is_error_line(line) ? 4 : 1);
    for (; !is_verbose && end < lines.size() && rows + 2 <= kMostRows; ++end) {
        if ((is_error_line(lines[end]) && !is_system_header(lines[end])) ||
            contains(lines[end], "did you forget"))
            show(lines[end], 2);
    }
    if (shown_lines < lines.size())
        text.line(tr("... --verbose shows all {} lines", lines.size()), Style::kDim);
    return text;
}

}  // namespace judge::inline report
