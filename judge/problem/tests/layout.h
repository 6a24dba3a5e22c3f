// Pairs inputs with answers by their names alone, in the layouts that docs/problems.md lists.
#pragma once

#include <set>

#include "system/file.h"

namespace judge::inline problem {

struct NamedPair {
    std::string name;    // "sample/1"; a folder in it is a group
    std::string input;   // one of the given paths
    std::string answer;  // likewise, or empty if there is none
};

struct Pairing {
    std::vector<NamedPair> pairs;  // in natural order, with samples first
    Strings unpaired;              // all other paths, but for a pair's second answer
};

// Takes relative paths. An input without an answer is a pair only if its name leaves no doubt.
Pairing pair_tests(const Strings& paths);

// Whether the name is that of an input or an answer.
bool looks_like_test(std::string_view path);

// "tests", "sample", "in" and the like: worth a look when it lies beside a source.
bool may_hold_tests(std::string_view folder_name);

// "gen", "gen_big", "checker2", "spj" and the like, in lower case.
bool is_tool_name(const std::string& stem);

// owners.cpp: whose tests are whose, where the sources of several problems share a folder.
// A test belongs to the source that it is named after; one that is named after none is for all.
class TestOwners {
public:
    enum class Owner { kThisSource, kAnother, kNobody };

    // `neighbours` are the sources in the same folder.
    TestOwners(const fs::path& source, const Paths& neighbours);

    // "a1", "a-2" and "tests/a/1" are named after a.cpp; "ab1" is not, nor "101" after 10.cpp.
    Owner owner_of(const std::string& test_name) const;

    // For each test, whether the source is to run on it. None is true if that is unclear.
    std::vector<bool> choose(const Strings& test_names) const;

private:
    std::string stem_named_in(const std::string& test_name) const;
    Strings stems_named_in(const Strings& test_names) const;
    bool is_for_problem_of(const std::string& stem) const;
    bool has_shape_of_own(const std::string& test_name) const;

    std::string own_;
    std::set<std::string> stems_;
};

}  // namespace judge::inline problem
