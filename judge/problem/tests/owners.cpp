#include "problem/tests/layout.h"

#include "base/pattern.h"
#include "problem/tests/tests.h"

namespace judge::inline problem {
namespace {

// Names that tell an approach and no problem.
constexpr std::string_view kApproachWords[] = {
    "ac",      "baoli",    "bf",    "bfs",  "brute",     "bruteforce", "code",
    "correct", "dfs",      "dp",    "fast", "force",     "greedy",     "main",
    "mine",    "my",       "naive", "ref",  "reference", "right",      "slow",
    "sol",     "solution", "solve", "std",  "tle",       "wa",         "wrong"};

bool ends_a_name(std::string_view text, std::size_t size) {
    const char next = size < text.size() ? text[size] : '\0';
    return !is_letter(next) && !(is_digit(next) && is_digit(text[size - 1]));
}

bool is_approach(const std::string& stem) {
    const Strings words = runs_of(stem, is_letter);
    return !words.empty() && std::ranges::all_of(words, [](const std::string& word) {
        return has(kApproachWords, word);
    });
}

std::string without_number(const std::string& name) {
    return name.substr(0, name.find_last_not_of("0123456789") + 1);
}

bool is_small_number(const std::string& text) { return all_digits(text) && text.size() < 3; }

}  // namespace

TestOwners::TestOwners(const fs::path& source, const Paths& neighbours)
    : own_(lower(source.stem().native())), stems_{own_} {
    for (const fs::path& neighbour : neighbours) {
        const std::string stem = lower(neighbour.stem().native());
        // Beside sol.cpp, 1.in is its first test even if there is a 1.cpp.
        if (is_small_number(stem) && !all_digits(own_)) continue;
        if (!may_hold_tests(stem) && !is_tool_name(stem)) stems_.insert(stem);
    }
}

// The longest, in the outermost part of the name that has one.
std::string TestOwners::stem_named_in(const std::string& test_name) const {
    // An added test names its source in full, also once that is gone.
    if (const auto stem = extract(lower(test_name), "^([^/]+)-(?:mine|stress)-[0-9]+$"))
        return *stem;
    for (const fs::path& each : fs::path(lower(test_name))) {
        const std::string& part = each.native();
        for (std::size_t size = part.size(); size > 0; --size) {
            if (ends_a_name(part, size) && stems_.contains(part.substr(0, size)))
                return part.substr(0, size);
        }
    }
    return "";
}

// b1 beside a.cpp, or p1002_1 beside p1001.cpp: for a problem that has no source yet.
bool TestOwners::has_shape_of_own(const std::string& test_name) const {
    const auto same_kind = [](char a, char b) {
        return is_digit(a) == is_digit(b) && is_letter(a) == is_letter(b);
    };
    const bool is_id =
        (own_.size() == 1 && is_letter(own_[0])) || std::ranges::count_if(own_, is_digit) > 2;
    return is_id && std::ranges::any_of(fs::path(lower(test_name)), [&](const fs::path& each) {
               const std::string& part = each.native();
               return std::ranges::equal(part.substr(0, own_.size()), own_, same_kind) &&
                      ends_a_name(part, own_.size());
           });
}

TestOwners::Owner TestOwners::owner_of(const std::string& test_name) const {
    const std::string stem = stem_named_in(test_name);
    if (stem.empty()) return Owner::kNobody;
    return stem == own_ ? Owner::kThisSource : Owner::kAnother;
}

// a2.in follows a1.in, so it stays with a.cpp when an a2.cpp comes.
Strings TestOwners::stems_named_in(const Strings& test_names) const {
    Strings stems = map_to(test_names, [&](const auto& name) { return stem_named_in(name); });
    std::set<std::string> series;
    for (std::size_t i = 0; i < stems.size(); ++i) {
        const std::string name = lower(test_names[i]);
        if (!stems[i].empty() && name != stems[i] && without_number(name) == stems[i])
            series.insert(stems[i]);
    }
    for (std::size_t i = 0; i < stems.size(); ++i) {
        const std::string start = without_number(lower(test_names[i]));
        if (series.contains(start)) stems[i] = start;
    }
    return stems;
}

// a_slow.cpp is for the problem of a.cpp, and a2.cpp is not.
bool TestOwners::is_for_problem_of(const std::string& stem) const {
    return own_.starts_with(stem) && (own_ == stem || contains("_-.", own_.substr(stem.size(), 1)));
}

std::vector<bool> TestOwners::choose(const Strings& test_names) const {
    const Strings stems = stems_named_in(test_names);
    // Added tests do not count here, so that adding one takes no other away.
    std::set<std::string> owners;
    for (std::size_t i = 0; i < stems.size(); ++i) {
        if (!is_added_test(test_names[i])) owners.insert(stems[i]);
    }
    const auto is_numbered = [](const fs::path& name) { return is_small_number(name.filename()); };
    if (is_small_number(own_) && std::ranges::all_of(test_names, is_numbered) &&
        test_names == stems) {
        // 1.in and 2.in beside 1.cpp and 2.cpp: one for each, or both for both?
        std::vector<bool> chosen(stems.size(), owners == std::set{own_});
        return chosen;
    }
    const bool some_for_all = owners.erase("");
    std::vector<bool> chosen;
    for (std::size_t i = 0; i < stems.size(); ++i) {
        const bool is_just_numbered = some_for_all && is_small_number(test_names[i]);
        const bool awaits_its_source = !owners.empty() && has_shape_of_own(test_names[i]);
        const bool is_own = !stems[i].empty() && is_for_problem_of(stems[i]);
        // sol.cpp names no problem. It is for the only one there, or for the same as wrong.cpp.
        const bool is_shared =
            is_approach(own_) && (owners == std::set{stems[i]} ||
                                  (is_approach(stems[i]) && is_added_test(test_names[i])));
        chosen.push_back(is_own || is_shared || is_just_numbered ||
                         (stems[i].empty() && !awaits_its_source));
    }
    return chosen;
}

}  // namespace judge::inline problem
