#include "commands/check/context.h"

#include "compile/pack.h"

namespace judge::inline commands {
namespace {

bool repeats(const Finding& one, const Finding& other) {
    return one.kind == other.kind && one.place.is_on_line_of(other.place);
}

// A profile can turn an error into a warning, but a warning has no proof to make it an error.
void apply_profile(const Site& site, Finding& finding) {
    const auto severity = site.severities.find(to_string(finding.kind));
    if (severity == site.severities.end() || (finding.is_warning && severity->second.is_error))
        return;
    finding.is_warning = !severity->second.is_error;
    finding.evidence = translate(severity->second.evidence);
}

void keep(const Finding& finding, InspectionReport& report) {
    report.findings.push_back(finding);
    if (!finding.is_warning && report.tell) report.tell(finding);
}

}  // namespace

bool CheckContext::has_traits(const Strings& wanted) const {
    Strings traits{spec().language->name, site().is_on_windows() ? "windows" : "not-windows"};
    if (site().is_visual_cpp()) traits.emplace_back("visual-cpp");
    if (site().runtime.old_printf) traits.emplace_back("old-printf");
    if (site().toolchain.long_size < site().toolchain.word_size) traits.emplace_back("narrow-long");
    return std::ranges::all_of(wanted, [&](auto& trait) { return has(traits, trait); });
}

std::vector<TestCase> CheckContext::passed() const {
    std::vector<TestCase> cases;
    for (const CaseResult& done : test.main().cases) {
        if (done.accepted()) cases.push_back(done.test);
    }
    return cases;
}

std::vector<TestCase> CheckContext::passed_quickly() const {
    constexpr Duration kQuick = 200ms;
    std::vector<TestCase> cases;
    const CaseResult* quickest = nullptr;
    for (const CaseResult& done : test.main().cases) {
        if (!done.accepted()) continue;
        if (done.usage.cpu < kQuick) cases.push_back(done.test);
        if (!quickest || done.usage.cpu < quickest->usage.cpu) quickest = &done;
    }
    if (cases.empty() && quickest) cases.push_back(quickest->test);
    return cases;
}

bool InspectionReport::has_a_cause() const {
    return std::ranges::any_of(findings, [](const Finding& each) {
        return !each.is_warning && each.input_file.empty() &&
               cost_of(each.kind) != Cost::kAllPoints;
    });
}

bool InspectionReport::has_kind(FindingKind kind) const {
    return has(map_to(findings, &Finding::kind), kind);
}

bool InspectionReport::is_news(const Finding& finding) const {
    return std::ranges::none_of(findings, [&](const Finding& other) {
        return repeats(finding, other) && (finding.is_warning || !other.is_warning);
    });
}

void InspectionReport::add(Finding finding) {
    apply_profile(*site, finding);
    if (!is_news(finding)) return;
    std::erase_if(findings, std::bind_front(repeats, finding));
    keep(finding, *this);
}

void InspectionReport::add_all(const Findings& found) {
    for (Finding finding : found) {
        apply_profile(*site, finding);
        keep(finding, *this);
    }
}

void InspectionReport::note(const std::string& sentence) {
    if (!sentence.empty() && !has(notes, sentence)) notes.push_back(sentence);
}

std::optional<Program> CheckContext::build(const Strings& flags) const {
    return compiler.build_variant(spec().with(flags));
}

std::optional<CaseResult> CheckContext::first_failure(const Program& program,
                                                      std::span<const TestCase> cases,
                                                      const JudgingRules& rules) const {
    const std::vector<CaseResult> results = judge_cases(program, cases, rules, schedule);
    const CaseResult* failed = deciding_failure(results);
    return failed ? std::optional(*failed) : std::nullopt;
}

std::optional<CaseResult> CheckContext::rerun(const std::optional<Program>& variant,
                                              const std::string& topic,
                                              const std::vector<TestCase>& cases,
                                              InspectionReport& report) const {
    if (!variant) {
        report.unchecked.push_back(tr("{}, which this compiler cannot build", topic));
        return std::nullopt;
    }
    std::optional<CaseResult> failed = first_failure(*variant, cases, roomy_rules);
    if (failed && failed->verdict == Verdict::kTLE) {
        report.unchecked.push_back(
            tr("{} from case {} on, which is too slow that way", topic, failed->test.name));
        return std::nullopt;
    }
    if (!cases.empty() && !has(report.checked, topic)) report.checked.push_back(topic);
    return failed;
}

bool CheckContext::passes_with(const std::string& variable) const {
    return failure() && passes(program().with({variable}));
}

bool CheckContext::passes_with_edit(std::string_view from, std::string_view to) const {
    if (!failure()) return false;
    BuildSpec edited = spec();
    edited.alone = replace_all(put_together(edited).text, from, to);
    return passes(compiler.try_build(edited).program);
}

bool CheckContext::passes(const std::optional<Program>& variant) const {
    return variant && !first_failure(*variant, {&failure()->test, 1}, plan.rules);
}

std::string outcome_of(const CaseResult& result) {
    return tr("{} on case {}", to_string(result.verdict), result.test.name);
}

}  // namespace judge::inline commands
