// All that decides a case's verdict, apart from the program and the case.
#pragma once

#include "compile/compiler.h"
#include "grade/checkers/builtin_checker.h"
#include "grade/checkers/checker_program.h"

namespace judge::inline grade {

struct JudgingRules {
    Limits limits;
    bool counts_untouched_memory = false;

    // An interactor needs neither; a checker then reads the file that the interactor wrote.
    std::variant<BuiltinChecker, CheckerProgram> checker;
    std::optional<CheckerProgram> interactor;

    std::optional<std::string> input_file;
    std::optional<std::string> output_file;
    bool raw_input = false;
    bool has_other_answers = false;  // which a built-in checker would call wrong
    Strings checker_args;
    Paths files;             // for the solution's working folder
    bool keeps_all = false;  // of a failing case, for --verbose

    Strings warnings;
    std::optional<CheckerWarning> checker_warning;

    // False if this case cannot show whether a checker program works, and another should be tried.
    // A checker that would pass every solution is an Error.
    bool try_out_checker(const TestCase& test);
};

// The settings must already lie over the site's. Builds the checker and the interactor.
JudgingRules make_rules(const Settings& settings, const Site& site, const Compiler& compiler);

Limits make_limits(const Settings& settings);
JudgingRules rules_without_checker(const Settings& settings);

// For a build that is slower or hungrier than the one that is submitted.
JudgingRules widened(JudgingRules rules);

}  // namespace judge::inline grade
