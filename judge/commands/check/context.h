// What an inspection of `judge check` may look at, what it may run, and what it reports.
#pragma once

#include "commands/check/conclusion.h"
#include "commands/plan/description.h"
#include "compile/source/preprocessed.h"
#include "grade/test_solution.h"

namespace judge::inline commands {

// Each inspection adds to the one report, and so sees what those before it have found.
struct InspectionReport {
    Findings findings;
    Strings checked;
    Strings unchecked;
    Strings notes;
    Record record;
    fs::path reference;  // that gave the answers to generated inputs

    const Site* site = nullptr;                // has the last word on how grave a finding is
    std::function<void(const Finding&)> tell;  // hears of each error at once

    bool would_fail() const { return !std::ranges::all_of(findings, &Finding::is_warning); }

    // Whether an error shows without a generated input, and may be why a run goes wrong.
    bool has_a_cause() const;

    bool has_kind(FindingKind kind) const;

    // False if that line already has a finding of that kind that is as grave.
    bool is_news(const Finding& finding) const;
    void add(Finding finding);            // if it is news
    void add_all(const Findings& found);  // even several for one line

    void note(const std::string& sentence);  // unless it is empty, or has been said
};

struct CheckContext {
    const Request& request;
    const Context& context;
    const TestPlan& plan;
    const TestResult& test;          // the ordinary run
    const Preprocessed* code;        // null unless it is C or C++
    const Description* description;  // null if there is no usable one

    const Compiler& compiler = context.compiler;
    const Schedule schedule{request.jobs, true, context.progress};
    const JudgingRules roomy_rules = widened(plan.rules);  // for a slower or hungrier build

    const Site& site() const { return plan.submission.site(); }
    const BuildSpec& spec() const { return plan.submission.spec; }
    const Program& program() const { return *test.build.program; }
    const CaseResult* failure() const { return test.main().failure(); }
    bool has_traits(const Strings& wanted) const;  // as `when` in symptoms.toml names them
    std::vector<TestCase> passed() const;

    // Those of them that are worth running again and again: the quick ones, or else the quickest.
    std::vector<TestCase> passed_quickly() const;

    // Of the first of these words, else of no line.
    Place place_of(const Strings& words = {}) const {
        return code ? code->place_of_any(words) : Place{test.source};
    }

    // The solution with more flags; none if this compiler lacks them.
    std::optional<Program> build(const Strings& flags) const;

    std::optional<CaseResult> first_failure(const Program& program, std::span<const TestCase> cases,
                                            const JudgingRules& rules) const;

    // Runs cases that passed, and reports `topic` as checked or unchecked. A variant may be
    // slower than what is submitted, so running out of time is no failure.
    std::optional<CaseResult> rerun(const std::optional<Program>& variant, const std::string& topic,
                                    const std::vector<TestCase>& cases,
                                    InspectionReport& report) const;

    // These prove a cause: the case that failed passes with one change.
    bool passes_with(const std::string& variable) const;  // NAME=value
    bool passes_with_edit(std::string_view from, std::string_view to) const;
    bool passes(const std::optional<Program>& variant) const;
};

// "WA on case 3".
std::string outcome_of(const CaseResult& result);

}  // namespace judge::inline commands
