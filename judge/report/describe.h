// Each result for a person to read.
#pragma once

#include "commands/add/add.h"
#include "commands/format/format.h"
#include "commands/new/new.h"
#include "commands/stress/stress.h"
#include "commands/submit/submit.h"
#include "commands/test/test.h"
#include "compile/pack.h"
#include "report/text.h"

namespace judge::inline report {

// failure.cpp: what went wrong with one case or one compilation, in as much as fits a screen.
Text describe(const Finding& finding);
Text describe_case(const CaseResult& failure, bool is_verbose);
Text describe_errors_and_dialogue(const Excerpts& excerpts, bool is_verbose = false);

// Unless it is verbose: the first error with its line, then the others one line each, as long as
// all fits in 80 by 24.
Text describe_compiler_errors(const Build& build, bool is_verbose);

// verdicts.cpp: verdicts and findings for a person to read: quiet on success, with details only on
// failure.
struct ReportOptions {
    bool is_verbose = false;

    // The command line that judges one case of a source again.
    std::function<std::string(const fs::path& source, const std::string& case_name)> rerun;
};

Text describe_total(const std::vector<TestResult>& results);
Text describe(const TestResult& result, const ReportOptions& options);
Text describe_before_findings(const TestResult& result, const ReportOptions& options);
Text describe_tried(const Evidence& evidence, std::size_t tests = 0, std::size_t answers = 0);
Text describe(const RunResult& result, const ReportOptions& options);
Text describe(const StressResult& result, const ReportOptions& options);

// scores.cpp: points, and the table of several sources.

// "37.5/100".
std::string format_score(double earned, double most);

// A line for each group.
Text describe_groups(const Score& score);

Text describe_table(const std::vector<TestResult>& results);

// For a spreadsheet, where no name is taken for a formula.
std::string as_csv(const std::vector<TestResult>& results);

// checks.cpp: what `judge check` concludes, for a person to read. Its errors were told as they were
// found.
Text describe(const CheckResult& result, const ReportOptions& options);

// A row for each solution, and the total.
Text describe_contest(const std::vector<CheckResult>& results);

// notices.cpp: what the commands that judge nothing tell a person.
Text describe(const NewProblem& problem);
Text describe(const FormatResult& result);
Text describe(const Question& question);
Text describe(const TestSet& tests);
Text describe(const SubmitForm& form);
Text describe(const SubmitResult& result);
Text describe(const AddedTest& added);
Text describe(const Packed& packed);
Text describe(const CacheUse& use);
Text describe(const std::vector<Dependency>& dependencies);

}  // namespace judge::inline report
