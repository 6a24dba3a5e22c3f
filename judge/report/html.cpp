#include "report/comparison.h"

#include <cmath>

#include "report/output_file.h"

namespace judge::inline report {
namespace {

std::string element(std::string_view tag, const std::string& text) {
    return fmt::format("<{0}>{1}</{0}>\n", tag, escape_markup(text));
}

std::string elements(std::string_view tag, std::span<const std::string> texts) {
    return join(map_to(texts, [&](const std::string& text) { return element(tag, text); }), "");
}

std::string group_section(const ComparisonTable& table, const Comparison& comparison) {
    const double longest =
        std::ranges::max(table.rows, {}, &ComparisonRow::figure).figure.value_or(1);
    std::string html = element("h2", table.title) + "<table class=\"ranks\">\n<tr>" +
                       elements("th", table.header) + "</tr>\n";
    for (const ComparisonRow& row : table.rows) {
        const std::string bar =
            row.figure
                ? fmt::format(R"(<div class="bar {}" style="width:{:.1f}%"></div>)",
                              series_of(*row.approach, comparison), 100 * *row.figure / longest)
                : "";
        html += fmt::format("<tr{}><td>{}{}</td>\n{}</tr>\n",
                            row.has_passed ? "" : " class=\"failed\"", escape_markup(row.cells[0]),
                            bar, elements("td", std::span(row.cells).subspan(1)));
    }
    return html + "</table>\n" + elements("p", table.remarks);
}

// Counts differ by powers of ten, so the shade follows their logarithm.
std::string source_table(const fs::path& file, const Profile& profile, std::uint64_t most) {
    constexpr double kDarkest = 0.6;
    std::map<int, const LineProfile*> counted;
    for (const LineProfile& line : profile.lines) {
        if (line.place.file == file) counted[line.place.line] = &line;
    }
    std::string html = "<table class=\"code\">\n";
    for (int number = 0; const std::string& text : split_lines(profile.texts.at(file))) {
        const LineProfile* line = counted[++number];
        const std::string shade =
            line ? fmt::format(R"( style="--heat:{:.2f}" title="{}")",
                               kDarkest * std::log(line->count()) / std::log1p(most),
                               escape_markup(describe_line(*line)))
                 : "";
        const std::string count =
            line ? (profile.is_complete ? "" : "≥") + format_exact(line->count()) : "";
        html += fmt::format("<tr{}><td>{}</td><th>{}</th><td>{}</td></tr>\n", shade, number, count,
                            escape_markup(text));
    }
    return html + "</table>\n";
}

// A long source stays folded until it is asked for.
std::string source_column(const Approach& approach, const Comparison& comparison,
                          std::uint64_t most) {
    constexpr std::size_t kMostOpenLines = 80;
    std::string tables;
    for (const auto& [file, text] : approach.profile->texts) {
        if (approach.profile->texts.size() > 1) tables += element("h3", file.filename());
        tables += source_table(file, *approach.profile, most);
    }
    return fmt::format("<details{}><summary><b>{}</b>, {}</summary>\n{}</details>\n",
                       split_lines(tables).size() > kMostOpenLines ? "" : " open",
                       legend_of(approach, comparison), escape_markup(describe_work(approach)),
                       tables);
}

// All share one scale of shades, so that they can be held against each other.
std::string sources_section(const Comparison& comparison) {
    const Approaches counted =
        filter(standings_of(comparison).ranking.order,
               [](const Approach* each) { return each->profile.has_value(); });
    if (counted.empty()) return "";
    std::uint64_t most = 0;
    for (const Approach* approach : counted)
        most = std::max(most, approach->profile->lines[0].count());
    std::string html =
        element("h2", tr("where the work is, on case {}", comparison.profiled_case)) +
        element("p", tr("Beside each line is how often it ran, plus its steps inside the standard "
                        "library.")) +
        "<div class=\"sources\">\n";
    for (const Approach* approach : counted) html += source_column(*approach, comparison, most);
    return html + "</div>\n";
}

}  // namespace

std::string as_html(const Comparison& comparison) {
    const std::string title = comparison.problem.empty()
                                  ? tr("Approaches compared")
                                  : tr("{}: approaches compared", comparison.problem);
    const Strings conclusion = conclusion_of(comparison);
    std::string html = fmt::format(
        "<!DOCTYPE html>\n<html lang=\"{}\">\n<meta charset=\"utf-8\">\n"
        "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
        "{}<style>{}</style>\n<header>\n{}{}{}</header>\n",
        tr("en"), element("title", title), kPageStyle, element("p", title),
        element("h1", conclusion[0]), elements("p", std::span(conclusion).subspan(1)));
    for (const ComparisonTable& table : tables_of(comparison))
        html += group_section(table, comparison);
    return html + element("p", join(footnotes(comparison), " ")) + growth_chart(comparison) +
           depth_chart(comparison) + sources_section(comparison) + "</html>\n";
}

}  // namespace judge::inline report
