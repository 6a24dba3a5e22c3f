#include "inputs/language/parse.h"

namespace judge::inline inputs {
namespace {

constexpr int kMostDecimals = 15;

const Strings kComparisons = {"<", "<=", ">", ">=", "=", "!="};

// "a-c" is abc; a - that is first or last is itself.
std::string alphabet_of(const std::string& text) {
    std::string alphabet;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const char first = text[i];
        if (i + 2 < text.size() && text[i + 1] == '-') i += 2;
        if (first < ' ' || text[i] < first || !is_ascii(first) || text[i] > '~')
            fail("\"{}\" is no set of printable ASCII characters; write it like \"a-z0-9\"", text);
        for (char c = first; c <= text[i]; ++c) {
            if (!has(alphabet, c)) alphabet += c;
        }
    }
    if (alphabet.empty() || alphabet == " ") fail("name the characters, as in \"a-z\"");
    return alphabet;
}

Expr comparison(const Expr& left, const std::string& sign, const Expr& right) {
    if (sign == "=") return Expr::of(Expr::kEqual, left, right);
    if (sign == "!=") return Expr::of(1) - comparison(left, "=", right);
    if (sign == "<=") return Expr::of(Expr::kAtMost, left, right);
    if (sign == ">=") return Expr::of(Expr::kAtMost, Expr::of(0), left - right);
    const std::string opposite = sign == "<" ? ">=" : "<=";
    return Expr::of(1) - comparison(left, opposite, right);
}

// An expression that is 1 where a line has the form that starts with this text.
std::optional<Expr> form_test(const std::vector<Part>& parts, const std::string& text) {
    for (const Part& part : parts) {
        const auto form =
            std::ranges::find(part.forms, text, [](const Form& each) { return each[0].literal; });
        if (part.hidden && form != part.forms.end())
            return comparison(Expr::of_variable(part.hidden->variable), "=",
                              Expr::of(form - part.forms.begin()));
        if (auto inner = form_test(part.body, text)) return inner;
    }
    return std::nullopt;
}

bool is_verb(const FormatToken& token) { return token.is_any({"is", "has"}); }

class RuleParser {
public:
    RuleParser(const WrittenRule& written, Format& format)
        : written_(written), rule_(written.rule), parser_(written.tokens), format_(format) {}

    static bool gives_kind(const WrittenRule& written) {
        return written.words || std::ranges::any_of(written.tokens, is_verb);
    }

    void parse() {
        if (!mentions_a_real()) parser_.refuse_points_between_thousands();
        if (gives_kind(written_)) {
            parse_kind();
        } else if (take_keyword("prime")) {
            for (const VariableId id : variables())
                format_.restrictions.push_back({rule_, Restriction::kPrime, id});
        } else if (is_sum_over_file()) {
            parse_sum_over_file();
        } else if (!parse_structure()) {
            parse_chain();
        }
        parser_.expect_end();
    }

private:
    bool mentions_a_real() const {
        return std::ranges::any_of(written_.tokens, [&](const FormatToken& token) {
            const auto id = token.kind == FormatToken::kWord ? find_variable(format_, token.text)
                                                             : std::nullopt;
            return id && format_.variables[*id].decimals > 0;
        });
    }

    // A variable may have a keyword for its name, as in `1 <= sum`.
    bool take_keyword(std::string_view word) {
        return !parser_.peek(1).is_any(kComparisons) && !parser_.peek(1).is(",") &&
               parser_.take(word);
    }

    VariableId id_of(const std::string& word) const {
        if (const auto id = find_variable(format_, word)) return *id;
        const Strings known{"distinct", "sorted", "permutation", "tree", "graph", "prime", "sum"};
        Strings variables =
            map_to(std::span(format_.variables).subspan(kCaseCount + 1), &Variable::name);
        std::erase(variables, "");
        const bool may_be_keyword = parser_.peek().kind == FormatToken::kWord && word.size() > 2;
        fail("the layout has no `{}`; {}", word, suggest(word, may_be_keyword ? known : variables));
    }

    VariableId variable() {
        const VariableId id = id_of(parser_.take(FormatToken::kWord, tr("a name")));
        if (id <= kCaseCount) fail("this rule needs a name from the layout");
        return id;
    }

    std::vector<VariableId> variables() {
        std::vector<VariableId> ids{variable()};
        while (parser_.take(",") ||
               (parser_.peek().kind == FormatToken::kWord && !is_verb(parser_.peek())))
            ids.push_back(variable());
        return ids;
    }

    // With a variable of that name, prev(a) is a product.
    bool is_function(const std::string& word, std::string_view function) const {
        return word == function && !find_variable(format_, word);
    }

    // After `prev(`.
    VariableId previous() {
        const VariableId id = variable();
        parser_.expect(")");
        const auto known = std::ranges::find(format_.variables, id, &Variable::previous_of);
        if (known != format_.variables.end())
            return static_cast<VariableId>(known - format_.variables.begin());
        const Variable& own = format_.variables[id];
        return add_variable({.line = rule_.line,
                             .depth = own.depth,
                             .kind = own.kind,
                             .decimals = own.decimals,
                             .previous_of = id},
                            format_);
    }

    Expr expression() {
        return parser_.expression([&](const std::string& word) {
            const VariableId id =
                is_function(word, "prev") && parser_.take("(") ? previous() : id_of(word);
            if (id != kCaseCount) return Expr::of_variable(id, format_.variables[id].decimals);
            if (format_.variables[kCaseCount].is_count) return Expr::of_variable(id);
            if (!format_.cases()) fail("the layout has no `cases`; remove this rule");
            return format_.cases()->count;
        });
    }

    std::vector<Expr> expressions() {
        std::vector<Expr> listed{expression()};
        while (parser_.take(",")) listed.push_back(expression());
        return listed;
    }

    void parse_kind() {
        const std::vector<VariableId> ids = variables();
        if (written_.words) {
            for (const VariableId id : ids) restrict_to_words(id);
        } else if (parser_.take("has")) {
            const auto decimals =
                to_number<int>(parser_.take(FormatToken::kNumber, tr("a number")));
            if (!decimals || *decimals > kMostDecimals)
                fail("give a number of decimals from 0 to {}", kMostDecimals);
            if (!parser_.take("decimal")) parser_.expect("decimals");
            for (const VariableId id : ids) {
                set_kind(id, Variable::kNumber, *decimals);
                format_.variables[id].may_have_more_decimals = rule_.is_draw_rule;
            }
        } else {
            parser_.expect("is");
            parse_strings(ids);
        }
    }

    void set_kind(VariableId id, Variable::Kind kind, int decimals = 0) {
        Variable& variable = format_.variables[id];
        const bool is_plain = variable.kind == Variable::kNumber && variable.decimals == 0;
        if (variable.is_count && (kind != Variable::kNumber || decimals))
            fail("`{}` counts something, so it must be a whole number", variable.name);
        if (!is_plain && (variable.kind != kind || variable.decimals != decimals))
            fail("another rule makes `{}` another kind of value; remove one of them",
                 variable.name);
        variable.kind = kind;
        variable.decimals = decimals;
    }

    void restrict_to_words(VariableId id) {
        const auto is_number = [](const std::string& word) {
            return to_string(to_number<std::int64_t>(word).value_or(0)) == word;
        };
        const bool are_numbers = format_.variables[id].kind == Variable::kNumber &&
                                 std::ranges::all_of(*written_.words, is_number);
        set_kind(id, are_numbers ? Variable::kNumber : Variable::kWord);
        Strings& known = format_.words;
        const auto value_of = [&](const std::string& word) -> Integer {
            if (are_numbers) return *to_number<std::int64_t>(word);
            if (!has(known, word)) known.push_back(word);
            return std::ranges::find(known, word) - known.begin();
        };
        format_.restrictions.push_back(
            {rule_, Restriction::kChoice, id, map_to(*written_.words, value_of)});
    }

    void parse_strings(const std::vector<VariableId>& ids) {
        const Expr shortest = expression();
        const bool has_range = parser_.take("..");
        const Expr longest = has_range ? expression() : shortest;
        const bool is_numeral = parser_.take("digits");
        if (!is_numeral) parser_.expect("of");
        const std::string alphabet = alphabet_of(
            is_numeral ? "0-9" : parser_.take(FormatToken::kQuoted, tr("characters in quotes")));
        for (const VariableId id : ids) {
            set_kind(id, Variable::kString);
            if (!has_range) format_.variables[id].length = longest;
            format_.restrictions.push_back({rule_, Restriction::kAlphabet, id, {}, alphabet});
            if (is_numeral) format_.restrictions.push_back({rule_, Restriction::kNumeral, id});
            relate(Expr::of(0), "<=", Expr::of_variable(id));
            relate(shortest, "<=", Expr::of_variable(id));
            relate(Expr::of_variable(id), "<=", longest);
        }
    }

    // `sum n <= 2e5` is over the file, with or without brackets. Every other sum(n) is over a case.
    bool is_sum_over_file() const {
        if (!parser_.peek().is("sum") || parser_.peek(1).is_any(kComparisons) ||
            parser_.peek(1).is(","))
            return false;
        if (!parser_.peek(1).is("(")) return true;
        const auto sign = std::ranges::find_if(
            written_.tokens, [](const FormatToken& token) { return token.is_any(kComparisons); });
        return sign != written_.tokens.end() && sign->is_any({"<", "<="}) &&
               std::none_of(sign, written_.tokens.end(), [](const FormatToken& token) {
                   return token.kind == FormatToken::kWord && !token.is_any({"min", "max"});
               });
    }

    void parse_sum_over_file() {
        parser_.expect("sum");
        parser_.take("of");
        const std::vector<Expr> terms = expressions();
        const bool is_strict = parser_.take("<");
        if (!is_strict) parser_.expect("<=");
        const Expr limit = expression();
        for (const Expr& term : terms) {
            if (limit.variables || !term.variables)
                fail("a sum needs a name and a number, as in: sum n <= 2e5");
            Aggregate sum{rule_, Aggregate::kSum, term};
            sum.is_over_file = true;
            bound(sum, is_strict ? "<" : "<=", limit);
        }
    }

    std::optional<Aggregate> aggregate() {
        const std::string word = parser_.peek().text;
        if (!has(Strings{"sum", "count", "kinds"}, word) || !is_function(word, word) ||
            !parser_.peek(1).is("("))
            return std::nullopt;
        parser_.expect(word);
        parser_.expect("(");
        Aggregate total{rule_};
        if (word == "sum") {
            total.term = expression();
        } else if (word == "count") {
            parse_count(total);
        } else {
            total.kind = Aggregate::kKinds;
            total.term = Expr::of_variable(variable());
            if (format_.variables[total.term.variable].kind == Variable::kString)
                fail("`kinds` needs numbers or words, not strings");
        }
        if (!total.term.variables) fail("this rule needs a name from the layout");
        parser_.expect(")");
        return total;
    }

    void parse_count(Aggregate& total) {
        total.kind = Aggregate::kCount;
        if (parser_.peek().kind != FormatToken::kQuoted) {
            total.term = condition();
            return;
        }
        const std::string text = parser_.take(FormatToken::kQuoted, "");
        if (!parser_.take("in")) {
            const std::optional<Expr> is_form = form_test(format_.layout, text);
            if (!is_form) fail("no form of a line starts with \"{}\"; correct it", text);
            total.term = *is_form;
            return;
        }
        const VariableId id = variable();
        if (format_.variables[id].kind != Variable::kString)
            fail("`{0}` is no string; write count({0} = \"{1}\")", format_.variables[id].name,
                 text);
        total = {rule_, Aggregate::kCharacters, Expr::of_variable(id), alphabet_of(text)};
    }

    // Comparisons as an expression, which is 1 where they all hold.
    Expr condition() {
        Expr left = expression();
        std::optional<Expr> all;
        do {
            if (!parser_.peek().is_any(kComparisons))
                parser_.fail_to_find(tr("a comparison like t = 2"));
            const std::string sign = parser_.take(FormatToken::kSign, "");
            const bool is_word = left.op == Expr::kVariable &&
                                 format_.variables[left.variable].kind == Variable::kWord;
            Expr right = is_word ? word_or_expression() : expression();
            const Expr holds = comparison(left, sign, right);
            all = all ? *all * holds : holds;
            left = std::move(right);
        } while (!parser_.peek().is(")"));
        return *all;
    }

    Expr word_or_expression() {
        const FormatToken token = parser_.peek();
        const auto word = std::ranges::find(format_.words, token.text);
        if (word == format_.words.end()) return expression();
        parser_.take(token.kind, "");
        return Expr::of(word - format_.words.begin());
    }

    // The total stands left of the sign.
    void bound(Aggregate total, const std::string& sign, const Expr& limit) {
        if (sign == "!=") fail("a total can be compared by < <= = >= >, but not by !=");
        const int decimals = std::max(total.term.decimals, limit.decimals);
        if (total.kind != Aggregate::kSum && decimals)
            fail("a count must be a whole number, and not negative");
        // From here on both are whole numbers of the last decimal.
        total.term = total.term.with_decimals(decimals);
        total.bound = limit.with_decimals(decimals);
        total.term.decimals = total.bound.decimals = 0;
        if (sign == "<" || sign == ">") total.bound = total.bound + Expr::of(sign == "<" ? -1 : 1);
        for (const bool is_upper : {false, true}) {
            total.is_upper = is_upper;
            if (sign == "=" || (sign[0] == '<') == is_upper) format_.aggregates.push_back(total);
        }
    }

    bool parse_structure() {
        constexpr std::pair<const char*, Structure::Kind> kKeywords[] = {
            {"distinct", Structure::kDistinct},
            {"sorted", Structure::kSorted},
            {"permutation", Structure::kPermutation}};
        for (const auto& [keyword, kind] : kKeywords) {
            if (!take_keyword(keyword)) continue;
            do {
                Structure structure{rule_, kind, {variable()}};
                while (kind == Structure::kDistinct && parser_.peek().kind == FormatToken::kWord)
                    structure.members.push_back(variable());
                add(structure);
            } while (parser_.take(","));
            return true;
        }
        const bool is_tree = take_keyword("tree");
        if (!is_tree && !take_keyword("graph")) return false;
        add(graph(is_tree));
        return true;
    }

    Structure graph(bool is_tree) {
        Structure graph{rule_, Structure::kGraph, {variable()}};
        parser_.take(",");
        graph.members.push_back(variable());
        graph.is_tree = graph.is_connected = is_tree;
        const Strings known =
            is_tree ? Strings{"rooted"}
                    : Strings{"simple", "connected", "acyclic", "transitive", "rooted"};
        while (!parser_.is_over()) {
            const std::string word = parser_.take(FormatToken::kWord, tr("a word like `simple`"));
            if (!has(known, word)) fail("a graph cannot be `{}`; {}", word, suggest(word, known));
            graph.is_simple |= word == "simple" || word == "transitive";
            graph.is_transitive |= word == "transitive";
            graph.is_connected |= word == "connected" || word == "rooted";
            graph.is_acyclic |= word == "acyclic";
            graph.is_rooted |= word == "rooted";
        }
        return graph;
    }

    void add(Structure structure) {
        for (const VariableId id : structure.members) {
            const Variable& member = format_.variables[id];
            if (member.depth == 0)
                fail("`{}` is in no array or repeat; for single values write rules like a != b",
                     member.name);
            if (member.depth != format_.variables[structure.members[0]].depth ||
                (structure.variables & only(id)))
                fail(
                    "this rule needs different names from one repeat, or from arrays side by side");
            const bool needs_integers = structure.kind >= Structure::kPermutation;
            if (needs_integers && (member.kind != Variable::kNumber || member.decimals))
                fail("`{}` must be a whole number for this rule", member.name);
            structure.variables |= only(id);
        }
        format_.structures.push_back(std::move(structure));
    }

    // What stands between two signs of a chain: a total, or else a list.
    struct Side {
        std::optional<Aggregate> total;
        std::vector<Expr> listed;
    };

    Side side() {
        std::optional<Aggregate> total = aggregate();
        return total ? Side{std::move(total)} : Side{.listed = expressions()};
    }

    void parse_chain() {
        Side left = side();
        if (parser_.is_over() || parser_.peek().kind == FormatToken::kWord)
            fail(
                "this is no rule; write one like 1 <= n <= 100, and the layout with no empty line");
        while (parser_.peek().is_any(kComparisons)) {
            const std::string sign = parser_.take(FormatToken::kSign, "");
            Side right = side();
            compare(left, sign, right);
            left = std::move(right);
        }
    }

    void compare(const Side& left, std::string sign, const Side& right) {
        if (left.total && right.total) fail("two totals cannot be compared; give each a bound");
        if (right.total) {
            if (sign[0] == '<' || sign[0] == '>') sign[0] = sign[0] == '<' ? '>' : '<';
            return compare(right, sign, left);
        }
        for (const Expr& b : right.listed) {
            if (left.total) bound(*left.total, sign, b);
            for (const Expr& a : left.listed) relate(a, sign, b);
        }
    }

    void relate(const Expr& left, const std::string& sign, const Expr& right) {
        constexpr std::size_t kMostRelations = 500;
        if (sign[0] == '>') return relate(right, '<' + sign.substr(1), left);
        if (sign == "=") {
            relate(left, "<=", right);
            return relate(right, "<=", left);
        }
        // Bars around a string give its length, which is what its name stands for anyway.
        for (const Expr* side : {&left, &right}) {
            if (side->op != Expr::kAbsolute) continue;
            const Expr& inner = side->operands[0];
            const bool is_string = inner.op == Expr::kVariable &&
                                   format_.variables[inner.variable].kind == Variable::kString;
            if (sign == "!=" || (!is_string && side == &right)) continue;
            if (side == &right) return relate(left, sign, inner);
            if (!is_string) relate(Expr::of(0) - right, sign, inner);
            return relate(inner, sign, right);
        }
        if (format_.relations.size() == kMostRelations)
            fail("there are over {} comparisons; use arrays", kMostRelations);
        const int decimals = std::max(left.decimals, right.decimals);
        format_.relations.push_back({rule_, left.with_decimals(decimals),
                                     right.with_decimals(decimals), sign == "<", sign == "!="});
    }

    const WrittenRule& written_;
    const Rule& rule_;
    ExpressionParser parser_;
    Format& format_;
};

}  // namespace

void parse_rules(std::span<const NumberedLine> lines, Format& format) {
    std::vector<WrittenRule> rules;
    for (const NumberedLine& line : lines) {
        at_line(format, line.number, [&] { append(rules, rules_in(line, format)); });
        format.source += line.text + '\n';
    }
    // What a comparison means depends on the kinds of its variables.
    move_to_front(rules, RuleParser::gives_kind);
    for (const WrittenRule& written : rules)
        at_line(format, written.rule.line, [&] { RuleParser(written, format).parse(); });
}

}  // namespace judge::inline inputs
