#include "grade/checkers/builtin_checker.h"

#include <cmath>
#include <limits>

namespace judge::inline grade {
namespace {

using Spacing = BuiltinChecker::Spacing;

const std::pair<std::string_view, BuiltinChecker> kBuiltinCheckers[] = {
    {"tokens", {}},
    {"lines", {.spacing = Spacing::kLines}},
    {"luogu-lines", {.spacing = Spacing::kLines, .blanks = std::string_view(" \r\n\0", 4)}},
    {"tokens-by-line", {.spacing = Spacing::kLineBreaks}},
    {"exact-lines", {.spacing = Spacing::kExactLines}},
    {"exact", {.spacing = Spacing::kExact}},
    {"float", {.tolerance = 1e-6}},
    {"unordered", {.unordered = BuiltinChecker::Unordered::kTokens}},
    {"unordered-lines", {.unordered = BuiltinChecker::Unordered::kLines}},
};

std::size_t common_prefix(std::string_view a, std::string_view b, bool ignore_case) {
    const auto same = [&](char x, char y) {
        return x == y || (ignore_case && lower(x) == lower(y));
    };
    return static_cast<std::size_t>(std::ranges::mismatch(a, b, same).in1 - a.begin());
}

// Past 15 digits, a double cannot tell an integer from its neighbours.
std::optional<std::string> as_long_integer(std::string_view text) {
    const bool negative = text.starts_with('-');
    text.remove_prefix(negative || text.starts_with('+'));
    while (text.starts_with('0')) text.remove_prefix(1);
    if (text.size() <= 15 || !all_digits(text)) return std::nullopt;
    return (negative ? "-" : "") + std::string(text);
}

std::optional<long double> to_real(std::string_view text) {
    if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
    double number = 0;
    const auto [rest, error] = std::from_chars(text.begin(), text.end(), number);
    if (rest != text.end() || text.empty()) return std::nullopt;
    // One that is too small even for a long double comes out as 0.
    return error == std::errc() ? number : std::strtold(std::string(text).c_str(), nullptr);
}

// None unless both are numbers.
std::optional<bool> numbers_agree(std::string_view got, std::string_view expected,
                                  const BuiltinChecker& checker) {
    const auto x = to_real(got);
    const auto y = to_real(expected);
    const bool is_strict = !checker.reads_numbers_as_kattis;
    if (is_strict && x && std::isnan(*x)) return false;
    if (!x || !y || !std::isfinite(*y)) return std::nullopt;
    if (const auto whole = as_long_integer(expected); is_strict && whole && as_long_integer(got))
        return whole == as_long_integer(got);
    const double absolute = checker.tolerance.value_or(0);
    const double relative = checker.relative_tolerance.value_or(absolute);
    // An error of exactly the tolerance passes, whichever way the numbers were rounded.
    const long double allowed = std::max<long double>(absolute, relative * std::abs(*y));
    const long double rounding = std::numeric_limits<double>::epsilon() * (allowed + std::abs(*y));
    return std::abs(*x - *y) <= allowed + (allowed > 0 ? 2 * rounding : 0);
}

bool words_agree(const BuiltinChecker& checker, const Word& got, const Word& expected) {
    const bool same_digits =
        got.text == expected.text && !got.text.empty() && is_digit(got.text[0]);
    if (checker.tolerance && !same_digits && !got.continues && !expected.continues) {
        if (const auto agree = numbers_agree(got.text, expected.text, checker)) return *agree;
    }
    if (got.continues != expected.continues || got.text.size() != expected.text.size())
        return false;
    return got.text == expected.text ||
           common_prefix(got.text, expected.text, checker.ignore_case) == got.text.size();
}

bool gaps_agree(Spacing spacing, const Word& got, const Word& expected) {
    if (spacing >= Spacing::kExactLines) return got.gap_hash == expected.gap_hash;
    if (spacing == Spacing::kAny || got.text.empty()) return true;
    return got.newlines == expected.newlines &&
           (spacing == Spacing::kLineBreaks || got.indent_hash == expected.indent_hash);
}

// The quick way to accept an output. If this is false, it may still be right.
bool differs_only_in_spare_blanks(const BuiltinChecker& checker, const File& output,
                                  const File& answer) {
    Blanks spare = checker.spacing >= Spacing::kExactLines ? Blanks("") : checker.blanks;
    if (checker.spacing != Spacing::kAny) spare.bits &= ~Blanks("\n").bits;
    WordReader answers(answer, checker.blanks);
    return WordReader(output, checker.blanks)
        .agrees_with(answers, spare, checker.spacing == Spacing::kLines);
}

std::string at(Position position, std::string_view what) {
    return tr("line {}, column {}: {}", position.line, position.column, what);
}

Judgement wrong_word(const Word& got, const Word& expected, bool ignore_case) {
    constexpr std::size_t kShown = 40;
    // Of long tokens, show the part where they differ.
    std::size_t skipped = common_prefix(got.text, expected.text, ignore_case);
    Position position = got.position;
    position.column += skipped < kShown ? 0 : skipped;
    skipped = skipped < kShown ? 0 : skipped - kShown / 2;
    while (skipped > 0 && is_continuation(got.text[skipped])) --skipped;
    const auto quoted = [&](const Word& word) -> std::string {
        if (word.text.empty()) return tr("the end of the output");
        return fmt::format("`{}{}{}`", skipped ? "..." : "",
                           visible(shorten(word.text.substr(skipped), kShown)),
                           word.continues && word.text.size() - skipped <= kShown ? "..." : "");
    };
    return {Verdict::kWA, at(position, tr("expected {}, got {}", quoted(expected), quoted(got)))};
}

Judgement wrong_spacing(const Word& got, const Word& expected) {
    if (got.text.empty())
        return {Verdict::kPE, at(got.position, tr("the white space at the end differs"))};
    const std::string word = visible(shorten(got.text, 40));
    return {Verdict::kPE,
            at(got.position,
               got.newlines == expected.newlines
                   ? tr("`{}` is right, but the spaces before it differ", word)
                   : plural(expected.newlines,
                            "`{1}` is right, but expected {0} line break before it, got {2}",
                            "`{1}` is right, but expected {0} line breaks before it, got {2}", word,
                            got.newlines))};
}

std::string name_of_byte(std::string_view rest) {
    if (rest.empty()) return tr("the end of the output");
    if (rest[0] == ' ') return tr("a space");
    if (rest[0] == '\t') return tr("a tab");
    if (rest[0] == '\n') return tr("a line break");
    return '`' + visible(rest.substr(0, first_character(rest).size)) + '`';
}

Mismatch compare_bytes(const File& output, const File& answer, bool ignore_case) {
    std::array<char, 1 << 16> got_buffer;
    std::array<char, 1 << 16> expected_buffer;
    Position position;
    for (std::uint64_t offset = 0;; offset += got_buffer.size()) {
        const std::string_view got = output.read_at(offset, got_buffer);
        const std::string_view expected = answer.read_at(offset, expected_buffer);
        const std::size_t same = common_prefix(got, expected, ignore_case);
        for (const char c : got.substr(0, same)) {
            position = c == '\n' ? Position{position.line + 1, 1}
                                 : Position{position.line, position.column + 1};
        }
        if (same == got_buffer.size()) continue;
        if (same == got.size() && same == expected.size()) return {};
        return {{Verdict::kPE,
                 at(position, tr("expected {}, got {}", name_of_byte(expected.substr(same)),
                                 name_of_byte(got.substr(same))))},
                position,
                position};
    }
}

// The sum of the hashes of its lines or its tokens, which no order changes.
std::uint64_t unordered_hash(const File& file, bool by_lines, bool ignore_case) {
    std::uint64_t sum = 0;
    std::uint64_t item = 0;
    bool continues = false;
    for (WordReader reader(file);;) {
        const Word word = reader.next();
        if (word.text.empty()) return sum + item;
        if (!std::exchange(continues, word.continues) && (!by_lines || word.newlines))
            sum += std::exchange(item, 0);
        item = std::hash<std::string>()(
            fmt::format("{} {}", item, ignore_case ? lower(word.text) : std::string(word.text)));
    }
}

// The first token that differs, and the answer's.
std::pair<std::string, std::string> first_difference(const File& output, const File& answer) {
    for (WordReader outputs(output), answers(answer);;) {
        const std::string_view got = outputs.next().text;
        const std::string_view expected = answers.next().text;
        if (got != expected || got.empty()) return {std::string(got), std::string(expected)};
    }
}

// A site that compares text rejects these too, so the way out is to print otherwise.
std::string explain_spelling(const File& output, const File& answer) {
    const auto [got, expected] = first_difference(output, answer);
    const std::optional<double> number = to_number<double>(got);
    if (!number || number != to_number<double>(expected)) return "";
    if (*number == 0 && got.starts_with('-') && !expected.starts_with('-')) {
        return tr(
            "{} is a negative zero, as printed for -0.0 or a tiny negative number; print 0 "
            "for a value that rounds to zero",
            got);
    }
    constexpr std::size_t kExactDigits = 15;
    if (got.size() > kExactDigits && expected.size() > kExactDigits) return "";
    return tr("{} and {} are the same number; print it in the form that the statement asks for",
              got, expected);
}

// How many decimal places agree, if that is at least three.
std::optional<int> agreeing_places(const BuiltinChecker& checker, const File& output,
                                   const File& answer) {
    const auto within = [&](int places) {
        const BuiltinChecker looser{.tolerance = std::pow(10.0, -places),
                                    .ignore_case = checker.ignore_case};
        return looser.check(output, answer).accepted();
    };
    const bool expects_fractions = contains(answer.head(answer.size()), ".");
    if (!(expects_fractions || contains(output.head(output.size()), ".")) || !within(3))
        return std::nullopt;
    int places = 3;
    while (places < 15 && within(places + 1)) ++places;
    const bool is_allowed_already = checker.tolerance >= std::pow(10.0, -places);
    return is_allowed_already || (!expects_fractions && places < 9) ? std::nullopt
                                                                    : std::optional(places);
}

}  // namespace

BuiltinChecker BuiltinChecker::with_flags(const Strings& flags) const {
    BuiltinChecker checker = *this;
    for (auto flag = flags.begin(); flag != flags.end(); ++flag) {
        if (*flag == "case_sensitive") checker.ignore_case = false;
        if (*flag == "space_change_sensitive") checker.spacing = Spacing::kExact;
        if (!flag->starts_with("float_")) continue;
        const auto error = flag + 1 == flags.end() ? std::nullopt : to_number<double>(flag[1]);
        if (!(error >= 0)) fail("the validator's flag {} needs a number after it; add one", *flag);
        checker.reads_numbers_as_kattis = true;
        checker.relative_tolerance =
            *flag == "float_absolute_tolerance" ? checker.relative_tolerance.value_or(0) : *error;
        checker.tolerance =
            *flag == "float_relative_tolerance" ? checker.tolerance.value_or(0) : *error;
    }
    return checker;
}

Mismatch BuiltinChecker::check(const File& output, const File& answer) const {
    if (unordered != Unordered::kNothing) {
        const auto hash = [&](const File& file) {
            return unordered_hash(file, unordered == Unordered::kLines, ignore_case);
        };
        return hash(output) == hash(answer)
                   ? Mismatch()
                   : Mismatch{{Verdict::kWA, tr("it differs from the answer in any order")}};
    }
    // With a tolerance even equal files must be read, for NaN.
    if (!tolerance && differs_only_in_spare_blanks(*this, output, answer)) return {};
    Mismatch judgement;
    for (WordReader outputs(output, blanks), answers(answer, blanks);;) {
        const Word got = tolerance ? outputs.next_whole() : outputs.next();
        const Word expected = tolerance ? answers.next_whole() : answers.next();
        if (!words_agree(*this, got, expected))
            return {wrong_word(got, expected, ignore_case), got.position, expected.position};
        if (judgement.accepted() && !gaps_agree(spacing, got, expected))
            judgement = {wrong_spacing(got, expected), got.position, expected.position};
        if (got.text.empty()) break;
    }
    return spacing == Spacing::kExact && !tolerance ? compare_bytes(output, answer, ignore_case)
                                                    : judgement;
}

std::optional<BuiltinChecker> parse_builtin_checker(std::string_view name) {
    for (const auto& [known, checker] : kBuiltinCheckers) {
        if (name == known) return checker;
    }
    constexpr std::string_view kFloat = "float:";
    if (!name.starts_with(kFloat)) return std::nullopt;
    const std::optional<double> tolerance = to_number<double>(name.substr(kFloat.size()));
    if (!tolerance || !std::isfinite(*tolerance) || *tolerance < 0) return std::nullopt;
    return BuiltinChecker{.tolerance = tolerance};
}

Strings builtin_checker_names() {
    Strings names;
    for (const auto& [name, checker] : kBuiltinCheckers) {
        names.emplace_back(name).append(checker.tolerance ? ":1e-6" : "");
    }
    return names;
}

std::string BuiltinChecker::explain_near_miss(const File& output, const File& answer) const {
    constexpr Bytes kLargest = mib(4);
    if (output.size() > kLargest || answer.size() > kLargest) return "";
    const auto accepts = [&](const BuiltinChecker& other) {
        return other.check(output, answer).accepted();
    };
    if (accepts({.tolerance = tolerance, .ignore_case = ignore_case}))
        return tr("only a tab or the like differs, which this site does not pass over");
    if (!ignore_case && accepts({.tolerance = tolerance, .ignore_case = true}))
        return tr("only letter case differs; if the site allows that: --ignore-case");
    if (std::string why = tolerance ? "" : explain_spelling(output, answer); !why.empty())
        return why;
    if (const std::optional<int> places = agreeing_places(*this, output, answer)) {
        return tr(
            "the numbers differ by 1e-{} at most; if the site allows that: --checker float:1e-{}",
            *places, std::min(*places, 6));
    }
    for (const char* name : {"unordered-lines", "unordered"}) {
        BuiltinChecker other = *parse_builtin_checker(name);
        other.ignore_case = ignore_case;
        if (accepts(other))
            return tr("only the order differs; if the site allows that: --checker {}", name);
    }
    return "";
}

}  // namespace judge::inline grade
