// Text for a terminal, with styles kept apart from it until it is printed. Whatever is added is
// made visible first, so nothing that a program or a file name says can steer the terminal.
#pragma once

#include "problem/tests/tests.h"

namespace judge::inline report {

enum class Style { kPlain, kDim, kBold, kGood, kBad, kWarning };

using Passages = std::vector<std::pair<std::string, std::string>>;  // label and body

class Text {
public:
    Text() = default;
    explicit Text(std::string_view text, Style style = Style::kPlain) { add(text, style); }

    Text& add(std::string_view text, Style style = Style::kPlain);
    Text& add(const Text& other);
    Text& line(std::string_view text = "", Style style = Style::kPlain) {
        return add(text, style).add("\n");
    }

    // "  label  first line", with the other lines below the first. Nothing for an empty body.
    Text& labelled(std::string_view label, std::string_view body);

    Text& wrapped(std::string_view label, std::string_view sentences);

    Text& notes(const Strings& sentences);
    Text& warning(std::string_view sentence) {
        return add(tr("warning: "), Style::kWarning).line(sentence);
    }

    // In aligned columns; each of `sides` is l or r. Rows past the last style are plain.
    Text& table(const std::vector<Strings>& rows, std::string_view sides,
                const std::vector<Style>& styles = {});

    // Long passages with their labels: their first lines, cut to the screen, side by side if they
    // fit.
    Text& excerpts(const Passages& passages, std::size_t most_lines);

    std::string render(bool colour) const;

private:
    std::vector<std::pair<std::string, Style>> spans_;
};

std::string pad(std::string_view text, std::size_t width);
std::string pad_left(std::string_view text, std::size_t width);

// At most `width` columns, with "..." if there was more.
std::string fit(std::string_view text, std::size_t width);

// Breaks at spaces, and between Chinese characters, into lines of at most `width`.
std::string wrap(std::string_view text, std::size_t width);

}  // namespace judge::inline report
