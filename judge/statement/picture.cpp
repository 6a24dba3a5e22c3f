#include "statement/readers.h"

namespace judge::inline statement {
namespace {

// "a_(i,j)", or dots if it has no base.
struct Cell {
    std::string base;
    Strings indices;
    bool touches_previous = false;
};

// Values that stand in one row. `index` numbers the row among its like.
struct DrawnRow {
    Fields fields;  // none for a row of dots
    std::string index;
    Strings single_names;  // for a row that is not repeated: x1 and y1 in place of x and y

    bool is_like(const DrawnRow& other) const {
        return !index.empty() && !other.index.empty() &&
               std::ranges::equal(fields, other.fields, {}, &Field::name, &Field::name);
    }
};

class PictureReader {
public:
    std::optional<Layout> read(const Strings& picture) && {
        std::vector<DrawnRow> rows;
        for (const std::string& text : picture) {
            const std::optional<DrawnRow> row = read_row(text);
            if (!row) return std::nullopt;
            if (!row->fields.empty() || (!rows.empty() && !rows.back().fields.empty()))
                rows.push_back(*row);
        }
        for (std::span<const DrawnRow> rest = rows; !rest.empty();)
            rest = rest.subspan(add_lines(rest));
        return layout_.lines.empty() ? std::nullopt : std::optional(layout_);
    }

private:
    // A page may have lost the subscripts: after "a1" comes "aN".
    Cell cell_from(const Phrase& phrase) {
        const Strings parts = split_words(replace_all(phrase.argument, ",", " "));
        if (parts.empty()) return {};
        Cell cell{parts[0], {parts.begin() + 1, parts.end()}};
        for (const std::string& base : indexed_) {
            const std::string rest = cell.base.substr(std::min(base.size(), cell.base.size()));
            if (cell.indices.empty() && cell.base.starts_with(base) && has(singles_, rest))
                cell = {base, {rest}};
        }
        (cell.indices.empty() ? singles_ : indexed_).push_back(cell.base);
        return cell;
    }

    // In a grid, "s_(11)" to "s_(1W)" have two indices each.
    static void split_indices(Cell& first, Cell& last) {
        const auto is_pair = [](const Cell& cell) {
            return cell.indices.size() == 1 && cell.indices[0].size() >= 2;
        };
        if (!is_pair(first) || !is_pair(last) || first.indices[0][0] != last.indices[0][0]) return;
        for (Cell* cell : {&first, &last})
            cell->indices = {cell->indices[0].substr(0, 1), cell->indices[0].substr(1)};
    }

    // Takes an array or a single value from the front, and returns how many cells that were.
    static std::size_t add_field(std::span<const Cell> cells, DrawnRow& row) {
        const auto end = std::ranges::find_if(cells, [&](const Cell& cell) {
            return !cell.base.empty() && (cell.base != cells[0].base || cell.indices.empty());
        });
        const std::span<const Cell> run(cells.begin(), end);
        const bool has_dots = has(map_to(run, &Cell::base), "");
        const bool is_array = run.size() > 1 && !run[0].indices.empty() &&
                              !run.back().base.empty() &&
                              (has_dots || run[0].indices.size() > 1 || run[1].touches_previous);
        Cell first = cells[0];
        Field field{first.base};
        if (is_array) {
            Cell last = run.back();
            split_indices(first, last);
            const bool is_by_columns = first.indices.back() == last.indices.back();
            if (is_by_columns) std::ranges::reverse(first.indices);
            field.length = count_between(first.indices.back(),
                                         last.indices[is_by_columns ? 0 : last.indices.size() - 1]);
            field.first_index = evaluate(first.indices.back(), {}).value_or(1);
            if (run[1].touches_previous && (!run[1].base.empty() || run.back().touches_previous))
                field.kind = Field::kCharacter;
            first.indices.pop_back();
        }
        if (row.index.empty() && !first.indices.empty()) row.index = first.indices[0];
        row.single_names.push_back(first.base + name_from(join(first.indices, ""), false));
        if (std::ranges::count(row.fields, field.name, &Field::name))
            field.name = row.single_names.back();
        row.fields.push_back(field);
        return is_array ? run.size() : 1;
    }

    std::optional<DrawnRow> read_row(std::string text) {
        std::vector<Cell> cells;
        for (std::size_t end = 0; const Phrase& phrase : take_phrases("cells", text)) {
            cells.push_back(cell_from(phrase));
            cells.back().touches_previous = phrase.start == std::exchange(end, phrase.end);
        }
        if (text.find_first_not_of("~ ,") != std::string::npos) return std::nullopt;
        DrawnRow row;
        for (std::span<const Cell> rest = cells; !rest.empty();)
            rest = rest.subspan(rest[0].base.empty() ? 1 : add_field(rest, row));
        return row;
    }

    // Takes a line from the front, or the lines of a loop, and returns how many rows that were.
    std::size_t add_lines(std::span<const DrawnRow> rows) {
        const DrawnRow& first = rows[0];
        if (first.fields.empty()) return 1;
        const auto end = std::ranges::find_if(
            rows, [&](const DrawnRow& row) { return !row.fields.empty() && !row.is_like(first); });
        const std::span<const DrawnRow> run(rows.begin(), end);
        const auto is_dots = [](const DrawnRow& row) { return row.fields.empty(); };
        const bool is_repeated =
            run.size() > 1 && !is_dots(run.back()) &&
            (std::ranges::any_of(run, is_dots) || !first.fields[0].length.empty());
        if (is_repeated) {
            add_line(first, count_between(first.index, run.back().index));
            return run.size();
        }
        // The last rows are like the first ones, with dots between: a loop of several lines.
        const auto dots = std::ranges::find_if(rows, is_dots);
        const std::size_t period = static_cast<std::size_t>(rows.end() - dots) - 1;
        if (dots != rows.end() && period > 1 && dots[1].is_like(first) &&
            2 * period < rows.size()) {
            layout_.loop = {
                layout_.lines.size(), count_between(first.index, dots[1].index), {}, false};
            for (const DrawnRow& row : rows.first(period)) add_line(row, "");
            return rows.size();
        }
        DrawnRow single = first;
        for (std::size_t i = 0; i < single.fields.size(); ++i)
            single.fields[i].name = first.single_names[i];
        add_line(single, "");
        return 1;
    }

    // A count may be one of many, as the "K_1" in "a_(1,K_1)", or a single value like "N_1".
    void add_line(const DrawnRow& row, const std::string& rounds) {
        Line& line = layout_.lines.emplace_back(Line{{row.fields}, rounds});
        std::map<std::string, std::string> names;
        std::string counts = rounds;
        for (Field& field : line.forms[0]) {
            counts += ' ' + field.length;
            if (field.length.empty()) field.first_index = evaluate(row.index, {}).value_or(1);
        }
        for (const std::string& mention : names_in(counts)) {
            names[mention] = resolve_mention(mention, layout_.names())
                                 .value_or(mention.substr(0, mention.find('_')));
        }
        layout_.rename(names);
        for (Field& field : line.forms[0]) {
            const auto is_given = [&](const std::string& name) {
                return has(layout_.names(), name);
            };
            if (!std::ranges::all_of(names_in(field.length), is_given)) field.length = "?";
        }
    }

    Layout layout_;
    Strings singles_;
    Strings indexed_;
};

}  // namespace

std::optional<Layout> read_pictures(const std::vector<Strings>& pictures) {
    std::optional<Layout> layout =
        pictures.empty() ? std::nullopt : PictureReader().read(pictures[0]);
    if (!layout || layout->loop) return layout;
    Line& last = layout->lines.back();
    const std::vector<Phrase> stand_ins = find_phrases("stand-ins", last.forms[0][0].name);
    if (stand_ins.empty() || last.rounds.empty() || last.forms[0].size() > 1) return layout;
    last.forms[0].clear();
    const std::optional<Layout> inner =
        pictures.size() == 2 ? PictureReader().read(pictures[1]) : std::nullopt;
    if (!inner || inner->loop) return layout;
    layout->loop = {layout->lines.size() - 1, last.rounds, {}, stand_ins[0].kind == "case"};
    layout->lines.pop_back();
    append(layout->lines, inner->lines);
    return layout;
}

}  // namespace judge::inline statement
