// The tests again, with one change to the build, the environment, the input or the checker.
#include <csignal>

#include "base/parallel.h"
#include "commands/check/inspections.h"
#include "compile/diagnose/diagnostics.h"

namespace judge::inline commands {
namespace {

// None if the change cannot matter to this source.
std::optional<Place> place_to_blame(const Symptom& change, const CheckContext& check) {
    if (!check.has_traits(change.when)) return std::nullopt;
    if (change.kind == FindingKind::kLong) return check.code->plain_long();
    if (change.function.empty()) return check.place_of(split_words(change.line));
    const std::vector<std::size_t> calls = check.code->calls_of(change.function);
    return calls.empty() ? std::nullopt : std::optional(check.code->place_of(calls[0]));
}

void try_change(const Symptom& change, const CheckContext& check, InspectionReport& report) {
    const std::optional<Place> place = place_to_blame(change, check);
    if (!place) return;
    const auto failure = check.rerun(
        change.flag.empty() ? check.program().with(split_words(change.variables))
                            : check.build({change.flag}),
        translate(change.topic),
        // An overflow shows only on large values.
        change.kind == FindingKind::kLong ? check.passed() : check.passed_quickly(), report);
    // Filling the heap touches memory that was only reserved. Since GCC 13, a missing return is a
    // trap at -O0.
    if (!failure || failure->ran_out() ||
        (failure->usage.signal == SIGILL &&
         !find_missing_returns(check.test.build.messages).empty()))
        return;
    report.add({change.kind, *place, change.message(outcome_of(*failure), check.site().title),
                translate(change.fix), change.is_warning});
}

// A case whose result changes when local variables start with other bytes.
std::optional<CaseResult> refill_locals(const CheckContext& check, bool passes_with_pattern,
                                        InspectionReport& report) {
    const std::string topic = tr("uninitialised locals");
    const std::vector<TestCase> passed = check.passed_quickly();
    if (passes_with_pattern) {
        report.checked.push_back(topic);
    } else if (auto failure = check.rerun(check.build({kPatternLocals}), topic, passed, report)) {
        return failure;
    }
    // Whoever forgets a first value expects zero, so zeros are worth a build only as proof.
    if (passes_with_pattern && !check.failure()) return std::nullopt;
    const std::optional<Program> zeroed = check.build({kZeroLocals});
    if (!zeroed) return std::nullopt;
    if (auto failure = check.rerun(zeroed, topic, passed, report)) return failure;
    const CaseResult* failed = check.failure();
    if (!failed || failed->ran_out() ||
        check.first_failure(*zeroed, {&failed->test, 1}, check.roomy_rules))
        return std::nullopt;
    return CaseResult{{Verdict::kAC}, failed->test};
}

void report_locals(const std::optional<CaseResult>& proof, const CheckContext& check,
                   InspectionReport& report) {
    // Without proof, the compiler's "may be" is too often wrong.
    const Findings suspects = find_uninitialised(check.test.build.messages, !proof);
    if (!proof) return report.add_all(suspects);
    const Finding suspect =
        suspects.empty()
            ? Finding{{}, check.place_of(), tr("a local variable is used uninitialised")}
            : suspects[0];
    report.add(
        {FindingKind::kUninitialised, suspect.place,
         tr("{}: with other bytes on the stack it gets {}", suspect.message, outcome_of(*proof)),
         tr("give every local variable and array a first value")});
}

// One build with both changes usually saves two. But the pattern hides what -O0 leaves on the
// stack, which matters if the compiler suspects a variable.
bool passes_unoptimised_with_pattern(const CheckContext& check) {
    if (check.passed().empty() || !find_uninitialised(check.test.build.messages, false).empty())
        return false;
    const std::optional<Program> program = check.build({"-O0", kPatternLocals});
    return program && !check.first_failure(*program, check.passed_quickly(), check.roomy_rules);
}

// Whether any call uses the value of the function that is defined there.
bool is_value_used(const Preprocessed& code, const Place& place) {
    const auto is_statement = [&](std::size_t call) {
        return has(Strings{";", "{", "}", ")", "else", "."}, code.text_at(call - 1)) &&
               code.text_at(code.outline().partner_of(call + 1) + 1) == ";";
    };
    return std::ranges::any_of(code.outline().functions(), [&](const Function& function) {
        const Place start = code.place_of(function.name_at);
        return start.file == place.file && start.line <= place.line &&
               place.line <= code.place_of(function.close).line &&
               (function.name == "operator" ||
                !std::ranges::all_of(code.calls_of(function.name), is_statement));
    });
}

// How an old site may store its tests.
struct InputForm {
    const char* line_end;
    bool has_final_line_end;
    Message<std::string, std::string> message;
};

constexpr InputForm kInputForms[] = {
    {"\r\n", true, msg("{}'s input may have CRLF line ends, and with that it gets {}")},
    {" \n", true,
     msg("{}'s input may have a space at the end of each line, and with that it gets {}")},
    {"\n", false, msg("{}'s input may have no final newline, and with that it gets {}")},
};

std::vector<TestCase> rewritten(const std::vector<TestCase>& cases, const InputForm& form,
                                const ScratchDir& folder) {
    constexpr Bytes kLargest = mib(16);
    std::vector<TestCase> results;
    for (TestCase test : cases) {
        if (File::open(test.input).size() > kLargest) continue;
        const File clean = copy_clean(test.input, folder / "clean", LineEnds::kUnify).file;
        std::string text = replace_all(clean.head(clean.size()), "\n", form.line_end);
        if (!form.has_final_line_end && !text.empty()) text.pop_back();
        test.raw_input = folder / std::to_string(results.size());
        File::create(test.raw_input).write(text);
        results.push_back(std::move(test));
    }
    return results;
}

}  // namespace

void find_memory_faults(const CheckContext& check, InspectionReport& report) {
    const std::optional<Program> program = check.compiler.build_sanitized(check.spec());
    if (!program)
        return report.unchecked.push_back(
            tr("memory errors, for lack of sanitizers (see `judge doctor`)"));
    std::vector<TestCase> finished;
    for (const CaseResult& done : check.test.main().cases) {
        if (done.verdict != Verdict::kTLE) finished.push_back(done.test);
    }
    Strings passed = map_to(check.passed(), &TestCase::name);
    for (const CaseResult& open : check.test.open_cases) {
        finished.push_back(open.test);
        passed.push_back(open.test.name);
    }
    std::size_t skipped = 0;
    for (const CaseResult& done :
         judge_cases(*program, finished, check.roomy_rules,
                     {check.schedule.jobs, false, check.schedule.progress})) {
        const bool had_passed = has(passed, done.test.name);
        // Sanitized frames are larger, so an overflow in a case that passed means nothing.
        if (!done.fault || (done.fault->kind == FindingKind::kStackOverflow && had_passed)) {
            skipped += !done.accepted() && had_passed;
            continue;
        }
        Finding fault = done.fault->in_case(done.test.name);
        if (fault.place.file.empty()) fault.place = check.place_of();
        fault.is_warning = fault.kind == FindingKind::kMissingReturn && had_passed &&
                           !is_value_used(*check.code, fault.place);
        report.add(fault);
    }
    report.checked.push_back(tr("sanitizers and library assertions"));
    if (skipped)
        report.unchecked.push_back(plural(skipped, "{} case that cannot finish under sanitizers",
                                          "{} cases that cannot finish under sanitizers"));
}

// After an error, any change may make a case fail, which would only name a false cause.
void find_lucky_results(const CheckContext& check, InspectionReport& report) {
    if (report.has_a_cause() || (check.failure() && report.would_fail()))
        return report.unchecked.push_back(tr("uninitialised memory and other builds, for now"));
    if (const std::size_t slow = check.passed().size() - check.passed_quickly().size())
        report.unchecked.push_back(
            plural(slow, "other builds on {} slow test", "other builds on {} slow tests"));
    const bool passes_both = passes_unoptimised_with_pattern(check);
    report_locals(refill_locals(check, passes_both, report), check, report);
    for (const Symptom& change : symptoms().changes) {
        if (passes_both && change.flag == "-O0") {
            report.checked.push_back(translate(change.topic));
        } else if (!report.has_a_cause()) {
            try_change(change, check, report);
        }
    }
}

void find_fragile_reading(const CheckContext& check, InspectionReport& report) {
    const std::vector<TestCase> passed = check.passed_quickly();
    if (!check.site().runtime.messy_input || check.plan.rules.interactor || passed.empty()) return;
    report.checked.push_back(tr("input with CRLF, trailing spaces or no final newline"));
    for (const InputForm& form : kInputForms) {
        const ScratchDir folder;
        const auto failure = check.first_failure(check.program(), rewritten(passed, form, folder),
                                                 check.roomy_rules);
        if (!failure) continue;
        Place place = check.place_of({"getchar", "getline", "gets", "fgets", "getc", "fgetc", "get",
                                      "fread", "getchar_unlocked", "ignore"});
        if (place.line == 0) place = check.place_of({"scanf", "cin"});
        return report.add(
            {FindingKind::kInputFormat, place,
             tr(form.message, check.site().title, outcome_of(*failure)),
             tr(R"(read word by word, or let a line end in spaces, \r or the end of the input)")});
    }
}

void find_loose_spacing(const CheckContext& check, InspectionReport& report) {
    JudgingRules rules = check.roomy_rules;
    auto* checker = std::get_if<BuiltinChecker>(&rules.checker);
    if (!checker || checker->spacing != BuiltinChecker::Spacing::kAny || rules.interactor ||
        check.passed().empty())
        return;
    checker->spacing = BuiltinChecker::Spacing::kLines;
    report.checked.push_back(tr("spacing"));
    const auto failure = check.first_failure(check.program(), check.passed_quickly(), rules);
    if (!failure || failure->verdict != Verdict::kPE) return;
    report.add(
        {FindingKind::kSpacing, check.place_of(),
         tr("a site that compares lines gives {}: {}", outcome_of(*failure), failure->message),
         tr("space the output as the answer does"), true});
}

}  // namespace judge::inline commands
