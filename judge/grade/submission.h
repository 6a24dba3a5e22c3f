// A source with all that decides how it is built and judged.
#pragma once

#include "grade/request.h"
#include "problem/problem.h"

namespace judge::inline grade {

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
