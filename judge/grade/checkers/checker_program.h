// Other people's checkers and interactors, called as their sites would call them.
#pragma once

#include "compile/toolchain/program.h"
#include "problem/tests/tests.h"

namespace judge::inline grade {

struct CaseFiles {
    fs::path input;
    fs::path output;
    fs::path answer;
    Strings arguments;                  // for a Kattis validator
    std::optional<double> full_points;  // what a checker's points are out of, if a package says
};

// Where a checker leaves its score and its message. It lasts through all passes of a case.
inline fs::path feedback_folder(const Runner& runner) { return runner.scratch() / "feedback"; }
inline fs::path next_pass_input(const Runner& runner) {
    return feedback_folder(runner) / "nextpass.in";
}

struct CheckerProgram {
    Program program;
    std::string protocol = "testlib";  // one of checker_protocols()
    bool is_protocol_given = true;     // as opposed to guessed

    bool uses_testlib() const {
        return !program.language.name.empty() && contains(read_text(program.source), "testlib.h");
    }

    // It gets copies of the input and the answer, so that it cannot harm them.
    Judgement check(const CaseFiles& files, Runner& runner) const;

    // None if its verdict depends on the answer, which this case lacks.
    std::optional<Judgement> check_without_answer(CaseFiles files, Runner& runner) const;

    // The parts of check(), for an interactor. A testlib one writes `files.output`.
    Job job(const CaseFiles& files, const Runner& runner) const;
    int accepting_code() const { return protocol == "kattis" ? 42 : 0; }
    Judgement judgement(const Execution& run, const CaseFiles& files, const Runner& runner,
                        std::string_view role) const;
};

struct CheckerWarning {
    std::string message;
    bool accepts_too_much = false;  // else it matters only to a solution that the checker rejects
};

// A checker that is called the wrong way may accept anything, so it is tried on the answer and on
// wrong outputs. A guessed protocol is changed to one that fits. If the checker would pass every
// solution, that is an Error. `answer` may be blank or missing.
std::optional<CheckerWarning> probe_checker(CheckerProgram& checker, const fs::path& input,
                                            const fs::path& answer);

}  // namespace judge::inline grade
