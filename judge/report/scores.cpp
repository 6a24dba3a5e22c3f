#include "report/describe.h"

#include <cmath>

namespace judge::inline report {
namespace {

std::string first_failure(const TestResult& result) {
    const CaseResult* failure = result.main().failure();
    return failure ? failure->test.name : "";
}

std::size_t passed_cases(const TestResult& result) {
    return static_cast<std::size_t>(
        std::ranges::count_if(result.main().cases, &CaseResult::accepted));
}

std::string csv_text(const std::string& text) {
    const std::string plain = visible(text);
    const bool could_be_read_as_other =
        !plain.empty() && (contains("=+-@\t\n ", plain.substr(0, 1)) ||
                           plain.find_first_not_of("0123456789./-:eE") == std::string::npos);
    return fmt::format("\"{}{}\"", could_be_read_as_other ? "'" : "",
                       replace_all(plain, "\"", "\"\""));
}

std::string csv_row(const TestResult& result, const Strings& groups) {
    const Score& score = result.score;
    const bool is_whole = score.why_not_whole.empty();
    const Usage worst = result.main().worst_usage();
    std::string row = fmt::format("{},{},{},{},{},{},{:.0f},{},{}", csv_text(result.solution),
                                  csv_text(result.problem),
                                  result.has_verdict() ? to_string(result.verdict()) : "",
                                  is_whole ? fmt::format("{},{}", score.earned, score.most) : ",",
                                  passed_cases(result), result.case_count, in_ms(worst.cpu),
                                  worst.memory.count / 1024, csv_text(first_failure(result)));
    for (const std::string& name : groups) {
        const auto group = std::ranges::find(score.groups, name, &GroupScore::name);
        row += ',' + (is_whole && group != score.groups.end() ? format_points(group->earned) : "");
    }
    std::size_t cases_run = result.open_cases.size();
    for (const GroupResult& group : result.groups) cases_run += group.cases.size();
    return fmt::format("{},{},{},{}\r\n", row, result.is_scored, cases_run,
                       csv_text(score.why_not_whole));
}

}  // namespace

std::string format_score(double earned, double most) {
    return format_points(earned) + '/' + format_points(most);
}

Text describe_groups(const Score& score) {
    std::vector<Strings> rows;
    std::vector<Style> styles;
    for (const GroupScore& group : score.groups) {
        std::string remark = tr("{} of {} passed", group.passed, group.cases);
        if (!group.unmet_need.empty()) remark += ", " + tr("needs {}", group.unmet_need);
        rows.push_back(
            {"  " + group.name,
             group.passed || group.verdict != Verdict::kAC ? to_string(group.verdict) : "-",
             format_score(group.earned, group.most), remark});
        styles.push_back(group.earned > 0 ? Style::kPlain : Style::kDim);
    }
    return Text().table(rows, "llrl", styles);
}

Text describe_table(const std::vector<TestResult>& results) {
    const bool shows_scores = std::ranges::any_of(results, &TestResult::is_scored);
    std::vector<Strings> rows{{tr("source"), "", shows_scores ? tr("score") : "", tr("passed"),
                               tr("time"), tr("memory"), tr("first failure")}};
    std::vector styles{Style::kDim};
    Strings notes;
    for (const TestResult& result : results) {
        const Usage worst = result.main().worst_usage();
        rows.push_back({result.solution, result.has_verdict() ? to_string(result.verdict()) : "?",
                        result.is_scored ? format_points(result.score.earned) : "",
                        fmt::format("{}/{}", passed_cases(result), result.case_count),
                        to_string(worst.cpu), to_string(worst.memory), first_failure(result)});
        styles.push_back(result.as_expected() ? Style::kPlain : Style::kBad);
        append(notes, filter(result.notes, [&](auto& note) { return !has(notes, note); }));
    }
    return Text().table(rows, "llrrrrl", styles).notes(notes);
}

std::string as_csv(const std::vector<TestResult>& results) {
    Strings groups;
    for (const TestResult& result : results) {
        for (const GroupScore& group : result.score.groups) {
            if (!has(groups, group.name)) groups.push_back(group.name);
        }
    }
    Strings header{
        "solution,problem,verdict,score,max_score,passed,cases,cpu_ms,memory_kib,first_failure"};
    append(header, map_to(groups, csv_text));
    header.emplace_back("scored,cases_run,why_no_score");
    std::string csv = join(header, ",") + "\r\n";
    for (const TestResult& result : results) csv += csv_row(result, groups);
    return std::ranges::all_of(csv, is_ascii)
               ? csv
               : "\ufeff" + csv;  // or Excel reads it in the local code page
}

}  // namespace judge::inline report
