#include "statement/layout.h"

#include <fmt/format.h>

#include "base/message.h"
#include "base/pattern.h"
#include "inputs/language/notation.h"

namespace judge::inline statement {
namespace {

// The search for a layout evaluates thousands of counts, and these need no tidying by tokens_of().
std::vector<FormatToken> plain_tokens(std::string_view formula) {
    std::vector<FormatToken> tokens;
    while (!(formula = trim(formula)).empty()) {
        FormatToken::Kind kind = is_word(formula[0]) ? FormatToken::kWord : FormatToken::kSign;
        if (is_digit(formula[0])) kind = FormatToken::kNumber;
        const auto end =
            std::ranges::find_if_not(formula, is_digit(formula[0]) ? is_digit : is_word);
        const std::size_t size =
            std::max<std::size_t>(1, static_cast<std::size_t>(end - formula.begin()));
        tokens.push_back({kind, std::string(formula.substr(0, size))});
        formula.remove_prefix(size);
    }
    return tokens;
}

bool is_name(const FormatToken& token) {
    return token.kind == FormatToken::kWord && !token.is_any({"min", "max"});
}

std::string signed_term(Integer factor, const std::string& name) {
    if (factor == 0) return "";
    const std::string size = to_string(magnitude(factor));
    const std::string sign = factor < 0 ? "-" : "+";
    if (name.empty()) return sign + size;
    return sign + (size == "1" ? name : size + '*' + name);
}

std::string text_of(const Field& field) {
    if (field.kind == Field::kLiteral) return '"' + field.name + '"';
    return field.length.empty() ? field.name : fmt::format("{}[{}]", field.name, field.length);
}

std::string text_of(const Line& line) {
    const Strings forms = map_to(line.forms, [](const Fields& form) {
        return join(map_to(form, [](const Field& field) { return text_of(field); }), " ");
    });
    return (line.rounds.empty() ? "" : "repeat " + line.rounds + ": ") + join(forms, " | ");
}

std::string text_of(const Loop& loop) {
    const std::string end = loop.closing.empty() ? "end" : '"' + join(loop.closing, " ") + '"';
    return fmt::format("{} {}:", loop.has_cases ? "cases" : "repeat",
                       loop.count.empty() ? "until " + end : loop.count);
}

// The field with this name, and the number of its line.
std::pair<const Field*, std::size_t> place_of(const Layout& layout, const std::string& name) {
    for (std::size_t i = 0; i < layout.lines.size(); ++i) {
        for (const Fields& form : layout.lines[i].forms) {
            const auto field = std::ranges::find(form, name, &Field::name);
            if (field != form.end() && field->kind != Field::kLiteral) return {&*field, i};
        }
    }
    return {};
}

}  // namespace

std::optional<Integer> evaluate(std::string_view formula, const NamedValues& values) try {
    if (const auto known = values.find(std::string(formula)); known != values.end())
        return known->second;
    bool is_known = true;
    ExpressionParser parser(plain_tokens(formula));
    const Expr expr = parser.expression([&](const std::string& name) {
        is_known &= values.contains(name);
        return Expr::of(is_known ? values.at(name) : 1);
    });
    if (!is_known || !parser.is_over()) return std::nullopt;
    return expr.range_in({}).low;
} catch (const Error&) {
    return std::nullopt;
}

Strings names_in(std::string_view formula) {
    return map_to(filter(plain_tokens(formula), is_name), &FormatToken::text);
}

std::string with_names(std::string_view formula, const std::map<std::string, std::string>& names) {
    std::string renamed;
    for (const FormatToken& token : plain_tokens(formula))
        renamed += value_in(names, token.text, token.text);
    return renamed;
}

// Where the count is a sum of multiples, its values at 0 and 1 give the terms.
std::string count_between(const std::string& first, const std::string& last) {
    const std::string count = fmt::format("{}-({})+1", last, first);
    NamedValues zeros;
    NamedValues probe;
    for (const std::string& name : names_in(count)) {
        zeros[name] = 0;
        probe[name] = 11 + 2 * std::ssize(probe);
    }
    const Integer constant = evaluate(count, zeros).value_or(0);
    std::string sum;
    for (const auto& entry : zeros) {
        NamedValues unit = zeros;
        unit[entry.first] = 1;
        sum += signed_term(evaluate(count, unit).value_or(0) - constant, entry.first);
    }
    sum += signed_term(constant, "");
    if (sum.starts_with('+')) sum.erase(0, 1);
    if (evaluate(sum, probe) == evaluate(count, probe)) return sum;
    if (first == "0" && last.ends_with("-1")) return last.substr(0, last.size() - 2);
    return first == "1" ? last : count;
}

std::string name_from(const std::string& mention, bool is_one_of_many) {
    static const Regex kSubscript(R"(_\(?[i-k](?:,?[i-k])*\)?$|,[i-k](?=\))|(?<=\()[i-k],)");
    const std::string own = is_one_of_many ? join(kSubscript.split(mention), "") : mention;
    return replace_all(join(runs_of(own, is_word), ""), "_", "");
}

std::optional<std::string> resolve_mention(const std::string& mention, const Strings& names) {
    const Strings spellings{name_from(mention, false), name_from(mention, true)};
    for (const std::string& spelling : spellings) {
        if (has(names, spelling)) return spelling;
    }
    // Statements slip between n and N.
    const auto alike = std::ranges::find_if(
        names, [&](const std::string& name) { return lower(name) == lower(spellings[1]); });
    return alike == names.end() ? std::nullopt : std::optional(*alike);
}

Fields Layout::fields() const {
    Fields all;
    for (const Line& line : lines) {
        for (const Fields& form : line.forms) {
            std::ranges::copy_if(form, std::back_inserter(all), [&](const Field& field) {
                return place_of(*this, field.name).first == &field;
            });
        }
    }
    return all;
}

Strings Layout::possible_counts() const {
    Strings counts;
    for (const Field& field : fields()) {
        const Line& line = lines[place_of(*this, field.name).second];
        if (field.kind <= Field::kInteger && field.length.empty() && line.rounds.empty() &&
            line.forms.size() == 1)
            counts.push_back(field.name);
    }
    return counts;
}

bool Layout::is_repeated(const std::string& name) const {
    const auto [field, line] = place_of(*this, name);
    return field && (!field->length.empty() || !lines[line].rounds.empty() ||
                     (is_in_loop(line) && !loop->has_cases));
}

Strings Layout::counts_around(const std::string& name) const {
    const auto [field, line] = place_of(*this, name);
    if (!field) return {};
    Strings counts{field->length, lines[line].rounds, is_in_loop(line) ? loop->count : ""};
    std::erase(counts, "");
    return counts;
}

bool Layout::is_count(const std::string& name) const {
    std::string counts = loop ? loop->count : "";
    for (const Line& line : lines) {
        counts += ' ' + line.rounds;
        for (const Fields& form : line.forms)
            counts += ' ' + join(map_to(form, &Field::length), " ");
    }
    return has(names_in(counts), name);
}

Strings Layout::counts_before(const std::string& name) const {
    Strings counts = possible_counts();
    std::erase_if(counts, [&](const std::string& count) {
        return place_of(*this, count).second >= place_of(*this, name).second ||
               (loop && loop->has_cases && loop->count == count);
    });
    return counts;
}

void Layout::rename(const std::map<std::string, std::string>& names) {
    const auto rename_in = [&](std::string& formula) { formula = with_names(formula, names); };
    if (loop) rename_in(loop->count);
    for (Line& line : lines) {
        rename_in(line.rounds);
        for (Fields& form : line.forms) {
            for (Field& field : form) {
                if (field.kind != Field::kLiteral) rename_in(field.name);
                rename_in(field.length);
                rename_in(field.width);
            }
        }
    }
}

std::string Layout::text() const {
    std::string text;
    for (std::size_t i = 0; i < lines.size(); ++i) {
        if (loop && loop->start == i) text += text_of(*loop) + '\n';
        text += (is_in_loop(i) ? "  " : "") + text_of(lines[i]) + '\n';
    }
    return text;
}

Rows rows_of(const std::string& input) {
    Rows rows = map_to(split_lines(input), split_words);
    std::erase(rows, Strings());
    return rows;
}

bool is_number(std::string_view word) {
    word.remove_prefix(word.starts_with('-') || word.starts_with('+'));
    const std::size_t point = std::min(word.find('.'), word.size());
    return all_digits(word.substr(0, point)) &&
           (point == word.size() || all_digits(word.substr(point + 1)));
}

std::optional<Integer> SampleReader::value_of(const std::string& count) const {
    constexpr Integer kLargest = 1'000'000;  // no sample that we read has as many values
    const std::optional<Integer> value = count.empty() ? 1 : evaluate(count, values_);
    return value >= 0 && value <= kLargest ? value : std::nullopt;
}

bool SampleReader::accept(const Field& field, const std::string& word) {
    if (field.kind <= Field::kInteger && field.length.empty()) {
        const std::optional<std::int64_t> number = to_number<std::int64_t>(word);
        values_[field.name] = number.value_or(-kUnbounded);
    }
    if (field.kind == Field::kLiteral) return word == field.name;
    if (field.kind == Field::kInteger || field.kind == Field::kReal) return is_number(word);
    return field.width.empty() || value_of(field.width) == word.size();
}

bool SampleReader::read_row(const Line& line, std::vector<Word>* words) {
    if (line.forms[0].size() == 1 && value_of(line.forms[0][0].length) == 0) return true;
    if (rest().empty()) return false;
    const Strings& row = (*rows_)[next_++];
    const auto form = std::ranges::find_if(line.forms, [&](const Fields& fields) {
        return line.forms.size() == 1 || fields[0].name == row[0];
    });
    if (form == line.forms.end()) return false;
    auto word = row.begin();
    for (const Field& field : *form) {
        const Integer left = row.end() - word;
        const std::optional<Integer> count =
            field.kind == Field::kText ? std::max<Integer>(left, 1) : value_of(field.length);
        if (!count || count > left) return false;
        for (Integer i = 0; i < count; ++i, ++word) {
            if (!accept(field, *word)) return false;
            if (words)
                words->push_back({*word, &field, &line, field.kind == Field::kText && i > 0});
        }
    }
    return word == row.end();
}

bool SampleReader::read(const Line& line, std::vector<Word>* words) {
    const std::optional<Integer> rounds = value_of(line.rounds);
    for (Integer i = 0; i < rounds; ++i) {
        const std::size_t before = next_;
        if (!read_row(line, words)) return false;
        if (next_ == before) break;
    }
    // A value of a repeated line cannot count anything after it.
    for (const Field& field : line.rounds.empty() ? Fields() : line.forms[0])
        values_.erase(field.name);
    return rounds.has_value();
}

std::optional<Integer> SampleReader::read_all(const Layout& layout, std::vector<Word>& words) {
    const auto read_lines = [&](std::span<const Line> lines) {
        return std::ranges::all_of(lines, [&](const Line& line) { return read(line, &words); });
    };
    const Loop loop = layout.loop.value_or(Loop{0, "1"});
    if (!read_lines(std::span(layout.lines).first(loop.start))) return std::nullopt;
    const std::optional<Integer> count = value_of(loop.count);
    Integer rounds = 0;
    for (; !rest().empty() && rest()[0] != loop.closing; ++rounds) {
        const std::size_t before = next_;
        if (!read_lines(std::span(layout.lines).subspan(loop.start)) || next_ == before)
            return std::nullopt;
    }
    const bool fits = loop.count.empty() ? rest().size() == !loop.closing.empty() : rounds == count;
    return fits ? std::optional(rounds) : std::nullopt;
}

}  // namespace judge::inline statement
