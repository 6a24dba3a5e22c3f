#include "inputs/values/input.h"

#include <fmt/format.h>

namespace judge::inline inputs {
namespace {

std::string_view take_token(std::string_view& line) {
    const auto length = std::ranges::find_if(line, is_space) - line.begin();
    const std::string_view token = line.substr(0, static_cast<std::size_t>(length));
    line = trim(line.substr(token.size()));
    return token;
}

std::optional<Integer> to_integer(std::string_view token, int decimals) {
    const bool is_negative = token.starts_with('-');
    token.remove_prefix(is_negative || token.starts_with('+'));
    const std::size_t point = token.find('.');
    const std::size_t written = point == std::string_view::npos ? 0 : token.size() - point - 1;
    if (token.empty() || token == "." || std::cmp_greater(written, decimals) ||
        (point < token.size() && !decimals))
        return std::nullopt;
    Integer number = 0;
    for (std::size_t i = 0; i < token.size() + static_cast<std::size_t>(decimals) - written; ++i) {
        if (i == point) continue;
        const char digit = i < token.size() ? token[i] : '0';
        if (!is_digit(digit)) return std::nullopt;
        number = std::min(number * 10 + (digit - '0'), kUnbounded);
    }
    return is_negative ? -number : number;
}

std::string_view cut_decimals(std::string_view token, const Variable& variable) {
    const std::size_t point =
        variable.may_have_more_decimals ? token.find('.') : std::string_view::npos;
    if (point == std::string_view::npos || !all_digits(token.substr(point + 1))) return token;
    return token.substr(
        0, point + static_cast<std::size_t>(variable.decimals + (variable.decimals > 0)));
}

class Reader {
public:
    Reader(const Format& format, std::string_view text)
        : format_(format), rest_(text), scope_(format.variables.size()) {
        input_.columns.resize(format.columns.size());
    }

    std::optional<Input> read() {
        if (!read(format_.layout)) return std::nullopt;
        if (next_line().empty()) return std::move(input_);
        why_ = tr("the layout has ended before this line");
        return std::nullopt;
    }

    ValidationError error() const { return {std::max(line_number_, 1U), why_}; }

private:
    bool refuse(std::string why) {
        why_ = std::move(why);
        return false;
    }

    std::string_view next_line(bool may_be_empty = false) {
        while (!rest_.empty()) {
            const std::size_t end = std::min(rest_.find('\n'), rest_.size() - 1);
            const std::string_view line = trim(rest_.substr(0, end + 1));
            rest_.remove_prefix(end + 1);
            ++line_number_;
            if (!line.empty() || may_be_empty) return line;
        }
        return {};
    }

    bool read(const std::vector<Part>& parts) {
        return std::ranges::all_of(parts, [&](const Part& part) {
            if (part.kind == Part::kLine) return read_line(part);
            return part.closing ? read_until(part) : read_repeat(part);
        });
    }

    std::optional<std::size_t> count(const Expr& expr) {
        const Range count = expr.range_in(scope_);
        if (Range{0, kLargestInput.count}.holds(count.low))
            return static_cast<std::size_t>(count.low);
        refuse(tr("{} cannot be a count", to_string(count.low)));
        return std::nullopt;
    }

    bool read_repeat(const Part& part) {
        const auto rounds = count(part.count);
        for (std::size_t i = 0; rounds && i < *rounds; ++i) {
            const std::size_t before = rest_.size();
            if (!read(part.body)) return false;
            idle_rounds_ += rest_.size() == before;
            if (idle_rounds_ > kMostIdleRounds) return refuse(tr("too many lines are empty"));
        }
        return rounds.has_value();
    }

    bool read_until(const Part& part) {
        for (Integer rounds = 0;; ++rounds) {
            const auto start = std::tuple(rest_, line_number_);
            const std::string_view line = next_line();
            if (part.closing->empty() ? line.empty() : split_words(line) == *part.closing) {
                keep(*part.hidden, rounds);
                return true;
            }
            if (line.empty())
                return refuse(tr("the closing line `{}` is missing", join(*part.closing, " ")));
            std::tie(rest_, line_number_) = start;
            if (!read(part.body)) return false;
            if (rest_.size() == std::get<0>(start).size()) return refuse(tr("a case has no lines"));
        }
    }

    // The first form that matches wins. If none does, the one that came furthest tells why.
    bool read_line(const Part& part) {
        if (!part.hidden) return read_form(part.forms[0], false);
        const auto start = std::tuple(rest_, line_number_);
        std::tuple<std::size_t, std::string, std::uint32_t> best;
        for (Integer choice = 0; const Form& form : part.forms) {
            std::tie(rest_, line_number_) = start;
            kept_.clear();
            if (read_form(form, true)) {
                keep(*part.hidden, choice);
                return true;
            }
            if (choice++ == 0 || matched_ > std::get<0>(best))
                best = {matched_, why_, line_number_};
            for (const std::size_t id : kept_) {
                Column& column = input_.columns[id];
                column.numbers.pop_back();
                column.lines.pop_back();
                if (!column.strings.empty()) column.strings.pop_back();
            }
        }
        line_number_ = std::get<2>(best);
        return refuse(std::get<0>(best) ? std::get<1>(best)
                                        : tr("it has none of the forms in line {}", part.line));
    }

    bool read_form(const Form& form, bool is_one_of_several) {
        std::optional<std::string_view> line;  // not fetched for a form that turns out to be empty
        matched_ = 0;
        for (const Item& item : form) {
            const auto values = item.count ? count(*item.count) : 1;
            if (!values) return false;
            if (item.literal == "") continue;
            for (std::size_t i = 0; i < *values; ++i, ++matched_) {
                if (!line) line = next_line(form.size() == 1 && may_be_empty(item));
                if (!(item.literal ? read_literal(*item.literal, *line)
                                   : read_value(item, *line, is_one_of_several)))
                    return false;
            }
        }
        return !line || line->empty() ||
               refuse(tr("`{}` is more than the layout has in this line", shorten(*line, 20)));
    }

    bool may_be_empty(const Item& item) const {
        const Variable& variable = format_.variables[item.variable];
        return !item.literal && !item.count && variable.kind == Variable::kString &&
               (variable.length ? variable.length->range_in(scope_).low : variable.legal.low) <= 0;
    }

    bool read_literal(const std::string& literal, std::string_view& line) {
        return std::ranges::all_of(split_words(literal),
                                   [&](const auto& word) { return take_token(line) == word; }) ||
               refuse(tr("expected `{}`", literal));
    }

    bool read_value(const Item& item, std::string_view& line, bool must_be_legal) {
        const Variable& variable = format_.variables[item.variable];
        if (line.empty() && !may_be_empty(item))
            return refuse(tr("a value for `{}` is missing", variable.name));
        const std::string_view token =
            variable.may_have_spaces ? std::exchange(line, {}) : take_token(line);
        std::optional<Integer> number = token.size();
        if (variable.kind == Variable::kWord)
            number = std::ranges::find(format_.words, token) - format_.words.begin();
        if (variable.kind == Variable::kNumber)
            number = to_integer(cut_decimals(token, variable), variable.decimals);
        if (!number) {
            return refuse(variable.decimals
                              ? tr("`{}` is `{}`, which is no number with at most {} decimals",
                                   variable.name, shorten(token, 20), variable.decimals)
                              : tr("`{}` is `{}`, which is no whole number", variable.name,
                                   shorten(token, 20)));
        }
        const auto forbids = [&](const Restriction& rule) {
            return rule.variable == item.variable && !rule.is_draw_rule &&
                   !rule.admits(*number, token);
        };
        if (must_be_legal &&
            (!variable.legal.holds(*number) || std::ranges::any_of(format_.restrictions, forbids)))
            return refuse(tr("`{}` is `{}`, which its rules do not allow", variable.name,
                             shorten(token, 20)));
        keep(item, *number);
        if (variable.kind == Variable::kString)
            input_.columns[item.column].strings.emplace_back(token);
        if (must_be_legal) kept_.push_back(item.column);
        return true;
    }

    void keep(const Item& item, Integer number) {
        scope_[item.variable] = {number, number};
        input_.columns[item.column].numbers.push_back(number);
        input_.columns[item.column].lines.push_back(line_number_);
    }

    static constexpr std::size_t kMostIdleRounds = 4'000'000;

    const Format& format_;
    std::string_view rest_;
    std::uint32_t line_number_ = 0;
    Scope scope_;
    Input input_;
    std::string why_;
    std::size_t idle_rounds_ = 0;
    std::size_t matched_ = 0;        // items of the form that is being tried
    std::vector<std::size_t> kept_;  // the columns that it has added to
};

class Writer {
public:
    Writer(const Format& format, const Input& input)
        : format_(format), input_(input), cursor_(format, input) {}

    std::string write() && {
        // Room that stays unused costs nothing, while growing copies all that was written.
        std::size_t values = 0;
        for (const Column& column : input_.columns) values += column.numbers.size();
        text_.reserve(std::min(values * sizeof "-1000000000", kLargestInput.count));
        write(format_.layout);
        return std::move(text_);
    }

private:
    void write(const std::vector<Part>& parts) {
        for (const Part& part : parts) {
            if (part.hidden) cursor_.step(*part.hidden);
            if (part.kind == Part::kLine) {
                write(part.form_in(cursor_.scope()));
                continue;
            }
            for (std::size_t left = cursor_.count(part.count); left > 0; --left) write(part.body);
            if (part.closing && !part.closing->empty()) text_ += join(*part.closing, " ") + '\n';
        }
    }

    void write(const Form& form) {
        const std::size_t start = text_.size();
        for (const Item& item : form) {
            for (std::size_t left = item.count ? cursor_.count(*item.count) : 1; left > 0; --left) {
                const std::size_t before = text_.size();
                if (item.literal) {
                    text_ += *item.literal;
                } else {
                    write_value(item);
                }
                if (text_.size() > before) text_ += ' ';
            }
        }
        if (text_.size() > start) text_.pop_back();
        text_ += '\n';
    }

    void write_value(const Item& item) {
        const Variable& variable = format_.variables[item.variable];
        const Column& column = input_.columns[item.column];
        const std::size_t place = cursor_.step(item);
        const Integer number = column.numbers[place];
        if (variable.kind == Variable::kString) {
            text_ += column.strings[place];
        } else if (variable.kind == Variable::kWord) {
            text_ += format_.words[static_cast<std::size_t>(number)];
        } else if (const auto narrow = static_cast<std::int64_t>(number);
                   narrow == number && !variable.decimals) {
            const fmt::format_int digits(narrow);
            text_.append(digits.data(), digits.size());
        } else {
            text_ += to_string(number, variable.decimals);
        }
    }

    const Format& format_;
    const Input& input_;
    Cursor cursor_;
    std::string text_;
};

}  // namespace

std::optional<Input> read_input(const Format& format, std::string_view text,
                                ValidationError* error) {
    Reader reader(format, text);
    std::optional<Input> input = reader.read();
    if (error) *error = reader.error();
    return input;
}

std::string write_input(const Format& format, const Input& input) {
    return Writer(format, input).write();
}

}  // namespace judge::inline inputs
