// Splits a line into its rules, and finds the names in them.
#include "base/pattern.h"
#include "inputs/language/parse.h"

namespace judge::inline inputs {
namespace {

// Of `c in a b`, `c in a, b` and `c in {a, b}`.
Strings words_of(std::string text) {
    if (first_match(
            text,
            R"(^[ $]*(\\left)?[[(].*[0-9a-z] *,.*[])][ $.]*$|[0-9a-z][ ,]*(\.\.|…|~|\\.?dots)[., ]*-?[0-9a-z]|^ *[0-9]+(-| to )[0-9]+ *$)"))
        fail("`in` takes a list of words; write a range like 1 <= n <= 100");
    if (const auto set = first_match(text, R"(^ *\\?\{(.*,.*[^\\])\\?\}\$? *$)"))
        text = replace_all(set->at(1), ",", " ");
    Strings words = split_words(text);
    const bool has_commas = words.size() > 1 && words[0].size() > 1 && words[0].ends_with(',');
    for (std::string& word : words) {
        if (has_commas && word.size() > 1 && word.ends_with(',')) word.pop_back();
        if (word.size() > 2 && word.starts_with('"') && word.ends_with('"'))
            word = word.substr(1, word.size() - 2);
    }
    if (words.empty()) fail("name the words, as in: c in red green");
    return words;
}

// A comma between two bare names lists them, and any other separates rules.
bool lists_variables(std::span<const FormatToken> tokens, std::size_t comma, const Format& format) {
    const auto is_bare = [&](std::size_t at, std::size_t beyond) {
        return at < tokens.size() && tokens[at].kind == FormatToken::kWord &&
               find_variable(format, tokens[at].text) &&
               (beyond >= tokens.size() || !tokens[beyond].is_any({"+", "-", "*", "/", "^", "%"}));
    };
    const bool is_between = comma > 0 && comma + 1 < tokens.size();
    const auto is_around = [&](const char* sign) {
        return is_between && tokens[comma - 1].is(sign);
    };
    return (is_around("|") && tokens[comma + 1].is("|")) ||
           ((is_around("]") || is_bare(comma - 1, comma - 2)) && is_bare(comma + 1, comma + 2));
}

// Without the brackets and the full stop that a statement puts around its bounds.
std::span<const FormatToken> unwrapped(std::span<const FormatToken> tokens) {
    while (!tokens.empty() && tokens.back().is_any({".", ",", ";"}))
        tokens = tokens.first(tokens.size() - 1);
    int depth = 0;
    const auto close = std::ranges::find_if(tokens, [&](const FormatToken& token) {
        return (depth += token.is("(") - token.is(")")) == 0;
    });
    return tokens.size() > 2 && tokens[0].is("(") && close + 1 == tokens.end()
               ? tokens.subspan(1, tokens.size() - 2)
               : tokens;
}

}  // namespace

std::optional<VariableId> find_variable(const Format& format, const std::string& word) {
    const auto unsubscripted = first_match(word, "^(.+)(_[a-z]{1,2}|[ij])$");
    const auto twice = first_match(word, "^(.+[^_])_?ij$");
    for (const std::string& spelling :
         {word, replace_all(word, "_", ""), word.substr(0, word.rfind('_')),
          unsubscripted ? unsubscripted->at(1) : word, twice ? twice->at(1) : word}) {
        const auto found = std::ranges::find(format.variables, spelling, &Variable::name);
        const bool drops_number = is_digit(word.back()) && !spelling.ends_with(word.back());
        if (found != format.variables.end() && !spelling.empty() && !drops_number)
            return found - format.variables.begin();
    }
    return std::nullopt;
}

std::vector<WrittenRule> rules_in(const NumberedLine& line, const Format& format) {
    Rule rule{line.number, std::string(trim(line.text))};
    std::string text = replace_all(replace_all(rule.text, "∈", " in "), "\\in ", " in ");
    while (const auto prefix = first_match(text, "^(guess|draw)[ \t]+([^<>=!,].*)$")) {
        rule.is_draw_rule |= prefix->at(1) == "draw";
        text = prefix->at(2);
    }
    std::optional<Strings> words;
    if (const std::size_t in = (text + ' ').find(" in ");
        in < std::min(text.find('"'), text.find("(“"))) {
        words = words_of(text.substr(in + 3));
        text.resize(in);
    }
    const std::vector<FormatToken> all = tokens_of(text);
    const std::span<const FormatToken> tokens = unwrapped(all);
    std::vector<WrittenRule> rules{{rule}};
    for (int depth = 0, at = 0; const FormatToken& token : tokens) {
        depth += token.is("(") - token.is(")");
        const bool is_comma = token.is(",") && depth == 0;
        if (token.is(";") ||
            (is_comma && !lists_variables(tokens, static_cast<std::size_t>(at), format))) {
            rules.push_back({rule});
        } else {
            rules.back().tokens.push_back(token);
        }
        ++at;
    }
    rules.back().words = words;
    return rules;
}

}  // namespace judge::inline inputs
