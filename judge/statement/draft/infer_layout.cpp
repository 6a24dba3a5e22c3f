// A search through layouts, cheapest first, which adds one line at a time. A line of the statement
// costs nothing. A line that only the samples suggest costs more the less it explains.
#include <fmt/format.h>

#include <queue>

#include "statement/draft/steps.h"

namespace judge::inline statement {
namespace {

constexpr double kSmallChange = 0.2;   // to the statement's line, which leaves its meaning alone
constexpr double kDisagreement = 2.5;  // with the statement, the reads or the answers

struct Offer {
    Line line;
    double cost = 0;
};

struct Candidate {
    Layout layout;
    std::size_t stated_lines = 0;  // that it has used or passed
    double cost = 0;
    bool is_as_stated = true;
    bool asks_samples = false;  // for its next line, which is put off since it costs more

    bool operator<(const Candidate& other) const { return cost > other.cost; }
};

// The ways in which a sample may show a line of the statement.
std::vector<Offer> readings_of(Line stated, const std::vector<Fields>& forms, std::size_t number) {
    std::vector<Offer> offers;
    if (forms.size() > 1) offers.push_back({{forms, stated.rounds}, -kSmallChange});
    if (stated.forms[0].empty()) stated.forms[0].push_back({fmt::format("_line{}", number)});
    // Values without names may be the explanation of those before them.
    for (Fields fields = stated.forms[0]; !fields.empty(); fields.pop_back()) {
        const double cost = fields.size() < stated.forms[0].size() ? kSmallChange : 0;
        offers.push_back({{{fields}, stated.rounds}, cost});
        Fields joined = fields;
        for (Field& field : joined) {
            if (field.kind != Field::kCharacter &&
                (field.kind != Field::kUnknown || field.length.empty()))
                continue;
            field = {field.name, Field::kString, "", field.length.empty() ? "1" : field.length};
            if (field.width == "?") field.width.clear();
        }
        const bool has_characters = has(map_to(fields, &Field::kind), Field::kCharacter);
        offers.push_back({{{joined}, stated.rounds},
                          cost + (has_characters ? -kSmallChange : 3 * kSmallChange)});
        if (fields.size() == 1 && stated.rounds.empty() != fields[0].length.empty()) {
            Line turned{{fields}, fields[0].length};
            turned.forms[0][0].length = stated.rounds;
            offers.push_back({turned, cost + 2 * kSmallChange});
        }
        if (fields.back().is_named()) break;
    }
    return offers;
}

// Gives a line from the samples the names of the statement's, as far as they go.
Line named_after(Line line, const Line& stated) {
    if (line.forms.size() > 1 ||
        (line.forms[0][0].kind == Field::kText && stated.forms[0].size() > 1))
        return line;
    Fields singles = stated.forms[0];
    const auto array =
        std::ranges::find_if(singles, [](const Field& field) { return !field.length.empty(); });
    std::map<std::string, std::string> names;
    for (auto single = singles.begin(); const Field& field : line.forms[0]) {
        if (!field.length.empty() && array != singles.end()) single = std::max(single, array);
        if (single != singles.end()) names[field.name] = single++->name;
    }
    Layout one{{line}};
    one.rename(names);
    return one.lines[0];
}

// The lines that the next rows of a sample could be.
class SampleLines {
public:
    SampleLines(const Layout& layout, const SampleReader& reader)
        : layout_(layout), reader_(reader), row_(reader.rest()[0]) {
        Strings singles = layout.possible_counts();
        if (layout.loop) std::erase(singles, layout.loop->count);
        for (std::size_t i = 0; i < singles.size(); ++i) {
            const std::string& n = singles[i];
            // A count that is 1 explains nothing, and one that is new explains more.
            const double cost = (reader.value_of(n) <= 1) + 0.2 * layout.is_count(n) +
                                0.01 * static_cast<double>(i);
            append(counts_, {{n, cost},
                             {n + "-1", cost + 0.7},
                             {n + "+1", cost + 1.6},
                             {"2*" + n, cost + 1.6}});
            for (std::size_t j = 0; j < i; ++j)
                counts_.emplace_back(singles[j] + '*' + n, cost + 2);
        }
    }

    std::vector<Offer> offers(const std::string& stated_rounds) const {
        const std::span<const Strings> rest = reader_.rest();
        const auto alike =
            std::ranges::find_if(rest,
                                 [&](const Strings& row) { return row.size() != row_.size(); }) -
            rest.begin();
        Counts all_rounds = counts_;
        if (alike >= 3) all_rounds.emplace_back(std::to_string(alike), alike > 12 ? 7 : 3.4);
        if (!stated_rounds.empty()) all_rounds.emplace_back(stated_rounds, 0);
        std::vector<Offer> offers;
        for (const Shape& shape : shapes()) {
            if (shape.forms.size() == 1) offers.push_back({{shape.forms}, shape.cost});
            for (const auto& [rounds, cost] : all_rounds) {
                const std::optional<Integer> value = reader_.value_of(rounds);
                if (!value || value > rest.size()) continue;
                const Line line{shape.forms.empty()
                                    ? forms_in(rest.first(static_cast<std::size_t>(*value)))
                                    : shape.forms,
                                rounds};
                if (!line.forms.empty()) offers.push_back({line, shape.cost_if_repeated + cost});
            }
        }
        return offers;
    }

private:
    using Counts = std::vector<std::pair<std::string, double>>;

    struct Shape {
        std::vector<Fields> forms;  // none if the first word of each row tells its form
        double cost = 0;
        double cost_if_repeated = 0;
    };

    Fields singles(std::size_t count) const {
        Fields fields;
        while (fields.size() < count)
            fields.push_back({fmt::format("_{}_{}", layout_.lines.size(), fields.size())});
        return fields;
    }

    std::vector<Shape> shapes() const {
        const std::size_t width = row_.size();
        const auto w = static_cast<double>(width);
        const auto words = std::ranges::count_if(row_, std::not_fn(is_number));
        Fields text = singles(1);
        text[0].kind = Field::kText;
        const double text_cost = words >= 4 ? 2.5 : 4.5 + 8 * (words == 0);
        std::vector<Shape> shapes{{{text}, text_cost, text_cost + 1.2}, {{}, 0, 3.8}};
        if (width <= 8)
            shapes.push_back(
                {{singles(width)}, 1 + 0.55 * w, 1.2 + 0.25 * w + 0.4 * std::max(w - 3, 0.0)});
        Counts lengths = counts_;
        if (width >= 3) lengths.emplace_back(std::to_string(width), 2.9);
        for (const auto& [length, cost] : lengths) {
            Fields array = singles(1);
            array[0].length = length;
            if (reader_.value_of(length) == width)
                shapes.push_back({{array}, 1.2 + cost, 1.9 + cost / 1.5});
        }
        for (std::size_t before = 1; before <= std::min<std::size_t>(3, width); ++before) {
            Fields counted = singles(before + 1);
            counted[before].length = counted[before - 1].name;
            const double cost = 2 + 0.8 * static_cast<double>(before);
            if (row_[before - 1] == std::to_string(width - before))
                shapes.push_back({{counted}, cost, cost - 0.2});
        }
        return shapes;
    }

    // None unless a few words or small numbers start the rows.
    std::vector<Fields> forms_in(std::span<const Strings> rows) const {
        constexpr std::size_t kMost = 6;
        std::map<std::string, std::size_t> widths;
        for (const Strings& row : rows) {
            if (row.size() > kMost || (is_number(row[0]) && row[0].size() > 1) ||
                contains(row[0], "\""))
                return {};
            widths[row[0]] = row.size();
        }
        std::vector<Fields> forms;
        for (const auto& [word, width] : widths)
            forms.emplace_back(singles(width))[0] = {word, Field::kLiteral};
        return forms.size() > 1 && forms.size() <= kMost ? forms : std::vector<Fields>();
    }

    const Layout& layout_;
    const SampleReader& reader_;
    const Strings& row_;
    Counts counts_;
};

// The last line of a sample, if it looks like one that only ends the input.
Strings closing_line_of(const Rows& rows) {
    const auto closes = [](const std::string& word) {
        return has(Strings{"0", "-1", "#", "*", ".", "end", "0.0", "0.00"}, lower(word));
    };
    return std::ranges::all_of(rows.back(), closes) ? rows.back() : Strings();
}

class LayoutSearch {
public:
    LayoutSearch(const std::vector<Sample>& samples, const StatedInput& stated,
                 const ReadTrace& trace)
        : samples_(samples),
          stated_(stated),
          trace_(trace),
          rows_(map_to(samples, [](const Sample& sample) { return rows_of(sample.input); })),
          closing_(closing_line_of(rows_[0])) {}

    InferredLayout run(bool may_ask_samples) {
        constexpr std::size_t kMostWork = 25'000;
        constexpr double kCostOfText = 16;
        Candidate best{.cost = kCostOfText + static_cast<double>(stated_lines().size())};
        open_.push({.is_as_stated = !stated_lines().empty()});
        while (!open_.empty() && open_.top().cost < best.cost && work_ < kMostWork) {
            Candidate candidate = open_.top();
            open_.pop();
            if (candidate.asks_samples) {
                extend_by_samples(candidate);
                continue;
            }
            if (Candidate finished = candidate; finish(finished) && finished.cost < best.cost)
                best = finished;
            extend_as_stated(candidate);
            if (!may_ask_samples) continue;
            candidate.asks_samples = true;
            candidate.is_as_stated = false;
            candidate.cost += !stated_lines().empty();
            open_.push(candidate);
        }
        return {best.layout, best.is_as_stated && !best.layout.lines.empty()};
    }

private:
    const std::vector<Line>& stated_lines() const { return stated_.layout.lines; }

    // Where each sample stands after the lines so far, in the first round of the loop.
    std::vector<SampleReader> readers_after(const Layout& layout) const {
        return map_to(rows_, [&](const Rows& rows) {
            SampleReader reader(rows);
            for (const Line& line : layout.lines) reader.read(line);
            return reader;
        });
    }

    const Line* next_stated(const Candidate& from) const {
        return from.stated_lines < stated_lines().size() ? &stated_lines()[from.stated_lines]
                                                         : nullptr;
    }

    void extend_as_stated(Candidate from) {
        const std::optional<Loop>& loop = stated_.layout.loop;
        if (loop && loop->start == from.stated_lines && !from.layout.loop) {
            start_loop(from, *loop, 0);
            if (loop->count.empty() && !closing_.empty())
                start_loop(from, {0, "", closing_, loop->has_cases}, -kSmallChange);
            from.is_as_stated = false;
            from.cost += kDisagreement / 2;
        }
        const Line* stated = next_stated(from);
        if (!stated) return;
        const std::vector<SampleReader> readers = readers_after(from.layout);
        const bool may_be_queries = ++from.stated_lines == stated_lines().size() ||
                                    std::ranges::none_of(stated->forms[0], &Field::is_named);
        const bool is_repeated = !stated->rounds.empty() || from.layout.loop;
        for (const Offer& offer : readings_of(
                 *stated, may_be_queries && is_repeated ? stated_.forms : std::vector<Fields>(),
                 from.stated_lines))
            add_line(from, offer, readers);
        // A line without values may only announce others, as in "the input has three lines".
        const bool has_values = !stated->forms[0].empty();
        from.is_as_stated &= !has_values;
        from.cost += has_values ? kDisagreement : 4 * kSmallChange;
        open_.push(from);
    }

    void extend_by_samples(Candidate from) {
        constexpr std::size_t kMostAddedLines = 7;
        from.asks_samples = false;
        const std::vector<SampleReader> readers = readers_after(from.layout);
        if (!from.layout.loop) start_loops(from, readers);
        const auto reader = std::ranges::find_if(
            readers, [](const SampleReader& each) { return !each.rest().empty(); });
        if (reader == readers.end() ||
            from.layout.lines.size() > from.stated_lines + kMostAddedLines)
            return;
        const Line* stated = next_stated(from);
        Candidate in_its_place = from;
        ++in_its_place.stated_lines;
        for (const auto& [line, cost] :
             SampleLines(from.layout, *reader).offers(stated ? stated->rounds : "")) {
            if (!add_line(from, {line, cost}, readers) || !stated) continue;
            add_line(in_its_place,
                     {named_after(line, *stated), line.rounds == stated->rounds ? cost / 2 : cost},
                     readers);
        }
    }

    bool add_line(const Candidate& from, const Offer& offer,
                  const std::vector<SampleReader>& readers) {
        const auto fits = [&](SampleReader reader) {
            constexpr std::size_t kRowsPerStep = 32;
            const std::size_t before = reader.rest().size();
            const bool is_read = reader.read(offer.line);
            work_ += 2 + (before - reader.rest().size()) / kRowsPerStep;
            return is_read;
        };
        if (!std::ranges::all_of(readers, fits)) return false;
        Candidate next = from;
        next.layout.lines.push_back(offer.line);
        next.cost += offer.cost;
        work_ += next.layout.lines.size();
        open_.push(std::move(next));
        return true;
    }

    void start_loop(Candidate next, Loop loop, double cost) {
        loop.start = next.layout.lines.size();
        next.layout.loop = loop;
        next.cost += cost;
        open_.push(std::move(next));
    }

    // A loop after the first lines is seldom one of independent cases.
    void start_loops(const Candidate& from, const std::vector<SampleReader>& readers) {
        const Layout& layout = from.layout;
        if (layout.lines.size() > 2) return;
        const auto before = static_cast<double>(layout.fields().size());
        for (const std::string& count : layout.possible_counts()) {
            if (readers[0].value_of(count) > 0)
                start_loop(from, {0, count, {}, layout.fields().size() == 1}, 1.2 * before - 1.15);
        }
        start_loop(from, {.has_cases = layout.lines.empty()}, 2.5 + 2 * before);
        if (!closing_.empty())
            start_loop(from, {0, "", closing_, layout.lines.empty()}, 0.8 + before);
    }

    // Adds what speaks against the candidate, if it reads all samples.
    bool finish(Candidate& candidate) const {
        const Layout& layout = candidate.layout;
        if (layout.lines.size() <= (layout.loop ? layout.loop->start : 0)) return false;
        std::vector<SampleReader::Word> words;
        bool has_several_rounds = false;
        bool answers_each_round = true;
        for (std::size_t i = 0; i < rows_.size(); ++i) {
            const std::optional<Integer> rounds = SampleReader(rows_[i]).read_all(layout, words);
            if (!rounds) return false;
            if (i == 0) candidate.cost += kDisagreement * trace_.objections_to(layout, words);
            has_several_rounds |= rounds > 1;
            answers_each_round &= rounds == rows_of(samples_[i].answer).size();
        }
        const std::size_t unused = stated_lines().size() - candidate.stated_lines;
        candidate.is_as_stated &= unused == 0;
        candidate.cost += kDisagreement * static_cast<double>(unused) + 1.5 * mixed_columns(words);
        if (candidate.is_as_stated) return true;
        // A 1 alone on the first line of every sample is seldom anything but the number of cases.
        const bool is_counted = layout.loop && !layout.loop->count.empty() &&
                                layout.loop->has_cases && rows_[0].size() > 2;
        if (!layout.loop || stated_.layout.loop) {
            candidate.cost += !layout.loop;
        } else if (has_several_rounds) {
            candidate.cost += answers_each_round ? 0 : 1.9;
        } else {
            candidate.cost += is_counted ? 0.25 : 2.7;
        }
        return true;
    }

    // Those that hold both numbers and words, or rows of a grid of digits and something shorter.
    static double mixed_columns(const std::vector<SampleReader::Word>& words) {
        std::map<const Field*, std::vector<std::string_view>> columns;
        for (const SampleReader::Word& word : words) {
            if (word.field->kind == Field::kUnknown) columns[word.field].push_back(word.text);
        }
        const auto is_padded = [](std::string_view text) {
            return text.size() > 1 && text[0] == '0' && all_digits(text);
        };
        const auto is_mixed = [&](const std::vector<std::string_view>& column) {
            const auto varies_in = [&](auto property) {
                return std::ranges::adjacent_find(column, std::not_equal_to(), property) !=
                       column.end();
            };
            return varies_in(is_number) ||
                   (std::ranges::any_of(column, is_padded) && varies_in(std::ranges::size));
        };
        return static_cast<double>(std::ranges::count_if(
            columns, [&](const auto& entry) { return is_mixed(entry.second); }));
    }

    const std::vector<Sample>& samples_;
    const StatedInput& stated_;
    const ReadTrace& trace_;
    std::vector<Rows> rows_;
    Strings closing_;
    std::priority_queue<Candidate> open_;
    std::size_t work_ = 0;  // lines that were read or copied, which bounds both time and memory
};

}  // namespace

InferredLayout infer_layout(const std::vector<Sample>& samples, const StatedInput& stated,
                            const ReadTrace& trace) {
    return LayoutSearch(samples, stated, trace).run(true);
}

bool fits_as_stated(const std::string& input, const StatedInput& stated) {
    return !trim(input).empty() && LayoutSearch({{input, ""}}, stated, {}).run(false).is_as_stated;
}

}  // namespace judge::inline statement
