#include "report/describe.h"

namespace judge::inline report {
namespace {

Style style_of(Conclusion::Outcome outcome) {
    if (outcome == Conclusion::kFails) return Style::kBad;
    return outcome == Conclusion::kClear ? Style::kGood : Style::kWarning;
}

Style style_of(const Conclusion::Row& row) {
    if (row.max == 0) return Style::kBad;
    return row.min < row.max ? Style::kWarning : Style::kPlain;
}

// Several may rest on the same guesses, which are named once.
Text describe_warnings(Findings warnings) {
    Text text;
    Strings doubts;
    for (Finding& warning : warnings) {
        if (has(doubts, warning.doubt)) warning.doubt.clear();
        doubts.push_back(warning.doubt);
        text.add(describe(warning));
    }
    return text;
}

// Its verdict, and a remark.
Strings cells_of(const Conclusion::Row& row, const Limits& limits) {
    if (const auto& failure = row.part.failure)
        return {to_string(failure->verdict),
                row.doubt.empty() ? failure->input_file.native() : row.doubt};
    if (!row.doubt.empty()) return {"?", row.doubt};
    const Usage& worst = row.part.evidence.worst;
    return {"AC", tr("{} / {}  {} / {}", worst.cpu, limits.cpu, worst.memory, limits.memory)};
}

Text describe_subtasks(const std::vector<Conclusion::Row>& subtasks, const Limits& limits) {
    if (subtasks.empty()) return {};
    std::vector<Strings> rows{{"  " + tr("subtask"), tr("points"), "", ""}};
    std::vector styles{Style::kDim};
    for (const Conclusion::Row& subtask : subtasks) {
        Strings cells{fmt::format("  {}", rows.size()), format_points(subtask.part.points)};
        append(cells, cells_of(subtask, limits));
        rows.push_back(cells);
        styles.push_back(style_of(subtask));
    }
    return Text().table(rows, "lrll", styles);
}

}  // namespace

Text describe(const CheckResult& result, const ReportOptions& options) {
    if (result.test.has_judge_error()) return {};
    const Conclusion& conclusion = result.conclusion;
    Text text = describe_warnings(result.warnings());
    text.add(describe_subtasks(conclusion.subtasks, result.test.limits));
    text.line(conclusion.text(), style_of(conclusion.outcome));
    if (options.is_verbose)
        text.wrapped(tr("basis"), join(result.basis, "; "))
            .wrapped(tr("checked"), join(result.checked, "; "));
    if (options.is_verbose || conclusion.outcome != Conclusion::kFails) {
        text.notes(result.notes);
        text.wrapped(tr("unchecked"),
                     join(options.is_verbose ? result.unchecked : result.gaps, "; "));
    }
    const Record& record = result.record;
    return text.wrapped(tr("next"), conclusion.gap.next_step)
        .add(describe_tried(record.whole.evidence, record.tests, record.answers));
}

Text describe_contest(const std::vector<CheckResult>& results) {
    const auto row_of = [](const CheckResult& result) {
        return Strings{result.test.solution, result.conclusion.score.text(),
                       result.conclusion.headline};
    };
    const auto style = [](const CheckResult& result) {
        return style_of(result.conclusion.outcome);
    };
    Text text = Text().table(map_to(results, row_of), "lll", map_to(results, style));
    return text.line(tr("Total: {}.", total_of(results).text()), Style::kBold);
}

}  // namespace judge::inline report
