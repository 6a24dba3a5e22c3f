#include "report/text.h"

namespace judge::inline report {
namespace {

constexpr std::size_t kLabelWidth = 10;
constexpr std::size_t kExcerptWidth = 64;
constexpr std::array kStyleCodes{"", "2", "1", "1;32", "1;31", "1;33"};  // in the order of Style

std::string spaces_to_fill(std::string_view text, std::size_t width) {
    std::string spaces(width - std::min(width, display_width(text)), ' ');
    return spaces;
}

Strings first_rows(std::string_view body, std::size_t most) {
    Strings rows = split_lines(body);
    if (rows.size() > most + 1) {
        rows.resize(most);
        rows.emplace_back("...");
    }
    for (std::string& row : rows) row = fit(visible(row), kExcerptWidth);
    return rows;
}

std::size_t widest(const Strings& rows) {
    std::size_t width = 0;
    for (const std::string& row : rows) width = std::max(width, display_width(row));
    return width;
}

// What must stay on one line: a narrow word or one wide character, with the punctuation after it.
// A path stays whole, so that it can be copied.
std::string_view take_piece(std::string_view& word) {
    std::size_t end = 0;
    for (bool was_wide = false; end < word.size();) {
        const Character character = first_character(word.substr(end));
        const bool is_wide = display_width(word.substr(end, character.size)) > 1;
        if (end > 0 && (is_wide || was_wide) && character.is_letter_or_digit() &&
            !contains(word, "/"))
            break;
        was_wide = is_wide;
        end += character.size;
    }
    return std::exchange(word, word.substr(end)).substr(0, end);
}

}  // namespace

Text& Text::add(std::string_view text, Style style) {
    spans_.emplace_back(visible(text), style);
    return *this;
}

Text& Text::add(const Text& other) {
    append(spans_, other.spans_);
    return *this;
}

Text& Text::labelled(std::string_view label, std::string_view body) {
    for (const std::string& row : split_lines(body)) {
        add("  " + pad(label, kLabelWidth), Style::kDim).line(row);
        label = "";
    }
    return *this;
}

Text& Text::wrapped(std::string_view label, std::string_view sentences) {
    return labelled(label, wrap(sentences, kExcerptWidth + 4));
}

Text& Text::notes(const Strings& sentences) {
    for (const std::string& note : sentences) wrapped(tr("note"), note);
    return *this;
}

Text& Text::excerpts(const Passages& passages, std::size_t most_lines) {
    std::string heading;
    Strings table;
    for (const auto& [label, body] : passages) {
        const Strings rows = first_rows(body, most_lines);
        const std::size_t left =
            heading.empty() ? 0 : std::max(display_width(heading), widest(table)) + 4;
        heading = pad(heading, left) + label;
        table.resize(std::max(table.size(), rows.size()));
        for (std::size_t i = 0; i < rows.size(); ++i) table[i] = pad(table[i], left) + rows[i];
    }
    const bool fits = std::max(display_width(heading), widest(table)) <= kExcerptWidth;
    if (passages.size() > 1 && table.size() > 1 && fits) {
        return line(pad("", kLabelWidth + 2) + heading, Style::kDim)
            .labelled("", join(table, "\n"));
    }
    for (const auto& [label, body] : passages)
        labelled(label, join(first_rows(body, most_lines), "\n"));
    return *this;
}

Text& Text::table(const std::vector<Strings>& rows, std::string_view sides,
                  const std::vector<Style>& styles) {
    Strings lines(rows.size());
    for (std::size_t column = 0; column < sides.size(); ++column) {
        const Strings cells = map_to(
            rows, [&](const Strings& row) { return column < row.size() ? row[column] : ""; });
        const std::size_t width = widest(cells);
        for (std::size_t i = 0; width > 0 && i < rows.size(); ++i)
            lines[i] +=
                (column ? "  " : "") + (sides[column] == 'l' ? pad : pad_left)(cells[i], width);
    }
    for (std::size_t i = 0; i < rows.size(); ++i)
        line(lines[i].erase(lines[i].find_last_not_of(' ') + 1),
             i < styles.size() ? styles[i] : Style::kPlain);
    return *this;
}

std::string Text::render(bool colour) const {
    std::string result;
    for (const auto& [text, style] : spans_) {
        const bool painted = colour && style != Style::kPlain && !text.empty();
        result += painted ? fmt::format("\x1b[{}m{}\x1b[0m",
                                        kStyleCodes.at(static_cast<std::size_t>(style)), text)
                          : text;
    }
    return result;
}

std::string pad(std::string_view text, std::size_t width) {
    return std::string(text) + spaces_to_fill(text, width);
}

std::string pad_left(std::string_view text, std::size_t width) {
    return spaces_to_fill(text, width).append(text);
}

std::string fit(std::string_view text, std::size_t width) {
    if (display_width(text) <= width) return std::string(text);
    std::size_t end = 0;
    for (std::size_t used = 3; end < text.size();) {
        const std::size_t size = first_character(text.substr(end)).size;
        used += display_width(text.substr(end, size));
        if (used > width) break;
        end += size;
    }
    return std::string(text.substr(0, end)) + "...";
}

std::string wrap(std::string_view text, std::size_t width) {
    Strings rows;
    for (const std::string& paragraph : split_lines(text)) {
        rows.emplace_back();
        for (const std::string& word : split_words(paragraph)) {
            for (std::string_view rest = word, gap = " "; !rest.empty(); gap = "") {
                const std::string piece(take_piece(rest));
                if (!rows.back().empty() && display_width(rows.back() + piece) >= width)
                    rows.emplace_back();
                rows.back().append(rows.back().empty() ? "" : gap) += piece;
            }
        }
    }
    return join(rows, "\n");
}

}  // namespace judge::inline report
