// Test cases and their groups.
#pragma once

#include <array>
#include <memory>

#include "system/file.h"

namespace judge::inline problem {

constexpr std::string_view kProblemFile = "problem.toml";

inline bool is_problem(const fs::path& folder) { return is_present(folder / kProblemFile); }

// Where `add` and `stress --save` put their tests.
constexpr std::string_view kAddedGroups[] = {"mine", "stress"};

// "mine/1", or beside a source "a-mine-1".
bool is_added_test(const std::string& name);

struct TestCase {
    std::string name;
    fs::path input;
    fs::path answer;       // empty if there is none
    bool extra = false;    // shown, but it does not decide a verdict
    fs::path raw_input;    // if given, the solution reads this, and only checkers read `input`
    bool is_open = false;  // without an answer, so that only a checker can judge it

    // Only packages set these.
    std::optional<Strings> checker_args;  // in place of the problem's
    std::optional<double> full_points;    // what a checker's points are out of
    Strings arguments;                    // for the solution
    Paths files;                          // for its working folder
    double time_share = 1;                // of the problem's limit
    double memory_share = 1;

    bool is_sample() const { return is_in("sample") || is_in("samples"); }
    bool is_added() const { return is_added_test(name); }

    // By its name, a sample or one that was typed in: no part of the site's own tests.
    bool is_informal() const;

    // The folder in its name, if any.
    std::string group() const { return fs::path(name).parent_path(); }
    bool is_in(const std::string& group) const { return name.starts_with(group + '/'); }
};

struct TestGroup {
    std::string name;  // empty for the cases that are in no other group
    std::vector<TestCase> cases;

    std::string title() const { return name.empty() ? "all" : name; }
    bool is_extra() const { return cases[0].extra; }
};

struct TestSet {
    fs::path origin;
    std::vector<TestCase> cases;
    Strings notes;                         // what looks like a test and is left out, and why
    std::shared_ptr<ScratchDir> unpacked;  // keeps a zip's files alive

    // Of a program that reads nothing, which has one case with no input: why there is no other.
    std::string lack_of_tests;
    bool is_fill_in() const { return !lack_of_tests.empty(); }

    // As the user knows it, also if it came from a zip.
    fs::path outside_name(const fs::path& file) const;

    // Why nothing can be said of these inputs.
    std::string lack_of_answers(const Paths& inputs) const;

    // Marks the cases of these groups and moves them to the end.
    void mark_extra(const Strings& groups);

    // Keeps the cases that have one of these names, or are in a group that has.
    void select(const Strings& names);

    // In the order of their first cases.
    std::vector<TestGroup> groups(
        const std::function<std::string(const TestCase&)>& group_of) const;
};

// As PREFIX1.in and PREFIX1.ans, or under the first number that is free. Returns the input's path.
// A test that is there already is not saved again, unless it is empty.
fs::path save_test(const std::string& prefix, const std::string& input,
                   const std::optional<std::string>& answer);

enum class Verdict { kAC, kWA, kPE, kTLE, kMLE, kOLE, kRE, kCE, kJE };
using Verdicts = std::vector<Verdict>;

constexpr std::array<std::string_view, 9> kVerdictNames = {"AC",  "WA", "PE", "TLE", "MLE",
                                                           "OLE", "RE", "CE", "JE"};

inline std::string to_string(Verdict verdict) {
    return std::string(kVerdictNames.at(static_cast<std::size_t>(verdict)));
}

inline Verdict verdict_named(const std::string& name) {
    return static_cast<Verdict>(std::ranges::find(kVerdictNames, name) - kVerdictNames.begin());
}

// A verdict and the sentence that explains it.
struct Judgement {
    Verdict verdict = Verdict::kAC;
    std::string message;
    std::optional<double> share;   // of the case's points, if a checker gave only some
    std::optional<double> points;  // if a checker gave them outright

    double earns(double most) const { return points.value_or(most * share.value_or(accepted())); }

    bool accepted() const { return verdict == Verdict::kAC; }
};

}  // namespace judge::inline problem
