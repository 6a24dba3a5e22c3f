// A problem folder and its problem.toml. docs/problems.md describes the format.
#pragma once

#include "problem/scoring.h"
#include "problem/tests/find_tests.h"

namespace judge::inline problem {

// What a package demands of one of its own solutions. An empty list demands nothing.
struct Expectation {
    Verdicts permitted;  // every case gets one of these
    Verdicts required;   // and some case one of these

    bool is_met_by(const Verdicts& cases) const;

    // The verdict to name as expected, where `actual` was not.
    Verdict other_than(Verdict actual) const;
};

struct Solution {
    fs::path source;
    std::string name;  // its path inside the problem's folder
    Verdict expected = Verdict::kAC;
    std::map<std::string, Verdict> expected_in;  // by group
    std::optional<Choice> site;
    std::optional<Expectation> expectation;  // a package's, in place of `expected`
    bool is_declared = false;                // in problem.toml, and not just found in the folder

    // As opposed to a mistake that is kept in a subfolder.
    bool is_approach() const {
        return expectation ? expectation->permitted == Verdicts{Verdict::kAC}
                           : !contains(name, "/");
    }
};

// How a package makes an input.
struct GeneratorCall {
    fs::path generator;
    Strings arguments;
    std::string output_file;  // empty for standard output
};

// A source that belongs to no problem is judged with an empty one.
struct Problem {
    std::string id;
    fs::path folder;
    fs::path file;                         // that describes it
    std::shared_ptr<ScratchDir> unpacked;  // keeps a zip's files alive
    std::string title;
    std::string url;
    bool interactive = false;
    bool several_answers = false;  // so only a checker can tell that another output is wrong
    bool mild_tests = false;       // the site's are milder than the statement allows
    Settings settings;
    std::optional<fs::path> tests;
    Strings extra_groups;  // shown, but they do not decide a verdict
    std::vector<Solution> solutions;
    Scoring scoring;
    Strings notes;
    Strings test_notes;  // for whoever takes the package's own tests

    // Only packages have the rest.
    std::string refusal;                  // why no verdict would be the site's
    std::shared_ptr<ScratchDir> scratch;  // for files that were made from the package's
    Paths foreign_solutions;              // that we cannot run
    Strings solution_notes;               // for whoever judges the package's own solutions

    std::vector<TestCase> listed_cases;
    std::string lack_of_tests;
    bool lacks_time_limit = false;
    bool needs_generating = false;  // the reference makes the missing answers
    std::map<std::string, GeneratorCall>
        generator_calls;  // by case, for the inputs that are not made yet

    Strings languages;  // all, if it is empty
    std::optional<Bytes> source_limit;
    std::map<std::string, double> time_factors;  // by language, like the next two
    std::map<std::string, double> memory_factors;
    std::map<std::string, Paths> included;  // with each solution; "" is for any other language

    fs::path home_of_added_tests() const {
        return tests && fs::is_directory(*tests) ? *tests : folder;
    }

    const Solution* find_solution(const fs::path& source) const;

    // Takes the scripts and tools out of the solutions, and returns them.
    Paths remove_helpers();
};

// The problem comes with its folder, its problem.toml and the tools that lie beside that.
void read_own_problem(Problem& problem, const Config& config);

// Adds the sources in the folder that are neither tools nor known already.
void add_solutions_in(const fs::path& folder, Verdict expected, const Settings& usual_tools,
                      const Config& config, Problem& problem);

Verdict read_verdict(Table& table, const std::string& key);

// tools.cpp: tells the checkers, generators and scripts in a folder from its solutions.

// The tools that have the usual names, such as checker.cpp, gen.py and brute.cpp. If `source` is
// given, one that is named after it, as a_gen.py is after a.cpp, beats one that all sources share.
Settings find_tools(const fs::path& folder, const Config& config, const fs::path& source = {});

// The grader.cpp or the like that supplies `main`, if the source lacks one.
std::optional<fs::path> find_grader(const fs::path& source, const fs::path& problem_folder);

// Those among the sources of one folder that make tests, check them, run other programs, or are
// only imported. A name that merely hints at it, as genetic.cpp does, is not enough.
Paths helpers_among(const Paths& sources);

}  // namespace judge::inline problem
