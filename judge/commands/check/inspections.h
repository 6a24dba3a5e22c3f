// The inspections of `judge check`. A new one is a function here and a row in inspections.cpp.
#pragma once

#include "commands/check/context.h"

namespace judge::inline commands {

// Runs those that apply, in order.
void run_inspections(const CheckContext& check, InspectionReport& report);

using Inspection = void(const CheckContext&, InspectionReport&);

// compiling.cpp
Inspection explain_compile_errors, find_broken_java_rules, find_refused_pragmas, find_excess_sizes,
    name_stand_in_compiler, find_local_files;

// pitfalls.cpp
Inspection find_unordered_effects, find_warned_mistakes, find_suspect_calls, find_lax_comparators,
    find_mixed_streams, find_lost_output, find_small_rand, find_wrong_files, find_wrong_modulus;

// contest_rules.cpp
Inspection find_wrong_file_name, find_banned_words, find_debugging_output;

// reruns.cpp
Inspection find_memory_faults, find_lucky_results, find_fragile_reading, find_loose_spacing;

// limits.cpp
Inspection find_thin_margins, find_large_globals, find_thin_stack;

// failures.cpp
Inspection report_unexplained_failure;
Finding finding_for(const CaseResult& failure, const CheckContext& check,
                    const InspectionReport& report);

// hidden_failures.cpp and stale_state.cpp
Inspection search_hidden_failures, find_stale_state;

// Without the sanitizers and the reference.
Harness harness_for(const CheckContext& check);

// Adds a finding on a generated input, and keeps the input. If that might not be legal, it is only
// a warning.
void report_on_input(Finding finding, const Counterexample& example, const CheckContext& check,
                     InspectionReport& report);

// Whether all that a case prints alone is within what all cases print together, where it is case
// `number`, from 1. Headings and separators may lie around it, and it may have another number.
bool is_part_of(const std::string& alone, const std::string& together, std::size_t number,
                double tolerance);

}  // namespace judge::inline commands
