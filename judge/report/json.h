// Results for programs to read. The fields are a contract: add to them, never change one.
#pragma once

#include "commands/add/add.h"
#include "commands/compare/compare.h"
#include "commands/format/format.h"
#include "commands/new/new.h"
#include "commands/stress/stress.h"
#include "commands/submit/submit.h"
#include "commands/test/test.h"
#include "compile/pack.h"

namespace judge::inline report {

// Each is one object on one line.
std::string as_json(const std::vector<TestResult>& results);
std::string as_json(const std::vector<CheckResult>& results);
std::string as_json(const RunResult& result);
std::string as_json(const StressResult& result);
std::string as_json(const FormatResult& result);
std::string as_json(const Question& question);
std::string as_json(const Comparison& comparison);
std::string as_json(const AddedTest& added);
std::string as_json(const Packed& packed);
std::string as_json(const std::vector<NewProblem>& problems);
std::string as_json(const SubmitResult& result);
std::string as_json(const std::vector<Dependency>& dependencies);
std::string as_json(const CacheUse& use);
std::string as_json(const TestSet& tests, const std::optional<fs::path>& format,
                    const Paths& served);
std::string as_json(const DebugSession& session);
std::string as_json(const std::string& key, const std::string& text);

// Only events have these. Their paths are absolute.
std::string as_json(const JudgedCase& judged);
std::string as_json(const Finding& finding);
std::string as_json(const Conclusion& conclusion);
std::string as_json(const SubmitForm& form);
std::string question_as_json(const std::string& text, bool is_secret);

// events.cpp: what --events adds to the JSON: its form, and files that an editor can open.

// The same line of JSON, with "event" as its first field.
std::string as_event(std::string_view kind, std::string_view json);

// Scratch files vanish with the judge. A case's are copied to the cache, where they stay until it
// is judged again. What is too long is cut, and a line says so.
JudgedCase with_lasting_files(JudgedCase judged);

// The input that `stress` found, as a case without a name.
JudgedCase with_lasting_files(const fs::path& source, const Counterexample& found);

// Why it does not compile; none if it does.
Findings findings_of(const Build& build, const fs::path& source);

}  // namespace judge::inline report
