#include "report/comparison.h"

#include <cmath>

#include "report/output_file.h"

namespace judge::inline report {
namespace {

// It also gives the approach its colour.
std::size_t number_of(const Approach& approach, const Comparison& comparison) {
    return static_cast<std::size_t>(&approach - comparison.approaches.data());
}

struct ChartPoint {
    double x = 0;  // from 0 at the left to 1
    double value = 0;
    std::string title;
};

// Values go upwards by powers of ten, to just over `top`. Widths are shares of the page's, so that
// the text keeps its size on any screen.
class LogChart {
public:
    LogChart(const Comparison& comparison, int lowest_power, double top,
             std::string (*label)(double))
        : comparison_(comparison), lowest_(lowest_power), highest_(std::log10(top) + 0.6) {
        for (int power = lowest_; power <= highest_; ++power)
            add_level(std::pow(10.0, power), "", R"(x="-6" dy="4")", label(std::pow(10.0, power)));
    }

    void add_limit(Duration limit) {
        add_level(in_ms(limit), "limit", R"(x="100%" dy="-5")", tr("limit {}", limit));
    }

    void add_tick(double x, const std::string& label) {
        svg_ +=
            fmt::format(R"(<line x1="{0:.1f}%" x2="{0:.1f}%" y2="100%"/>)"
                        R"(<text x="{0:.1f}%" y="100%" dy="16" text-anchor="middle">{1}</text>)",
                        100 * x, escape_markup(label));
    }

    // Each curve has its dashes where the others have gaps, so that none can hide another.
    void add_curve(const Approach& approach, const std::vector<ChartPoint>& points,
                   const std::string& remark) {
        constexpr std::size_t kDash = 7;
        const std::string series = series_of(approach, comparison_);
        std::string path;
        for (const ChartPoint& point : points) {
            path += fmt::format("{:.1f},{:.1f} ", 100 * point.x, y_of(point.value));
            svg_ += fmt::format(
                R"(<circle class="{}" cx="{:.1f}%" cy="{:.1f}%" r="4"><title>{}</title></circle>)",
                series, 100 * point.x, y_of(point.value),
                escape_markup(approach.name + ", " + point.title));
        }
        svg_ += fmt::format(R"(<svg class="{0}" viewBox="0 0 100 100" preserveAspectRatio="none">)"
                            R"(<polyline points="{1}"/><polyline class="dashes" points="{1}" )"
                            R"(stroke-dasharray="{2} {3}" stroke-dashoffset="{4}"/></svg>)",
                            series, path, kDash, kDash * (comparison_.approaches.size() - 1),
                            kDash * number_of(approach, comparison_));
        legend_ += fmt::format("<span>{} <i>{}</i></span>\n", legend_of(approach, comparison_),
                               escape_markup(remark));
    }

    std::string html(const std::string& title) const {
        return fmt::format(
            "<h2>{0}</h2>\n<figure><svg role=\"img\" aria-label=\"{0}\">{1}</svg></figure>\n"
            "<p class=\"legend\">{2}</p>\n",
            escape_markup(title), svg_, legend_);
    }

private:
    // In percent, from the top.
    double y_of(double value) const {
        return 100 * std::clamp((highest_ - std::log10(value)) / (highest_ - lowest_), 0.0, 1.0);
    }

    void add_level(double value, std::string_view style, std::string_view label_place,
                   const std::string& label) {
        svg_ += fmt::format(R"(<line class="{0}" x2="100%" y1="{1:.1f}%" y2="{1:.1f}%"/>)"
                            R"(<text {2} y="{1:.1f}%" text-anchor="end">{3}</text>)",
                            style, y_of(value), label_place, escape_markup(label));
    }

    const Comparison& comparison_;
    int lowest_;
    double highest_;
    std::string svg_;
    std::string legend_;
};

double x_of_depth(std::size_t depth, std::size_t depths) {
    return static_cast<double>(depth - 1) / static_cast<double>(depths - 1);
}

// A function that does not recurse is a level line, to hold the others against.
std::vector<ChartPoint> calls_curve(const FunctionProfile& function, std::size_t depths) {
    std::vector<ChartPoint> curve;
    for (const std::uint64_t calls : function.calls_by_depth) {
        const std::size_t depth = curve.size() + 1;
        const bool has_deeper = depth == function.calls_by_depth.size() && depth < function.depth;
        curve.push_back({x_of_depth(depth, depths), static_cast<double>(calls),
                         tr("{} at depth {}{}: {}", function.name, depth, has_deeper ? "+" : "",
                            format_exact(calls))});
    }
    if (curve.size() == 1) curve.push_back({1, curve[0].value, curve[0].title});
    return curve;
}

}  // namespace

std::string series_of(const Approach& approach, const Comparison& comparison) {
    return fmt::format("s{}", number_of(approach, comparison) % 8);
}

std::string legend_of(const Approach& approach, const Comparison& comparison) {
    return fmt::format("<span class=\"{}\">●</span>&nbsp;{}", series_of(approach, comparison),
                       escape_markup(approach.name));
}

std::string depth_chart(const Comparison& comparison) {
    std::size_t depths = 0;
    std::uint64_t most_calls = 1;
    for (const FunctionProfile* function : map_to(comparison.approaches, telling_function)) {
        if (!function) continue;
        depths = std::max(depths, function->calls_by_depth.size());
        most_calls = std::max(most_calls, std::ranges::max(function->calls_by_depth));
    }
    if (depths < 2) return "";
    LogChart chart(comparison, 0, static_cast<double>(most_calls), format_size);
    for (std::size_t depth = 1; depth <= depths; depth += 1 + (depths - 1) / 10)
        chart.add_tick(x_of_depth(depth, depths), std::to_string(depth));
    for (const Approach& approach : comparison.approaches) {
        const FunctionProfile* function = telling_function(approach);
        if (!function) continue;
        const std::string calls = describe_calls(*function, *approach.profile);
        chart.add_curve(approach, calls_curve(*function, depths),
                        function->depth > 1 ? calls : tr("{}, without recursion", calls));
    }
    return chart.html(tr("Calls at each depth of recursion, on case {}", comparison.profiled_case));
}

std::string growth_chart(const Comparison& comparison) {
    const std::vector<Approach>& approaches = comparison.approaches;
    const auto first =
        std::ranges::find_if(approaches, [](auto& each) { return each.growth.has_value(); });
    if (first == approaches.end()) return "";
    const double powers = std::log10(first->growth->largest);
    const auto charted = [&](const GrowthPoint& point) {
        return ChartPoint{std::log10(point.size) / powers, point.ms,
                          format_size(point.size) + ": " + format_ms(point.ms)};
    };
    LogChart chart(comparison, -1, in_ms(comparison.time_limit), format_ms);
    chart.add_limit(comparison.time_limit);
    const auto last_power = static_cast<int>(powers);
    for (int power = 0; power <= last_power; power += 1 + last_power / 4)
        chart.add_tick(power / powers, format_size(std::pow(10.0, power)));
    for (const Approach& approach : approaches) {
        if (!approach.growth) continue;
        chart.add_curve(approach, map_to(approach.growth->points, charted),
                        describe_growth(*approach.growth));
    }
    return chart.html(tr("Time as {} grows", first->growth->variable));
}

}  // namespace judge::inline report
