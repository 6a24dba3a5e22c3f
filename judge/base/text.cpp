#include "base/text.h"

#include <numeric>

#include "base/message.h"

namespace judge {
namespace {

std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 1; j < row.size(); ++j) {
            const std::size_t replaced = diagonal + (lower(letter) != lower(b[j - 1]));
            diagonal = row[j];
            row[j] = std::min({replaced, row[j] + 1, row[j - 1] + 1});
        }
    }
    return row.back();
}

// Removes a run of digits from the front, and returns it without its leading zeros.
std::string_view take_number(std::string_view& text) {
    std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
    text.remove_prefix(digits.size());
    while (digits.starts_with('0')) digits.remove_prefix(1);
    return digits;
}

}  // namespace

bool all_digits(std::string_view text) {
    return !text.empty() && std::ranges::all_of(text, is_digit);
}

std::string lower(std::string_view text) {
    std::string result(text);
    for (char& c : result) c = lower(c);
    return result;
}

std::string_view trim(std::string_view text) {
    while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
    while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
    return text;
}

std::string with_final_newline(std::string text) {
    if (!text.empty() && !text.ends_with('\n')) text += '\n';
    return text;
}

std::string replace_all(std::string text, std::string_view from, std::string_view to) {
    std::string result;
    std::size_t done = 0;
    for (std::size_t at = 0; (at = text.find(from, done)) != std::string::npos;) {
        result.append(text, done, at - done).append(to);
        done = at + from.size();
    }
    if (done == 0) return text;
    return result.append(text, done);
}

std::string join(const Strings& parts, std::string_view separator) {
    std::string result;
    for (const std::string& part : parts) {
        if (&part != parts.data()) result += separator;
        result += part;
    }
    return result;
}

Strings split_lines(std::string_view text) {
    Strings lines;
    while (!text.empty()) {
        lines.emplace_back(text.substr(0, text.find('\n')));
        text.remove_prefix(std::min(text.size(), lines.back().size() + 1));
    }
    return lines;
}

Strings split_words(std::string_view text) {
    return runs_of(text, [](char c) { return !is_space(c); });
}

Strings runs_of(std::string_view text, bool (*belongs)(char)) {
    Strings runs;
    for (const char* end = text.begin();;) {
        const char* start = std::find_if(end, text.end(), belongs);
        if (start == text.end()) return runs;
        end = std::find_if_not(start, text.end(), belongs);
        runs.emplace_back(start, end);
    }
}

std::string join_some(Strings parts) {
    if (parts.size() > kMostListed) {
        parts.resize(kMostListed);
        parts.emplace_back("...");
    }
    return join(parts, ", ");
}

bool natural_less(std::string_view a, std::string_view b) {
    const bool tie_break = a < b;
    while (!a.empty() && !b.empty()) {
        if (is_digit(a[0]) && is_digit(b[0])) {
            const std::string_view x = take_number(a);
            const std::string_view y = take_number(b);
            if (x != y) return std::pair(x.size(), x) < std::pair(y.size(), y);
        } else if (lower(a[0]) != lower(b[0])) {
            return lower(a.substr(0, 1)) < lower(b.substr(0, 1));
        } else {
            a.remove_prefix(1);
            b.remove_prefix(1);
        }
    }
    return a.size() == b.size() ? tie_break : a.empty();
}

std::string suggest(std::string_view wrong, const Strings& choices) {
    if (choices.empty()) return tr("there are none");
    const auto distance = [&](const std::string& choice) { return edit_distance(wrong, choice); };
    const std::string& nearest = *std::ranges::min_element(choices, {}, distance);
    if (distance(nearest) <= std::min(wrong.size() / 2, 2 + wrong.size() / 8)) {
        return tr("did you mean \"{}\"?", nearest);
    }
    return tr("choose from {}", join_some(choices));
}

Strings split_command(std::string_view command) {
    Strings words;
    bool in_word = false;
    char quote = 0;
    for (std::size_t i = 0; i < command.size(); ++i) {
        const char c = command[i];
        if (!quote && is_space(c)) {
            in_word = false;
            continue;
        }
        if (!std::exchange(in_word, true)) words.emplace_back();
        if (c == '\\' && quote != '\'' && i + 1 < command.size()) {
            words.back() += command[++i];
        } else if (quote ? c == quote : c == '"' || c == '\'') {
            quote = quote ? '\0' : c;
        } else {
            words.back() += c;
        }
    }
    if (quote) fail("a quote is left open in: {}", command);
    return words;
}

std::string quote_command(const Strings& words) {
    const auto is_plain = [](char c) {
        return is_word(c) || !is_ascii(c) || contains("+,-./:=@", {&c, 1});
    };
    Strings quoted;
    for (const std::string& word : words) {
        const bool plain = !word.empty() && std::ranges::all_of(word, is_plain);
        quoted.push_back(plain ? word : "'" + replace_all(word, "'", R"('\'')") + "'");
    }
    return join(quoted, " ");
}

}  // namespace judge
