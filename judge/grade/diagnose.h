// Why a solution fails, or may be wrong, beyond what its verdict says.
#pragma once

#include "compile/source/preprocessed.h"
#include "grade/submission.h"

namespace judge::inline grade {

// Runs a case again under the sanitizers, and leaves its output unread. Their frames are larger, so
// a stack overflow is a fault only if the ordinary run may have had one too.
CaseResult run_sanitized(const Program& sanitized, const CaseResult& ordinary,
                         const JudgingRules& rules, Worker& worker);

// Why a solution failed, if a second look at the deciding case can tell.
std::optional<Finding> diagnose(const CaseResult& failure, const Build& build, const TestPlan& plan,
                                const Context& context);

// A freopen that the problem does not want, or the lack of one that it wants. One under a
// condition counts only if the `failure` reaches it.
Findings find_freopen_mistakes(const Preprocessed& source, const TestPlan& plan,
                               const CaseResult* failure, const Compiler& compiler);

// fill_in.cpp: a fill-in problem: the program reads nothing, and what it prints is handed in.
// Warnings where an overflow, a memory error or an uninitialised value may have changed the answer.
// `tried` gets a phrase for each way in which that was looked for.
Findings doubt_answer(const CaseResult& run, const Build& build, const TestPlan& plan,
                      const Context& context, Strings& tried);

}  // namespace judge::inline grade
