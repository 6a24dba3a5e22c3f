// The reports of `judge compare`. Each group has a table, the same in the terminal, Markdown and
// HTML.
#pragma once

#include "commands/compare/winner.h"
#include "report/text.h"

namespace judge::inline report {

struct ComparisonRow {
    const Approach* approach = nullptr;
    Strings cells;
    std::optional<double> figure;  // the time or the steps that put it in its place
    bool has_passed = false;
};

struct ComparisonTable {
    std::string title;
    Strings header;
    std::vector<ComparisonRow> rows;
    Strings remarks;
};

// The one that decides the winner comes first.
std::vector<ComparisonTable> tables_of(const Comparison& comparison);

// "about n², 41 s at n = 200,000".
std::string describe_growth(const Growth& growth);

// "search: 1,201 calls, 10 deep; line 23: 5,000 runs", or why there are no counts.
std::string describe_work(const Approach& approach);

// "search: 1,201 calls, 10 deep".
std::string describe_calls(const FunctionProfile& function, const Profile& profile);

// "5,000 runs", with the steps in libraries if there are any.
std::string describe_line(const LineProfile& line);

// With commas between its thousands.
std::string format_exact(std::uint64_t count);
std::string format_size(double size);
std::string format_factor(double factor);
std::string format_ms(double ms);
std::string names_of(const Approaches& approaches);

// How the figures were taken.
Strings footnotes(const Comparison& comparison);

Text describe(const Comparison& comparison);
std::string as_markdown(const Comparison& comparison);

// winner.cpp: the sentences that open a comparison's report.
// Who wins and by how much. Then, as far as there are any: why, who fails, and who leads elsewhere.
Strings conclusion_of(const Comparison& comparison);

// charts.cpp: the charts of `compare --html`, each with its heading, as HTML with inline SVG.

// For each approach, the calls of its busiest recursive function. Empty if nothing recurses.
std::string depth_chart(const Comparison& comparison);

// The class that gives an approach its colour.
std::string series_of(const Approach& approach, const Comparison& comparison);

// The approach's name, after a dot of its colour.
std::string legend_of(const Approach& approach, const Comparison& comparison);

// Empty if no input was grown.
std::string growth_chart(const Comparison& comparison);

extern const std::string_view kPageStyle;  // page.css

// One page without scripts or outside files, for light and dark screens.
std::string as_html(const Comparison& comparison);

}  // namespace judge::inline report
