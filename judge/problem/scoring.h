// Points for tests and groups.
#pragma once

#include "problem/tests/tests.h"

namespace judge::inline problem {

constexpr double kPointsEpsilon = 1e-6;

struct GroupScoring {
    enum Rule { kAll, kSum, kBest };  // what the worst case earns; all together; the best

    Rule rule = kAll;
    std::optional<double> points;       // for the whole group
    std::optional<double> points_each;  // for a case that has none of its own
    Strings needs;                      // groups that must pass, or this one earns nothing
    bool stops_at_failure = false;
};

struct Scoring {
    std::map<std::string, GroupScoring> groups;
    std::map<std::string, double> case_points;
    bool scores_each_test = false;                  // where nothing has points, the tests share 100
    GroupScoring::Rule total = GroupScoring::kSum;  // how the groups make up the score
    std::string why_unknown;  // if the site scores in a way that this cannot say

    bool has_points() const { return !groups.empty() || !case_points.empty(); }
    bool is_given() const { return scores_each_test || has_points(); }

    // The innermost of `groups` that has the case, or "".
    std::string group_of(const TestCase& test) const;
};

struct GroupScore {
    std::string name;
    double earned = 0;
    double most = 0;
    std::size_t cases = 0;
    std::size_t passed = 0;
    Verdict verdict = Verdict::kAC;
    std::string unmet_need;
};

struct Score {
    double earned = 0;
    double most = 0;
    std::vector<GroupScore> groups;
    std::string why_not_whole;  // empty if the site would give this score
};

// What each of those without points of their own gets, if they share the rest of `total`.
double share_of_rest(double total, const std::vector<std::optional<double>>& points);

// A case that has no judgement was not run, and earns nothing. Without any scoring it is 100 or 0.
// Tests that the user added change no points.
Score score_of(const Scoring& scoring, const std::vector<TestCase>& cases,
               const std::map<std::string, Judgement>& judgements);

std::string format_points(double points);

}  // namespace judge::inline problem
