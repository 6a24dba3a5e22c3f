// The one way in which a case is judged, whatever the command.
#pragma once

#include "grade/rules.h"

namespace judge::inline grade {

// excerpts.cpp: what a person needs to see of a failure.

// Some lines of a file.
struct Passage {
    std::uint64_t first_line = 1;
    Strings lines;
    bool goes_on = false;
};

struct Excerpts {
    std::string input;
    Passage expected;
    Passage got;
    std::uint64_t differing_line = 0;  // of the output; 0 if only a checker program knows
    std::uint64_t answer_line = 0;     // where the answer differs
    std::string part;                  // which of the cases in one file it is
    std::string near_miss;
    std::string errors;
    Strings dialogue;
};

// The lines around `line`, each cut to what is around `column`; or if `is_whole`, up to a mebibyte
// from the start.
Passage passage_of(const File& file, std::uint64_t line, std::uint64_t column, bool is_whole);

// Says which of many cases has the answer's `line`, if the files make that plain, and narrows the
// input to it.
void find_part(const File& input, const File& answer, std::uint64_t line, Excerpts& excerpts);

struct CaseResult : Judgement {
    TestCase test;
    Usage usage;
    bool close = false;  // to the time or the memory limit
    Strings repairs;     // made to the input
    Excerpts excerpts;
    std::optional<Finding> fault;  // from a sanitized program
    std::string errors;            // all that was kept of standard error
    bool is_open = false;          // it ran well, and there is nothing to hold its output against

    bool ran_out() const { return verdict == Verdict::kTLE || verdict == Verdict::kMLE; }

    // Whether it got as far as having its output judged.
    bool has_output() const {
        return verdict == Verdict::kAC || verdict == Verdict::kWA || verdict == Verdict::kPE;
    }
};

// What one thread needs to judge cases, one after another.
class Worker {
public:
    Runner& runner() { return runner_; }
    Runner& second_runner();
    fs::path file(const fs::path& name) const { return runner_.scratch() / name; }

    // What the last program wrote, on standard output or in the problem's output file.
    fs::path output(const JudgingRules& rules) const;

private:
    TimingLock quiet_;
    Runner runner_;
    std::optional<Runner> second_runner_;
};

// A case without an answer is run and classified, and its output is left unread.
CaseResult judge_case(const Program& program, const TestCase& test, const JudgingRules& rules,
                      Worker& worker);

// What a finished run tells us before its output is read; AC if it tells nothing. Limits come
// first, because a program that we ended also looks as if it crashed.
Judgement classify(const Execution& usage, const Program& program, const JudgingRules& rules);

// Whether another run, or the site, might well come down on the other side of the limit.
bool is_close(Duration used, Duration limit);
bool is_close(Bytes used, Bytes limit);

// A program may run on until here, so that a near miss can be told from a hopeless one.
constexpr Duration with_overtime(Duration limit) { return limit + limit / 4; }

// A case whose verdict is settled.
struct JudgedCase {
    fs::path source;
    CaseResult result;
    fs::path output;  // if it is still there; the next case replaces it
};

// Is called from any thread.
using CaseListener = std::function<void(const JudgedCase&)>;

struct Schedule {
    std::size_t jobs = 1;
    bool fail_fast = false;  // start no more cases after a failure
    Progress progress = no_progress;
    std::vector<Verdict> decisive;  // nor after one of these
    CaseListener judged;
};

// In parallel, with the results in the order of the cases. A near TLE is run again alone, since
// neighbours share caches and clock speed.
std::vector<CaseResult> judge_cases(const Program& program, std::span<const TestCase> cases,
                                    const JudgingRules& rules, const Schedule& schedule);

// The result that decides: a JE, or else the first failure. Null if all passed.
const CaseResult* deciding_failure(std::span<const CaseResult> results);

}  // namespace judge::inline grade
