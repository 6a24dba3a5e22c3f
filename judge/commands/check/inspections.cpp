#include "commands/check/inspections.h"

namespace judge::inline commands {
namespace {

enum Needs {
    kNothing = 0,
    kCode = 1,  // it is C or C++
    kProgram = 2,
    kRuns = 4,  // it compiles, and has tests to run on
    kDescription = 8,
    kInputs = 16,   // from a description or a generator
    kFailure = 32,  // of a test
    kNoFailure = 64,
};

// A memory fault makes every later run fail too, so causes come before symptoms. And what is quick
// to find comes before what needs more builds.
constexpr std::pair<int, Inspection*> kInspections[] = {
    {kNothing, explain_compile_errors},
    {kCode, name_stand_in_compiler},
    {kProgram, find_broken_java_rules},
    {kCode, find_suspect_calls},
    {kCode | kProgram, find_lax_comparators},
    {kCode | kProgram, find_mixed_streams},
    {kCode | kFailure, find_lost_output},
    {kCode | kProgram, find_small_rand},
    {kCode, find_wrong_files},
    {kCode | kRuns, find_debugging_output},
    {kCode | kRuns, find_memory_faults},
    {kCode | kRuns | kFailure, find_lucky_results},
    {kCode | kProgram, find_unordered_effects},
    {kCode | kProgram, find_warned_mistakes},
    {kCode, find_wrong_modulus},
    {kRuns, find_fragile_reading},
    {kRuns, find_loose_spacing},
    {kRuns, find_thin_margins},
    {kCode | kRuns, find_thin_stack},
    {kFailure, report_unexplained_failure},
    {kCode | kProgram, find_large_globals},
    {kCode, find_refused_pragmas},
    {kCode, find_banned_words},
    {kNothing, find_wrong_file_name},
    {kNothing, find_local_files},
    {kNothing, find_excess_sizes},
    {kInputs | kRuns, search_hidden_failures},
    {kCode | kRuns | kNoFailure, find_lucky_results},
    {kDescription | kRuns | kNoFailure, find_stale_state},
};

int what_is_available(const CheckContext& check) {
    const bool has_runs = !check.request.source_only && !check.plan.tests.is_fill_in();
    const int with_program = has_runs ? kProgram | kRuns : kProgram;
    const bool has_inputs = check.description || check.plan.submission.settings.generator;
    return (check.code ? kCode : kNothing) | (check.description ? kDescription : kNothing) |
           (has_inputs ? kInputs : kNothing) | (check.failure() ? kFailure : kNoFailure) |
           (check.test.build.program ? with_program : kNothing);
}

}  // namespace

void run_inspections(const CheckContext& check, InspectionReport& report) {
    const bool has_draft = check.description && !check.description->is_confirmed();
    for (const auto& [needs, inspect] : kInspections) {
        try {
            if (!(needs & ~what_is_available(check))) inspect(check, report);
        } catch (const Error& error) {
            // A fault in a draft never stops a command.
            if (!has_draft || !(needs & (kDescription | kInputs))) throw;
            report.unchecked.emplace_back(error.what());
        }
    }
}

}  // namespace judge::inline commands
