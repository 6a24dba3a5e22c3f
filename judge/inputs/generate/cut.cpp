// Takes parts out of an input, and lowers what counts them.
#include "inputs/generate/generator.h"

namespace judge::inline inputs {
namespace {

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

}  // namespace

Input apply_cut(const Format& format, const Input& input, const Cut& cut) {
    return Cutter(format, input, cut).run();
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
