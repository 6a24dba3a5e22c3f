#include "report/describe.h"

namespace judge::inline report {
namespace {

constexpr std::size_t kNameWidth = 26;

Text badge(Verdict verdict, Style style) { return Text(pad(to_string(verdict), 4), style); }

std::string used_of(const Usage& usage, const Limits& limits) {
    return tr("{} / {}  {} / {}", usage.cpu, limits.cpu, usage.memory, limits.memory);
}

std::string count_of(const GroupResult& group) {
    const auto failures = std::ranges::count_if(group.cases, std::not_fn(&CaseResult::accepted));
    return failures ? plural(group.cases.size(), "fails {1} of {0} case", "fails {1} of {0} cases",
                             failures)
                    : plural(group.cases.size(), "{} case", "{} cases");
}

// Where the tests are, unless that goes without saying.
std::string with_origin(const std::string& cases, const TestResult& result) {
    const std::string folder = shown(result.tests);
    return folder == "." || folder == result.problem ? cases : tr("{} in {}", cases, folder);
}

Text describe_failure(const GroupResult& group, const fs::path& source,
                      const ReportOptions& options) {
    constexpr std::size_t kMostOthers = 5;
    const CaseResult& failure = *group.failure();
    Text text = describe_case(failure, options.is_verbose);

    Strings others;
    for (const CaseResult& other : group.cases) {
        if (other.accepted() || &other == &failure) continue;
        others.push_back(
            others.size() < kMostOthers ? to_string(other.verdict) + ' ' + other.test.name : "...");
        if (others.size() > kMostOthers) break;
    }
    return text.wrapped(tr("also"), join(others, ", "))
        .labelled(tr("rerun"), options.rerun(source, failure.test.name));
}

Text list_cases(const GroupResult& group) {
    const auto row_of = [](const CaseResult& done) {
        return Strings{"  " + to_string(done.verdict), done.test.name, to_string(done.usage.cpu),
                       to_string(done.usage.memory),
                       done.accepted()
                           ? fit(visible(done.message.substr(0, done.message.find('\n'))), 48)
                           : ""};
    };
    return Text().table(map_to(group.cases, row_of), "llrrl");
}

// It shows no verdict, which would look like the solution's.
Text describe_extra(const GroupResult& group, const ReportOptions& options) {
    const std::string passed = tr("{} of {} passed in {}, a group that does not count",
                                  std::ranges::count_if(group.cases, &CaseResult::accepted),
                                  group.cases.size(), group.name);
    return Text()
        .labelled(tr("extra"), passed)
        .add(options.is_verbose ? list_cases(group) : Text());
}

Text describe_group(const GroupResult& group, const std::string& name, const TestResult& result,
                    const ReportOptions& options) {
    const Verdict verdict = group.verdict();
    if (!group.expected && verdict != Verdict::kJE) return describe_extra(group, options);
    const bool expected = group.as_expected() && verdict != Verdict::kJE;
    const Style calm = verdict == Verdict::kAC ? Style::kGood : Style::kWarning;
    Text text = badge(verdict, expected ? calm : Style::kBad);
    text.add(name + "  ")
        .add(result.problem.empty() ? with_origin(count_of(group), result) : count_of(group));
    if (result.is_scored && group.name.empty())
        text.add("  " + tr("score {}", format_score(result.score.earned, result.score.most)),
                 Style::kBold);
    if (group.expected.value_or(Verdict::kAC) != Verdict::kAC) {
        text.add(", " + (expected ? tr("as expected")
                                  : tr("but expected {}", to_string(*group.expected))),
                 expected ? Style::kPlain : Style::kBad);
    }
    if (!group.failure()) text.add("  " + used_of(group.worst_usage(), result.limits), Style::kDim);
    if (std::ranges::any_of(group.cases, &CaseResult::close))
        text.add("  " + tr("close to a limit"), Style::kWarning);
    text.line();
    if (result.is_scored && group.name.empty() &&
        (!result.position || !expected || options.is_verbose))
        text.add(describe_groups(result.score));
    if (options.is_verbose) text.add(list_cases(group));
    return group.failure() && !expected ? text.add(describe_failure(group, result.source, options))
                                        : text;
}

Text describe_refusal(const TestResult& result, bool with_messages, bool is_verbose) {
    Text text = badge(Verdict::kCE, result.as_expected() ? Style::kWarning : Style::kBad);
    text.line(
        result.solution + "  " +
        (result.as_expected() ? tr("does not compile, as expected") : tr("does not compile")));
    if (result.as_expected() || !with_messages) return text;
    text.add(describe_compiler_errors(result.build, is_verbose));
    if (result.site->toolchain.long_size == 64 && result.site->toolchain.missing_headers.empty())
        return text;
    return text.labelled(tr("note"),
                         tr("compiled as {} does; --site generic lifts that", result.site->title));
}

Text describe_counterexample(const StressResult& result) {
    constexpr std::size_t kMostLines = 24;
    const Counterexample& found = *result.found;
    const auto& [seed, size_argument] = found.origin;
    std::string origin = size_argument ? tr("seed {}, size {}", seed, *size_argument)
                                       : tr("seed {} of {}", seed, result.format);
    if (const Bytes size{found.input.size()}; size < result.first_size)
        origin += "; " + tr("shrunk from {} to {}", result.first_size, size);
    Text text;
    text.labelled(tr("found by"), origin)
        .labelled(tr("why"), found.needs_sanitizers ? "" : found.result.message)
        .wrapped(tr("near miss"), found.result.excerpts.near_miss);
    Passages passages{{tr("input"), found.input}};
    if (found.expected)
        append(passages, {{tr("expected"), *found.expected}, {tr("got"), found.got}});
    text.excerpts(passages, kMostLines).add(describe_errors_and_dialogue(found.result.excerpts));
    if (found.result.fault) text.add(describe(*found.result.fault));
    text.wrapped(tr("doubt"), found.doubt);
    return result.saved ? text.labelled(tr("saved"), shown(*result.saved))
                        : text.labelled(tr("next"), tr("--save keeps it as a test"));
}

}  // namespace

Text describe_total(const std::vector<TestResult>& results) {
    const auto surprises = std::ranges::count_if(results, std::not_fn(&TestResult::as_expected));
    const auto unjudged = std::ranges::count_if(results, std::not_fn(&TestResult::has_verdict));
    if (unjudged > 0)
        return Text().line(
            tr("{} of {} solutions were not judged, for want of answers", unjudged, results.size()),
            Style::kWarning);
    if (surprises > 0)
        return Text().line(tr("{} of {} solutions not as expected", surprises, results.size()),
                           Style::kBad);
    return Text().line(tr("All {} solutions as expected", results.size()), Style::kGood);
}

Text describe(const TestResult& result, const ReportOptions& options) {
    // In a list, results are aligned under a heading.
    Text text;
    if (result.position == 0) {
        text.add(result.problem, Style::kBold)
            .line(result.case_count
                      ? "  " + with_origin(plural(result.case_count, "{} case", "{} cases"), result)
                      : "",
                  Style::kDim);
    }
    const std::size_t width = result.position ? kNameWidth : display_width(result.solution);
    GroupResult main = result.main();
    Text others;
    for (const GroupResult& group : result.other_groups()) {
        if (result.position && group.expected == Verdict::kAC && !group.failure()) {
            append(main.cases, group.cases);
        } else {
            others.add(describe_group(group, pad("  " + tr("group {}", group.name), width), result,
                                      options));
        }
    }
    if (!result.build.program) text.add(describe_refusal(result, true, options.is_verbose));
    if (result.build.program && result.has_verdict())
        text.add(describe_group(main, pad(result.solution, width), result, options));
    text.add(others);
    for (const CaseResult& open : result.open_cases) {
        text.add(pad("?", 4), Style::kWarning).add(result.solution + "  ");
        if (result.answer) {
            text.add(tr("reads no input") + "  ")
                .line(used_of(open.usage, result.limits), Style::kDim);
            text.labelled(tr("answer"), *result.answer);
        } else {
            text.line(tr("no answer to hold it against"))
                .add(describe_case(open, options.is_verbose));
        }
    }
    return text.notes(result.notes);
}

Text describe_before_findings(const TestResult& result, const ReportOptions& options) {
    return result.build.program ? describe(result, options)
                                : describe_refusal(result, false, false);
}

// One line, however long, so that it is the last.
Text describe_tried(const Evidence& evidence, std::size_t tests, std::size_t answers) {
    Strings parts{plural(tests, "{} test", "{} tests"),
                  plural(evidence.ran.count, "{} generated input", "{} generated inputs")};
    if (const auto& scale = evidence.scale; scale && evidence.ran.count)
        parts.push_back(tr("{} up to {} of {}", scale->name, to_string(evidence.ran.largest),
                           to_string(scale->range.high)));
    parts.push_back(
        plural(answers + evidence.compared.count, "{} answer compared", "{} answers compared"));
    const Evidence::Runs& compared = evidence.compared;
    if (evidence.scale && compared.count && !compared.has_full_size &&
        compared.largest < evidence.ran.largest)
        parts.push_back(
            tr("those only up to {} = {}", evidence.scale->name, to_string(compared.largest)));
    return Text().labelled(tr("tried"), join(parts, ", "));
}

Text describe(const RunResult& result, const ReportOptions& options) {
    if (!result.build.program) {
        return badge(Verdict::kCE, Style::kBad)
            .line(tr("does not compile"))
            .add(describe_compiler_errors(result.build, options.is_verbose));
    }
    Text text;
    if (!result.judgement.accepted())
        text.add(badge(result.judgement.verdict, Style::kBad)).line(result.judgement.message);
    return text.line(used_of(result.usage, result.limits), Style::kDim);
}

Text describe(const StressResult& result, const ReportOptions& options) {
    if (!result.build.program) return describe(RunResult{result.build}, options);
    const SearchResult& search = result.search;
    Text text;
    for (const std::string& warning : result.warnings) text.warning(warning);
    std::string summary =
        plural(search.inputs(), "{} iteration in {}, {:.0f} a second",
               "{} iterations in {}, {:.0f} a second", result.elapsed, result.inputs_a_second());
    if (result.interrupted) summary += ", " + tr("interrupted");
    if (result.found) {
        text.add(badge(result.found->result.verdict, Style::kBad))
            .line(result.solution + "  " + tr("fails after {}", summary))
            .add(describe_counterexample(result));
        return text.add(describe_tried(search));
    }
    // Without an answer to compare, it is not known to be right.
    text.add(search.compared.count ? badge(Verdict::kAC, Style::kGood)
                                   : Text(pad("?", 4), Style::kWarning))
        .line(result.solution + "  " + tr("no failure in {}", summary));
    text.notes(result.notes);
    if (const std::size_t distinct = search.input_hashes.size(); distinct * 2 < search.inputs())
        text.labelled(tr("note"), tr("only {} of the inputs differed", distinct));
    return text.add(describe_tried(search));
}

}  // namespace judge::inline report
