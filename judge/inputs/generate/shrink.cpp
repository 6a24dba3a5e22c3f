// Smaller inputs that are made of a given one, by cutting parts out and by lowering values.
#include <set>
#include <unordered_set>

#include "inputs/generate/generator.h"

namespace judge::inline inputs {
namespace {

// A size in an Input, by its column and place, and a run of the elements that it counts.
struct Cut {
    std::size_t column = 0;
    std::size_t place = 0;
    std::size_t first = 0;
    std::size_t length = 0;
};

// Copies an input in the order of its text.
class Cutter {
public:
    Cutter(const Format& format, const Input& input, const Cut& cut)
        : format_(format),
          old_(input),
          cut_(cut),
          size_(format.columns[cut.column]),
          cursor_(format, input) {
        new_.columns.resize(input.columns.size());
        for (const Relation& relation : format.relations) {
            if (!relation.is_unequal && relation.left.op == Expr::kVariable &&
                relation.right.variables & only(size_))
                labels_ |= relation.left.variables;
        }
        for (const Structure& structure : format.structures) {
            if (is_renumbered(structure)) labels_ &= ~structure.variables;
        }
    }

    Input run() && {
        copy(format_.layout, true);
        return std::move(new_);
    }

private:
    static bool is_renumbered(const Structure& structure) {
        return structure.is_tree || structure.kind == Structure::kPermutation;
    }

    // The positions to remove from an array, a repeat or a string with this count.
    Range gap_in(const Expr& count) const {
        if (!is_cutting_ || !(count.variables & only(size_))) return {0, -1};
        Scope scope = cursor_.scope();
        scope[size_].high = scope[size_].low -= cut_.length;
        const Integer after = std::max<Integer>(count.range_in(scope).low, 0);
        const Integer length = Integer{cursor_.count(count)} - after;
        const Integer first =
            std::min(after, cut_.first * std::max<Integer>(length / cut_.length, 1));
        return {first, first + length - 1};
    }

    void copy(const std::vector<Part>& parts, bool keeps) {
        for (const Part& part : parts) {
            if (part.hidden) copy_value(*part.hidden, keeps);
            if (part.kind != Part::kLine) {
                copy_sequence(part.count, part.own_variables, keeps,
                              [&](bool stays) { copy(part.body, stays); });
                continue;
            }
            for (const Item& item : part.form_in(cursor_.scope())) {
                if (item.count) {
                    copy_sequence(*item.count, only(item.variable), keeps,
                                  [&](bool stays) { copy_value(item, stays); });
                } else if (!item.literal) {
                    copy_value(item, keeps);
                }
            }
        }
    }

    template <typename Round>
    void copy_sequence(const Expr& count, VariableSet variables, bool keeps, const Round& round) {
        const Range gap = gap_in(count);
        const auto renumbered =
            std::ranges::find_if(format_.structures, [&](const Structure& structure) {
                return keeps && !gap.is_empty() && is_renumbered(structure) &&
                       !(structure.variables & ~variables);
            });
        const bool renumbers = renumbered != format_.structures.end();
        const auto starts =
            renumbers ? map_to(new_.columns, [](const Column& c) { return c.numbers.size(); })
                      : std::vector<std::size_t>();
        std::map<Integer, Integer> merged;  // a removed edge contracts its two nodes
        for (std::size_t i = 0, rounds = cursor_.count(count); i < rounds; ++i) {
            round(keeps && !gap.holds(i));
            if (!renumbers || !gap.holds(i)) continue;
            const auto [low, high] =
                std::minmax({root_of(cursor_.scope()[renumbered->members.front()].low, merged),
                             root_of(cursor_.scope()[renumbered->members.back()].low, merged)});
            if (low != high) merged[high] = low;
        }
        if (renumbers) renumber(*renumbered, starts, merged);
    }

    static Integer root_of(Integer label, std::map<Integer, Integer>& merged) {
        for (auto link = merged.find(label); link != merged.end(); link = merged.find(label)) {
            if (const auto next = merged.find(link->second); next != merged.end())
                link->second = next->second;
            label = link->second;
        }
        return label;
    }

    // Closes the gaps between the labels that are left, and keeps their order.
    void renumber(const Structure& structure, const std::vector<std::size_t>& starts,
                  std::map<Integer, Integer>& merged) {
        std::vector<Integer*> labels;
        for (std::size_t id = 0; id < new_.columns.size(); ++id) {
            if (!(structure.variables & only(format_.columns[id]))) continue;
            for (Integer& label : std::span(new_.columns[id].numbers).subspan(starts[id]))
                labels.push_back(&(label = root_of(label, merged)));
        }
        std::ranges::sort(labels, {}, [](const Integer* label) { return *label; });
        Integer next = structure.lowest.range_in(cursor_.scope()).low - 1;
        for (std::optional<Integer> before; Integer* label : labels) {
            next += std::exchange(before, *label) != *label;
            *label = next;
        }
    }

    void copy_value(const Item& item, bool keeps) {
        const std::size_t place = cursor_.step(item);
        const bool is_the_size = item.column == cut_.column && place == cut_.place;
        if (item.variable == size_) is_cutting_ = is_the_size;
        if (!keeps) return;
        const Variable& variable = format_.variables[item.variable];
        Column& column = new_.columns[item.column];
        Integer number = old_.columns[item.column].numbers[place];
        if (variable.kind == Variable::kString) {
            std::string& string =
                column.strings.emplace_back(old_.columns[item.column].strings[place]);
            Range gap = variable.length ? gap_in(*variable.length) : Range{0, -1};
            if (is_the_size) gap = {cut_.first, cut_.first + cut_.length - 1};
            if (!gap.is_empty() && gap.high < number)
                string.erase(static_cast<std::size_t>(gap.low),
                             static_cast<std::size_t>(gap.high - gap.low + 1));
            number = string.size();
        } else if (is_the_size) {
            number -= cut_.length;
        } else if (is_cutting_ && labels_ & only(item.variable) &&
                   variable.depth > format_.variables[size_].depth) {
            number -= Range{0, cut_.length}.nearest(number - variable.range.low - cut_.first + 1);
        }
        column.numbers.push_back(number);
    }

    const Format& format_;
    const Input& old_;
    Cut cut_;
    VariableId size_;
    VariableSet labels_ = 0;  // the size bounds them, so they may be indices
    Cursor cursor_;
    Input new_;
    bool is_cutting_ = false;  // while the size has the value that is lowered
};

// References to elements are renumbered, and a tree stays one. Other rules may be broken.
Input apply_cut(const Format& format, const Input& input, const Cut& cut) {
    return Cutter(format, input, cut).run();
}

// Beyond so many values a try is slow, and only sweeping changes are worth one.
constexpr std::size_t kFewValues = 300;

class InputShrinker {
public:
    InputShrinker(const Format& format, Input input, std::string text,
                  const std::function<bool(const std::string&)>& still_fails,
                  const std::function<bool()>& out_of_time)
        : format_(format),
          best_(std::move(input)),
          text_(std::move(text)),
          weight_(weight_of(best_)),
          still_fails_(still_fails),
          out_of_time_(out_of_time) {}

    std::string run() && {
        for (std::optional<Weight> before; before != weight_ && !out_of_time_();) {
            before = weight_;
            for (const bool of_strings : {false, true}) {
                for_each_value(
                    [&](const Variable& variable) {
                        return variable.is_size &&
                               (variable.kind == Variable::kString) == of_strings;
                    },
                    [&](std::size_t column, std::size_t place) { cut_down(column, place); });
            }
            if (weight_.first * 2 < before->first) continue;
            for (std::size_t column = 0; column < best_.columns.size(); ++column) flatten(column);
            if (weight_.first > kFewValues) continue;
            lower_values_together();
            lower_each_value();
        }
        return std::move(text_);
    }

private:
    // How many values and characters there are, and how far from zero.
    using Weight = std::pair<std::size_t, Integer>;

    const Variable& variable_of(std::size_t column) const {
        return format_.variables[format_.columns[column]];
    }
    static bool is_plain(const Variable& variable) {
        return !variable.is_count && variable.kind <= Variable::kWord;
    }

    Weight weight_of(const Input& input) const {
        Weight weight;
        for (std::size_t id = 0; id < input.columns.size(); ++id) {
            weight.first += input.columns[id].numbers.size();
            for (const Integer number : input.columns[id].numbers)
                weight.second += 2 * magnitude(number) + (number < 0);
            for (const std::string& string : input.columns[id].strings) {
                weight.first += string.size();
                for (const char c : string) weight.second += variable_of(id).alphabet.find(c) % 256;
            }
        }
        return weight;
    }

    bool attempt(const Input& candidate) {
        if (out_of_time_()) return false;
        Replay replay(candidate);
        std::variant<Input, GenerationFailure> outcome = build_input(format_, replay, 0);
        Input* input = std::get_if<Input>(&outcome);
        if (!input || weight_of(*input) >= weight_) return false;
        std::string text = write_input(format_, *input);
        const bool is_new = tried_.insert(std::hash<std::string>()(text)).second;
        if (!is_new || (format_.is_ambiguous() && validate_input(format_, text)) ||
            !still_fails_(text))
            return false;
        best_ = std::move(*input);
        text_ = std::move(text);
        weight_ = weight_of(best_);
        return true;
    }

    template <typename Edit>
    bool attempt_edit(const Edit& edit) {
        if (out_of_time_()) return false;
        Input candidate = best_;
        edit(candidate);
        return attempt(candidate);
    }

    template <typename Wanted, typename Visit>
    void for_each_value(const Wanted& wanted, const Visit& visit) {
        for (std::size_t column = 0; column < best_.columns.size(); ++column) {
            if (!wanted(variable_of(column))) continue;
            for (std::size_t place = 0;
                 place < best_.columns[column].numbers.size() && !out_of_time_(); ++place)
                visit(column, place);
        }
    }

    Integer value_at(std::size_t column, std::size_t place) const {
        const std::vector<Integer>& numbers = best_.columns[column].numbers;
        return place < numbers.size() ? numbers[place] : 0;
    }

    // Fewer values may do the same harm if they are larger.
    bool attempt_at_extremes(Input candidate) {
        change_all(candidate, [](Integer number) { return number < 0 ? -kUnbounded : kUnbounded; });
        return attempt(candidate);
    }

    // Delta debugging: drop halves of what the size counts, then quarters, down to single elements.
    void cut_down(std::size_t column, std::size_t place) {
        constexpr std::size_t kMostPieces = 16;
        const auto size = [&] { return static_cast<std::size_t>(value_at(column, place)); };
        const auto least =
            static_cast<std::size_t>(std::max<Integer>(variable_of(column).range.low, 0));
        if (variable_of(column).length) return;
        // Most failures need only a few elements, and a try with few is quick.
        for (const std::size_t kept : {least + 2, least + 30}) {
            if (size() <= 4 * kept) break;
            const Input cut = apply_cut(format_, best_, {column, place, kept, size() - kept});
            if (attempt(cut) || attempt_at_extremes(cut)) break;
        }
        for (std::size_t length = size() - std::min(size(), least); length > 0;
             length = length > 1 ? (length + 1) / 2 : 0) {
            for (std::size_t end = size();
                 end >= length && size() >= least + length && !out_of_time_();) {
                const Input cut = apply_cut(format_, best_, {column, place, end - length, length});
                const bool is_cut = attempt(cut) || (end == size() && attempt_at_extremes(cut));
                const bool tries_only_the_ends =
                    weight_.first > kFewValues && size() / length > kMostPieces;
                end = std::min(
                    size(), !is_cut && tries_only_the_ends && end > length ? length : end - length);
                if (!is_cut && end > 0 && end < length) end = length;
            }
        }
    }

    // Sets a whole column to its simplest value, or else its halves, quarters or eighths.
    void flatten(std::size_t column) {
        const Variable& variable = variable_of(column);
        if (!is_plain(variable) && variable.kind != Variable::kString) return;
        for (std::size_t pieces = 1;
             pieces <= std::min<std::size_t>(8, best_.columns[column].numbers.size());
             pieces *= 2) {
            for (std::size_t piece = 0; piece < pieces; ++piece) {
                attempt_edit([&](Input& input) {
                    Column& values = input.columns[column];
                    const std::size_t count = values.numbers.size();
                    for (std::size_t i = count * piece / pieces; i < count * (piece + 1) / pieces;
                         ++i) {
                        if (is_plain(variable)) {
                            values.numbers[i] = 0;
                        } else {
                            std::ranges::fill(values.strings[i], variable.alphabet[0]);
                        }
                    }
                });
            }
        }
    }

    // Closes in on the value nearest to zero for which `try_value` succeeds.
    template <typename Try>
    void lower(Integer value, const Try& try_value) {
        for (const Integer small : {0, 1, -1, 2, 3}) {
            if (magnitude(small) >= magnitude(value) + (value < 0) || try_value(value, small))
                return;
        }
        if (value < 0 && try_value(value, -value)) value = -value;
        for (Integer step = value / 2; step != 0 && !out_of_time_();) {
            if (magnitude(step) <= magnitude(value) && try_value(value, value - step)) {
                value -= step;
            } else {
                step /= 2;
            }
        }
    }

    void change_all(Input& input, const std::function<Integer(Integer)>& change) const {
        for (std::size_t column = 0; column < input.columns.size(); ++column) {
            if (!is_plain(variable_of(column)) || variable_of(column).is_size) continue;
            for (Integer& number : input.columns[column].numbers) number = change(number);
        }
    }

    // Values may have to stay equal, or equally far apart, so they also move together.
    void lower_values_together() {
        std::set<Integer> values;
        for_each_value(is_plain, [&](std::size_t column, std::size_t place) {
            values.insert(value_at(column, place));
        });
        for (const Integer value : values) {
            for (const bool takes_larger_along : {true, false}) {
                lower(value, [&](Integer from, Integer to) {
                    const auto moves = [&](Integer x) {
                        return x == from ||
                               (takes_larger_along && (from > 0 ? x > from : x < from));
                    };
                    return attempt_edit([&](Input& input) {
                        change_all(input, [&](Integer x) { return moves(x) ? x - from + to : x; });
                    });
                });
            }
        }
    }

    void lower_each_value() {
        for_each_value(is_plain, [&](std::size_t column, std::size_t place) {
            lower(value_at(column, place), [&](Integer /*from*/, Integer to) {
                return place < best_.columns[column].numbers.size() &&
                       attempt_edit(
                           [&](Input& input) { input.columns[column].numbers[place] = to; });
            });
        });
        for_each_value([](const Variable& variable) { return variable.kind == Variable::kString; },
                       std::bind_front(&InputShrinker::lower_characters, this));
    }

    void lower_characters(std::size_t column, std::size_t place) {
        for (std::size_t i = 0; i < value_at(column, place); ++i) {
            for (const char c : variable_of(column).alphabet.substr(0, 3)) {
                if (attempt_edit(
                        [&](Input& input) { input.columns[column].strings[place][i] = c; }))
                    break;
            }
        }
    }

    const Format& format_;
    Input best_;
    std::string text_;
    Weight weight_;
    std::unordered_set<std::size_t> tried_;
    const std::function<bool(const std::string&)>& still_fails_;
    const std::function<bool()>& out_of_time_;
};

}  // namespace

std::string shrink_input(const Format& format, std::string text,
                         const std::function<bool(const std::string&)>& still_fails,
                         const std::function<bool()>& out_of_time) {
    std::optional<Input> input = read_input(format, text);
    if (!input) return text;
    return InputShrinker(format, std::move(*input), std::move(text), still_fails, out_of_time)
        .run();
}

Strings split_cases(const Format& format, std::string_view text) {
    const std::optional<Input> input = read_input(format, text);
    const Part* cases = format.cases();
    if (!input || !cases || cases->count.op != Expr::kVariable) return {};
    const auto column = static_cast<std::size_t>(
        std::ranges::find(format.columns, cases->count.variable) - format.columns.begin());
    if (input->columns[column].numbers.size() != 1) return {};
    const auto count = static_cast<std::size_t>(input->columns[column].numbers[0]);
    Strings parts;
    for (std::size_t i = 0; i < count; ++i) {
        Input alone =
            i + 1 < count ? apply_cut(format, *input, {column, 0, i + 1, count - i - 1}) : *input;
        if (i > 0) alone = apply_cut(format, alone, {column, 0, 0, i});
        if (validate_input(format, parts.emplace_back(write_input(format, alone)))) return {};
    }
    return parts;
}

}  // namespace judge::inline inputs
