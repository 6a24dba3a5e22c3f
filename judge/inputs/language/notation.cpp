#include "inputs/language/notation.h"

#include "base/message.h"
#include "base/pattern.h"
#include "base/unicode.h"

namespace judge::inline inputs {
namespace {

using Spelling = std::pair<std::string_view, std::string_view>;

constexpr Spelling kSigns[] = {
    {"≤", "<="},      {"≦", "<="},  {"⩽", "<="},        {"≥", ">="},        {"≧", ">="},
    {"⩾", ">="},      {"≠", "!="},  {"×", "*"},         {"·", "*"},         {"⋅", "*"},
    {"∗", "*"},       {"−", "-"},   {"–", "-"},         {"∑", " sum "},     {"Σ", " sum "},
    {"∣", "|"},       {"“", "\""},  {"”", "\""},        {"，", ", "},       {"、", ", "},
    {"。", "."},      {"…", "..."}, {"ᵢ", "_i"},        {"ⱼ", "_j"},        {"\u200b", ""},
    {"\\not=", "!="}, {"\\,", ""},  {"{,}", ""},        {"\\ ", " "},       {"\\;", " "},
    {"\\!", ""},      {"\\(", ""},  {"\\)", ""},        {"\\%", "%"},       {"$", ""},
    {"~", " "},       {"\\|", "|"}, {"⌊", "\\lfloor "}, {"⌋", "\\rfloor "}, {"÷", "/"}};

// Division rounds down, so dividing by 1 gives the floor.
constexpr Spelling kCommands[] = {
    {"le", "<="},    {"leq", "<="},   {"leqslant", "<="}, {"leqq", "<="},    {"lt", "<"},
    {"ge", ">="},    {"geq", ">="},   {"geqslant", ">="}, {"geqq", ">="},    {"gt", ">"},
    {"ne", "!="},    {"neq", "!="},   {"times", "*"},     {"cdot", "*"},     {"sum", " sum "},
    {"min", " min"}, {"max", " max"}, {"bmod", "%"},      {"lvert", "|"},    {"rvert", "|"},
    {"vert", "|"},   {"mid", "|"},    {"dots", "..."},    {"ldots", "..."},  {"cdots", "..."},
    {"div", "/"},    {"mod", "%"},    {"ell", "l"},       {"lfloor", " (("}, {"rfloor", ")/1)"}};

// These only change how things look.
constexpr std::string_view kStyleCommands[] = {
    "",       "left",      "right",        "big",       "bigl",       "bigr",       "Big",
    "Bigl",   "Bigr",      "quad",         "qquad",     "rm",         "it",         "bf",
    "tt",     "bm",        "text",         "textrm",    "textit",     "textbf",     "texttt",
    "mathrm", "mathit",    "mathbf",       "mathtt",    "mathsf",     "mbox",       "limits",
    "space",  "thinspace", "displaystyle", "textstyle", "boldsymbol", "ensuremath", "operatorname"};

// Given what follows \frac, puts a / between its two groups. False if there are no two.
bool divide_groups(std::string& text, std::size_t from) {
    std::size_t at = text.find_first_not_of(' ', from);
    if (at == std::string::npos || text[at] != '{') return false;
    for (int depth = 1; depth > 0 && ++at < text.size();)
        depth += (text[at] == '{') - (text[at] == '}');
    const std::size_t second = text.find_first_not_of(' ', at + 1);
    if (second == std::string::npos || text[second] != '{') return false;
    text.insert(second, "/");
    return true;
}

std::string without_commands(std::string text, bool keeps_unknown) {
    std::string plain;
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (text[i] != '\\') {
            plain += text[i];
            continue;
        }
        std::size_t end = i + 1;
        while (is_letter(text[end])) ++end;
        const std::string command = text.substr(i + 1, end - i - 1);
        i = end - 1;
        // After one of these signs, a fraction would lose its denominator to the whole term.
        const bool is_bound_tighter =
            !trim(plain).empty() && has(std::string("/%^"), trim(plain).back());
        const bool is_fraction = keeps_unknown && command.ends_with("frac") && !is_bound_tighter &&
                                 divide_groups(text, end);
        const auto* known = std::ranges::find(kCommands, command, &Spelling::first);
        if (known != std::end(kCommands)) {
            plain += known->second;
        } else if (keeps_unknown && !is_fraction && !has(kStyleCommands, command)) {
            plain += '\\' + command + ' ';
        } else {
            plain += ' ';
        }
    }
    return plain;
}

std::string in_ascii(std::string_view text, bool keeps_unknown_commands) {
    // Compatibility folding alone would turn 10⁵ into 105.
    static const Regex kExponent("(?:⁰|¹|²|³|⁴|⁵|⁶|⁷|⁸|⁹)+", Regex::kBytes);
    std::string plain =
        kExponent.replace(text, [](const Strings& digits) { return '^' + digits[0]; });
    for (const auto& [sign, ascii] : kSigns) plain = replace_all(std::move(plain), sign, ascii);
    return without_commands(fold_compatible(plain), keeps_unknown_commands);
}

// A number may have commas or spaces between its thousands.
constexpr const char* kNumberPattern = R"(\d+(?:[, ]\d{3}(?!\d))*(?:\.\d+)?(?:(?:E|e[-+]?)\d+)?)";
constexpr const char* kWordPattern = R"(\w*_\{[^}]*\}?|\w+)";
constexpr const char* kSignPattern = R"([<>!=]=|\.\.|\\[A-Za-z]*|[\xC0-\xFF][\x80-\xBF]*|\S)";

FormatToken token_from(const Regex::Match& match) {
    static const std::map<std::string, std::string> kSameSigns{{"{", "("}, {"}", ")"}, {"==", "="}};
    std::string text = match.groups[0];
    if (!is_word(text[0])) return {FormatToken::kSign, value_in(kSameSigns, text, text)};
    const std::string_view dropped = is_digit(text[0]) ? ", +" : ", {}";
    std::erase_if(text, [&](char c) { return has(dropped, c); });
    if (is_digit(text[0])) return {FormatToken::kNumber, lower(text)};
    return {FormatToken::kWord, text};
}

Expr number_from(const std::string& text) {
    const std::size_t mark = std::min(text.find('e'), text.size());
    const std::size_t point = std::min(text.find('.'), mark - 1);
    const int exponent =
        mark < text.size() ? to_number<int>(text.substr(mark + 1)).value_or(99) : 0;
    Integer number = 0;
    for (const char c : text.substr(0, mark)) {
        if (c != '.') number = std::min(number * 10 + (c - '0'), kUnbounded);
    }
    return Expr::of(number, static_cast<int>(mark - point - 1) - std::clamp(exponent, -99, 99));
}

}  // namespace

std::string plain_notation(std::string_view text) { return in_ascii(text, false); }

std::vector<FormatToken> tokens_of(std::string_view line) {
    static const Regex kToken(join({kNumberPattern, kWordPattern, kSignPattern}, "|"),
                              Regex::kBytes);
    std::string quotable(line);
    for (const char* quote : {"“", "”", "＂"}) quotable = replace_all(quotable, quote, "\"");
    std::vector<FormatToken> tokens;
    for (std::string_view rest = quotable; !rest.empty();) {
        const std::size_t open = std::min(rest.find('"'), rest.size());
        append(tokens, map_to(kToken.find_all(in_ascii(rest.substr(0, open), true)), token_from));
        if (open == rest.size()) break;
        const std::size_t close = rest.find('"', open + 1);
        if (close == std::string_view::npos) fail("a quotation mark is not closed; add the other");
        tokens.push_back(
            {FormatToken::kQuoted, std::string(rest.substr(open + 1, close - open - 1))});
        rest.remove_prefix(close + 1);
    }
    return tokens;
}

const FormatToken& ExpressionParser::peek(std::size_t ahead) const {
    static const FormatToken kEnd;
    return next_ + ahead < tokens_.size() ? tokens_[next_ + ahead] : kEnd;
}

bool ExpressionParser::take(std::string_view what) {
    const bool is_next = peek().is(what);
    next_ += is_next;
    return is_next;
}

std::string ExpressionParser::take(FormatToken::Kind kind, const std::string& wanted) {
    if (peek().kind != kind) fail_to_find(wanted);
    return tokens_[next_++].text;
}

void ExpressionParser::expect(std::string_view what) {
    if (!take(what)) fail_to_find(fmt::format("`{}`", what));
}

void ExpressionParser::expect_end() const {
    if (!is_over()) fail_to_find(tr("the end of the line"));
}

void ExpressionParser::fail_to_find(const std::string& wanted) const {
    if (is_over()) fail("the line ends too early; add {}", wanted);
    if (peek().kind == FormatToken::kSign && peek().text.starts_with('\\'))
        fail("`{}` cannot be computed; write a number, or use + - * / % ^ min max", peek().text);
    fail("`{}` is out of place; expected {}", peek().text, wanted);
}

void ExpressionParser::refuse_points_between_thousands() const {
    for (std::size_t i = 0; peek(i).kind != FormatToken::kEnd; ++i) {
        const std::string& text = peek(i).text;
        if (peek(i).kind == FormatToken::kNumber && contains(text, ".") && !peek(i + 1).is("*") &&
            first_match(text, "^[1-9][0-9]{0,2}\\.[0-9]{3}$"))
            fail("`{}` can be read in two ways; write {} or {}", text, replace_all(text, ".", ""),
                 text.substr(0, text.find('.')));
    }
}

Expr ExpressionParser::expression(const Lookup& lookup) {
    Expr sum = term(lookup);
    while (peek().is_any({"+", "-"})) {
        const Expr::Op op = tokens_[next_++].is("+") ? Expr::kAdd : Expr::kSubtract;
        sum = Expr::of(op, std::move(sum), term(lookup));
    }
    return sum;
}

Expr ExpressionParser::term(const Lookup& lookup) {
    for (Expr product = factor(lookup);;) {
        // As in 2n and n(n-1).
        const bool is_implied =
            peek().is("(") ||
            (tokens_[next_ - 1].kind == FormatToken::kNumber && peek().kind == FormatToken::kWord &&
             !peek().is_any({"of", "digits"}));
        Expr::Op op = Expr::kMultiply;
        if (take("/")) {
            op = Expr::kDivide;
        } else if (take("%")) {
            op = Expr::kRemainder;
        } else if (!take("*") && !is_implied) {
            return product;
        }
        product = Expr::of(op, std::move(product), factor(lookup));
    }
}

Expr ExpressionParser::factor(const Lookup& lookup) {
    if (take("-")) return Expr::of(0) - factor(lookup);
    Expr base = atom(lookup);
    return take("^") ? Expr::of(Expr::kPower, std::move(base), factor(lookup)) : base;
}

Expr ExpressionParser::atom(const Lookup& lookup) {
    const auto up_to = [&](std::string_view end) {
        Expr inner = expression(lookup);
        expect(end);
        return inner;
    };
    if (take("(")) return up_to(")");
    if (take("|")) return Expr::of(Expr::kAbsolute, up_to("|"), Expr::of(0));
    if (peek().is_any({"min", "max"}) && peek(1).is("(")) {
        const Expr::Op op = peek().is("min") ? Expr::kMin : Expr::kMax;
        next_ += 2;
        Expr first = up_to(",");
        return Expr::of(op, std::move(first), up_to(")"));
    }
    if (peek().kind == FormatToken::kNumber) return number_from(tokens_[next_++].text);
    Expr variable = lookup(take(FormatToken::kWord, tr("a number or a name")));
    while (peek().is("[") && peek(1).is_any({"i", "j"}) && peek(2).is("]")) next_ += 3;
    return variable;
}

}  // namespace judge::inline inputs
