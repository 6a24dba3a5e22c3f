// A source with all that decides how it is built and judged.
#pragma once

#include "grade/judge_case.h"
#include "problem/problem.h"

namespace judge::inline grade {

// What every command starts from.

// What the flags say.
struct Request {
    std::optional<std::string> problem;
    std::optional<std::string> url;
    std::optional<fs::path> tests;
    Strings cases;
    std::string first_case;
    Settings settings;
    std::size_t jobs = 1;
    std::optional<Duration> duration;  // of a search, or of a comparison
    bool is_blind = false;             // the search takes no guidance from the program
    bool fail_fast = false;
    bool diagnose = true;
    bool is_for_submitting = false;  // build without the config's flags for local work
    bool will_be_packed = false;     // so the site will not miss its local files
    bool source_only = false;
    bool strip_comments = false;
    bool is_verbose = false;
};

// The config and the compilers, as they are for one run of a command.
struct Context {
    explicit Context(Progress listener, CaseListener case_listener = {})
        : progress(std::move(listener)),
          judged(std::move(case_listener)),
          compiler(config, progress) {}

    Progress progress;
    CaseListener judged;  // hears of a solution's own tests, not of reruns and generated inputs
    Config config = Config::load();
    Compiler compiler;
};

// One source, for one problem on one site.
struct Submission {
    std::string name;
    Problem problem;
    Settings settings;                    // flags over problem.toml over the site's
    bool has_known_memory_limit = false;  // as opposed to the site's usual one
    BuildSpec spec;
    std::string refusal;  // why no verdict here would be the site's

    const Site& site() const { return *spec.site; }
    bool lacks_interactor() const { return problem.interactive && !settings.interactor; }

    void require_interactor() const;

    // For advice, as in `judge stress a.cpp`.
    std::string command(const char* verb) const { return quote_command({"judge", verb, name}); }

    // For save_test(). Beside a source, the name says whose test it is.
    std::string prefix_for_tests(const std::string& group) const;
};

// A submission, ready to be judged.
struct TestPlan {
    Submission submission;
    TestSet tests;
    JudgingRules rules;
};

// An empty `source` stands for an outside program.
Submission submission_for(const fs::path& source, const Problem& problem, const Request& request,
                          const Context& context);

// A checker program is tried out on one of the cases.
JudgingRules rules_for(const Submission& submission, std::span<const TestCase> cases,
                       const Context& context);

}  // namespace judge::inline grade
