#include "inputs/language/parse.h"

namespace judge::inline inputs {
namespace {

constexpr std::size_t kDeepestRepeat = 8;

std::size_t indent_of(const NumberedLine& line) {
    const std::string text = plain_notation(replace_all(line.text, "\t", "    "));
    return text.find_first_not_of(' ');
}

class LayoutParser {
public:
    LayoutParser(std::span<const NumberedLine> lines, Format& format)
        : lines_(lines), format_(format) {}

    std::vector<Part> block(std::size_t depth) {
        std::vector<Part> parts;
        const std::size_t indent = indent_of(lines_[0]);
        while (!lines_.empty() && (depth == 0 || indent_of(lines_[0]) >= indent)) {
            const NumberedLine& line = lines_[0];
            lines_ = lines_.subspan(1);
            std::optional<ExpressionParser> parser;
            at_line(format_, line.number, [&] {
                if (indent_of(line) != indent)
                    fail("the indentation fits no block; indent only what a `repeat` repeats");
                if (!parts.empty() && parts.back().closing == Strings{})
                    fail("nothing can follow `cases until end`; indent this line, or remove it");
                parser.emplace(tokens_of(line.text));
                parser->refuse_points_between_thousands();
            });
            parts.push_back(part(*parser, line, depth));
        }
        return parts;
    }

private:
    Part part(ExpressionParser& parser, const NumberedLine& line, std::size_t depth) {
        Part part{.line = line.number};
        const VariableSet before = seen_;
        at_line(format_, line.number, [&] {
            if (!read_heading(parser, depth, part)) return read_forms(parser, depth, part);
            if (depth == kDeepestRepeat) fail("repeats nest over {} deep; join some", depth);
            if (parser.is_over() && (lines_.empty() || indent_of(lines_[0]) <= indent_of(line)))
                fail("nothing is repeated; put a line after the colon, or indent lines below");
        });
        if (part.kind != Part::kLine) {
            part.body = parser.is_over() ? block(depth + 1)
                                         : std::vector{this->part(parser, line, depth + 1)};
            for (const Part& inner : part.body) {
                part.variables |= inner.variables;
                if (inner.kind == Part::kLine) part.own_variables |= inner.own_variables;
            }
            countable_ &= ~part.variables;
        }
        part.reuses_variable = part.variables & before;
        at_line(format_, line.number,
                [&] { refuse_new_value_of(part.count.variables & part.variables); });
        return part;
    }

    // Which of its two values would count is not defined.
    void refuse_new_value_of(VariableSet counts) const {
        if (counts)
            fail("`{}` counts these values, so it cannot be one of them; rename one",
                 format_.variables[ids_in(counts)[0]].name);
    }

    bool read_heading(ExpressionParser& parser, std::size_t depth, Part& part) {
        if (parser.take("repeat")) part.kind = Part::kRepeat;
        if (part.kind == Part::kLine && parser.take("cases")) part.kind = Part::kCases;
        if (part.kind == Part::kLine) return false;
        if (parser.take("until")) {
            part.closing.emplace();
            if (!parser.take("end"))
                part.closing = split_words(
                    parser.take(FormatToken::kQuoted, tr("`end`, or a line in quotes")));
            if (depth > 0 && part.closing->empty())
                fail("`until end` cannot stand in another repeat; give it a closing line");
            part.hidden = item_for(kCaseCount);
            part.count = Expr::of_variable(kCaseCount);
            format_.variables[kCaseCount].is_count = true;
        } else {
            part.count = count(parser);
        }
        parser.expect(":");
        return true;
    }

    void read_forms(ExpressionParser& parser, std::size_t depth, Part& part) {
        const VariableSet before = countable_;
        VariableSet in_all_forms = ~VariableSet{0};
        do {
            countable_ = before;
            Form& form = part.forms.emplace_back();
            VariableSet variables = 0;
            VariableSet counts = 0;
            do {
                form.push_back(item(parser, depth, part.line));
                if (form.back().literal) continue;
                const VariableSet variable = only(form.back().variable);
                if (variables & variable)
                    fail("`{}` is twice in the line; rename one",
                         format_.variables[form.back().variable].name);
                if (form.back().count) counts |= form.back().count->variables;
                refuse_new_value_of(counts & variable);
                variables |= variable;
                if (!form.back().count) part.own_variables |= variable;
            } while (!parser.is_over() && !parser.peek().is("|"));
            part.variables |= variables;
            in_all_forms &= countable_;
        } while (parser.take("|"));
        countable_ = in_all_forms;
        if (part.forms.size() == 1) return;
        const Range forms{0, static_cast<Integer>(part.forms.size()) - 1};
        part.hidden = item_for(add_variable({.line = part.line,
                                             .depth = depth,
                                             .kind = Variable::kForm,
                                             .legal = forms,
                                             .range = forms},
                                            format_));
        part.variables |= only(part.hidden->variable);
        part.own_variables |= only(part.hidden->variable);
    }

    Item item(ExpressionParser& parser, std::size_t depth, int line) {
        if (parser.peek().kind == FormatToken::kQuoted)
            return {.literal = parser.take(FormatToken::kQuoted, "")};
        if (parser.peek().is_any({"<", "<=", ">", ">=", "!="}) ||
            parser.peek(1).is_any({"<", "<="}))
            fail("this is a rule; leave an empty line between the layout and the rules");
        const std::string word = parser.take(FormatToken::kWord, tr("a name, or a text in quotes"));
        if (word == "index") fail("`index` is a value's position; choose another name");
        std::optional<Expr> length;
        if (parser.take("[")) {
            length = count(parser);
            parser.expect("]");
        }
        const auto known = std::ranges::find(format_.variables, word, &Variable::name);
        const VariableId variable =
            known == format_.variables.end()
                ? add_variable({.name = word, .line = line}, format_)
                : static_cast<VariableId>(known - format_.variables.begin());
        std::size_t& deepest = format_.variables[variable].depth;
        deepest = std::max(deepest, depth + length.has_value());
        seen_ |= only(variable);
        countable_ = length ? countable_ & ~only(variable) : countable_ | only(variable);
        Item result = item_for(variable);
        result.count = length;
        return result;
    }

    Expr count(ExpressionParser& parser) {
        Expr expr = parser.expression([&](const std::string& word) {
            Strings choices;
            for (VariableId id = 0; id < format_.variables.size(); ++id) {
                if (!(countable_ & only(id))) continue;
                choices.push_back(format_.variables[id].name);
                if (choices.back() != word) continue;
                format_.variables[id].is_count = true;
                return Expr::of_variable(id);
            }
            if (choices.empty())
                fail("`{}` is no single value that comes earlier; put it first", word);
            fail("`{}` is no single value that comes earlier; {}", word, suggest(word, choices));
        });
        if (expr.decimals || (!expr.variables && expr.number < 0))
            fail("a count must be a whole number, and not negative");
        return expr;
    }

    Item item_for(VariableId variable) {
        format_.columns.push_back(variable);
        return {.variable = variable, .column = format_.columns.size() - 1};
    }

    std::span<const NumberedLine> lines_;
    Format& format_;
    VariableSet seen_ = 0;
    VariableSet countable_ = 0;
};

}  // namespace

VariableId add_variable(Variable variable, Format& format) {
    if (format.variables.size() == kMostVariables)
        fail("there are over {} names; use arrays, or one name in several places",
             kMostVariables - 2);
    format.variables.push_back(std::move(variable));
    return format.variables.size() - 1;
}

void parse_layout(std::span<const NumberedLine> lines, Format& format) {
    constexpr Range kPositions{1, kLargestCount};
    format.variables = {{.name = "index", .legal = kPositions, .range = kPositions},
                        {.name = "cases", .legal = {.low = 0}, .range = kPositions}};
    format.layout = LayoutParser(lines, format).block(0);
}

}  // namespace judge::inline inputs
