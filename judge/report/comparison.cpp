#include "report/comparison.h"

#include <cmath>

namespace judge::inline report {
namespace {

ComparisonRow row_of(const Approach& approach, const Timing& timing, const Measure& best,
                     bool is_by_steps) {
    const std::string size = approach.source_size ? to_string(*approach.source_size) : "-";
    if (!timing.accepted())
        return {&approach, {approach.name, to_string(timing.verdict), "-", "-", "-", "-", size}};
    const Estimate& ms = timing.mean.ms;
    const std::optional<double> figure = is_by_steps ? timing.mean.steps : ms.median;
    std::string shown_figure = tr("no count");
    if (!is_by_steps)
        shown_figure =
            fmt::format("{} ±{:.0f}%", format_ms(ms.median), 100 * ms.spread / ms.median);
    else if (figure)
        shown_figure = format_size(*figure);
    const std::string ratio =
        figure ? format_factor(*figure / (is_by_steps ? *best.steps : best.ms.median)) + "×" : "-";
    return {&approach,
            {approach.name, "AC", shown_figure, ratio, format_ms(timing.worst.ms.median),
             to_string(timing.memory), size},
            figure,
            true};
}

ComparisonTable tabulate(const Comparison& comparison, std::size_t group) {
    const TestGroup& compared = comparison.groups[group];
    const auto [order, tied, is_by_steps] = rank_on(group, approaches_of(comparison));
    ComparisonTable table{plural(compared.cases.size(), "{1}: {0} case", "{1}: {0} cases",
                                 compared.name.empty() ? tr("all") : compared.name),
                          {tr("approach"), "", is_by_steps ? tr("steps") : tr("time"), tr("ratio"),
                           tr("max time"), tr("memory"), tr("source")}};
    if (is_by_steps) table.title = tr("{}, by steps, since the best times are close", table.title);
    if (!tied.empty()) table.remarks.push_back(tr("too close to call: {}", names_of(tied)));
    for (const Approach* approach : order) {
        const Timing& timing = approach->by_group[group];
        table.rows.push_back(
            row_of(*approach, timing, order[0]->by_group[group].mean, is_by_steps));
        if (timing.accepted()) continue;
        table.remarks.push_back(
            timing.failed_case.empty()
                ? approach->name + ": " + timing.message
                : tr("{} on {}: {}", approach->name, timing.failed_case, timing.message));
    }
    return table;
}

std::string escape_markdown(std::string_view text) {
    std::string escaped;
    for (const char c : visible(text)) {
        if (contains(R"(\`*_[]<>|&#)", {&c, 1})) escaped += '\\';
        escaped += c == '\n' ? ' ' : c;
    }
    return escaped;
}

std::string counted_in(const Profile& profile, const std::string& what, const std::string& count) {
    return profile.is_complete ? what + ": " + count : tr("{}: at least {}", what, count);
}

// For a report without charts: a sentence on each approach's work, and one on its growth.
std::vector<ComparisonTable> all_sections(const Comparison& comparison) {
    std::vector<ComparisonTable> sections = tables_of(comparison);
    ComparisonTable work{tr("where the work is, on case {}", comparison.profiled_case)};
    ComparisonTable growth{tr("growth, on drawn inputs")};
    for (const Approach* approach : standings_of(comparison).ranking.order) {
        work.remarks.push_back(approach->name + ", " + describe_work(*approach));
        if (approach->growth)
            growth.remarks.push_back(approach->name + ": " + describe_growth(*approach->growth));
    }
    sections.push_back(work);
    if (!growth.remarks.empty()) sections.push_back(growth);
    return sections;
}

}  // namespace

std::string format_ms(double ms) {
    return ms < 1 ? fmt::format("{:.2f} ms", ms)
                  : to_string(Duration(static_cast<Duration::rep>(ms * 1000)));
}

std::string format_factor(double factor) {
    return factor < 10 ? fmt::format("{:.1f}", factor) : format_size(factor);
}

std::string names_of(const Approaches& approaches) {
    return join(map_to(approaches, &Approach::name), ", ");
}

std::vector<ComparisonTable> tables_of(const Comparison& comparison) {
    const std::size_t deciding = standings_of(comparison).group;
    std::vector<ComparisonTable> tables{tabulate(comparison, deciding)};
    for (std::size_t group = 0; group < comparison.groups.size(); ++group) {
        if (group != deciding) tables.push_back(tabulate(comparison, group));
    }
    return tables;
}

std::string format_exact(std::uint64_t count) {
    std::string digits = std::to_string(count);
    for (std::size_t end = digits.size(); end > 3; end -= 3) digits.insert(end - 3, ",");
    return digits;
}

std::string format_size(double size) {
    return size >= 1e10 ? replace_all(fmt::format("{:.3g}", size), "e+", "e")
                        : format_exact(static_cast<std::uint64_t>(std::llround(size)));
}

std::string describe_calls(const FunctionProfile& function, const Profile& profile) {
    const std::string calls =
        function.calls == 1 ? tr("1 call") : tr("{} calls", format_exact(function.calls));
    return counted_in(
        profile, function.name,
        function.depth > 1 ? tr("{}, {} deep", calls, format_exact(function.depth)) : calls);
}

std::string describe_line(const LineProfile& line) {
    const std::string runs = line.runs == 1 ? tr("1 run") : tr("{} runs", format_exact(line.runs));
    return line.library_steps
               ? tr("{} and {} library steps", runs, format_exact(line.library_steps))
               : runs;
}

std::string describe_work(const Approach& approach) {
    if (!approach.profile) return tr("no counts: {}", approach.why_no_profile);
    const Profile& profile = *approach.profile;
    Strings parts;
    if (!profile.functions.empty() && profile.functions[0].calls > 1)
        parts.push_back(describe_calls(profile.functions[0], profile));
    const Place& place = profile.lines[0].place;
    parts.push_back(
        counted_in(profile,
                   profile.texts.size() == 1
                       ? tr("line {}", place.line)
                       : fmt::format("{}:{}", place.file.filename().native(), place.line),
                   describe_line(profile.lines[0])));
    return join(parts, "; ");
}

std::string describe_growth(const Growth& growth) {
    const auto at = [&](double size) {
        return fmt::format("{} = {}", growth.variable, format_size(size));
    };
    Strings parts;
    if (!growth.order.empty())
        parts.push_back(
            tr("about {}", replace_all(translate(growth.order), "{0}", growth.variable)));
    if (growth.crashes_at) {
        parts.push_back(tr("crashes or runs out of memory at {}", at(*growth.crashes_at)));
    } else if (!growth.ms_at_largest) {
        parts.push_back(growth.points.empty()
                            ? tr("too slow to measure")
                            : tr("too slow beyond {}", at(growth.points.back().size)));
    } else if (*growth.ms_at_largest > in_ms(kLongestDuration)) {
        parts.push_back(tr("over a day at {}", at(growth.largest)));
    } else {
        parts.push_back(tr("{} at {}", format_ms(*growth.ms_at_largest), at(growth.largest)));
    }
    return join(parts, ", ");
}

Strings footnotes(const Comparison& comparison) {
    Strings notes = comparison.notes;
    notes.push_back(
        tr("A time is the CPU time for one case with its start-up: the median of {} rounds.",
           comparison.rounds));
    notes.push_back(tr("A step is a stretch of code without a branch."));
    return notes;
}

Text describe(const Comparison& comparison) {
    constexpr std::size_t kWidth = 100;
    Text text;
    for (Style style = Style::kBold; const std::string& sentence : conclusion_of(comparison))
        text.line(wrap(sentence, kWidth), std::exchange(style, Style::kPlain));
    for (const ComparisonTable& table : all_sections(comparison)) {
        text.line().line(table.title, Style::kBold);
        std::vector<Strings> rows{table.header};
        std::vector styles{Style::kDim};
        for (const ComparisonRow& row : table.rows) {
            rows.push_back(row.cells);
            styles.push_back(row.has_passed ? Style::kPlain : Style::kBad);
        }
        if (!table.rows.empty()) text.table(rows, "llrrrrr", styles);
        for (const std::string& remark : table.remarks) text.line(remark);
    }
    text.line();
    for (const std::string& note : footnotes(comparison)) text.line(note, Style::kDim);
    return text;
}

std::string as_markdown(const Comparison& comparison) {
    const auto line_of = [](Strings cells) {
        for (std::string& cell : cells) cell = escape_markdown(cell);
        return "| " + join(cells, " | ") + " |\n";
    };
    std::string text = join(map_to(conclusion_of(comparison), escape_markdown), "\n") + '\n';
    for (const ComparisonTable& table : all_sections(comparison)) {
        text += "\n### " + escape_markdown(table.title) + '\n';
        if (!table.rows.empty())
            text += '\n' + line_of(table.header) + "|---|---|--:|--:|--:|--:|--:|\n";
        for (const ComparisonRow& row : table.rows) text += line_of(row.cells);
        for (const std::string& remark : table.remarks)
            text += '\n' + escape_markdown(remark) + '\n';
    }
    return text + '\n' + join(map_to(footnotes(comparison), escape_markdown), "\n") + '\n';
}

}  // namespace judge::inline report
