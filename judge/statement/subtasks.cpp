#include <set>

#include "statement/readers.h"

namespace judge::inline statement {
namespace {

using Part = SubtaskReader::Part;

constexpr double kFullScore = 100;

// Its argument may be a difference, as in "from 20% to 35%".
double amount_of(const Part& part, const std::string& kind) {
    const std::string text = value_in(part.markers, kind);
    return to_number<double>(text).value_or(static_cast<double>(evaluate(text, {}).value_or(0)));
}

// "1, 3∼5" is 1, 3, 4 and 5.
std::vector<int> numbers_in(const std::string& list) {
    static const Regex kRange(R"((\d{1,3})(?: ?[-∼] ?#?(\d{1,3}))?)");
    std::vector<int> numbers;
    for (const Regex::Match& range : kRange.find_all(list)) {
        const int first = to_number<int>(range.groups[1]).value();
        for (int each = first; each <= to_number<int>(range.groups[2]).value_or(first); ++each)
            numbers.push_back(each);
    }
    return numbers;
}

bool is_scored(const Part& part) {
    const bool is_bare_row = part.markers.size() == 1 && part.markers.contains("row");
    return !is_bare_row && !part.markers.contains("property") && !part.markers.contains("aside");
}

// Its own claims, and those of the special properties that it names by their letters.
std::vector<Claim> claims_of(const Part& part, const std::vector<Part>& all) {
    std::vector<Claim> claims = part.claims;
    for (const char letter : join(runs_of(value_in(part.markers, "has"), is_word), "")) {
        const auto property = std::ranges::find(all, std::string(1, letter), [](const Part& each) {
            return value_in(each.markers, "property");
        });
        append(claims, property == all.end() || property->claims.empty()
                           ? std::vector{Claim{.words = std::string(1, letter)}}
                           : property->claims);
    }
    return claims;
}

// A larger share includes the smaller ones, in whichever order they stand.
void sort_shares(std::vector<Part>& parts) {
    const auto share_of = [](const Part& part) { return amount_of(part, "share"); };
    std::vector<Part> shares = filter(parts, [&](const Part& part) { return share_of(part) > 0; });
    std::ranges::stable_sort(shares, {}, share_of);
    for (auto next = shares.begin(); Part& part : parts) {
        if (share_of(part) > 0) part = *next++;
    }
}

// Turns what the statement says of each subtask's worth into points of its own.
class PointCounter {
public:
    PointCounter(const std::vector<Part>& parts, bool speaks_of_all) {
        double points = 0;
        double shares = 0;
        bool lists_all_tests = false;
        for (const Part& part : parts) {
            points += amount_of(part, "points");
            shares += amount_of(part, "share") + amount_of(part, "extra");
            for (const int test : numbers_in(value_in(part.markers, "tests")))
                tests_ = std::max(tests_, test);
            lists_all_tests |= part.markers.contains("row") || part.claims.empty();
        }
        const auto* usual = std::ranges::lower_bound(kUsualTestCounts, tests_);
        knows_tests_ = lists_all_tests || usual == std::end(kUsualTestCounts) || *usual == tests_;
        if (!knows_tests_) tests_ = *usual;
        shares_add_up_ = shares == kFullScore && !speaks_of_all;
        has_all_points_ = points >= kFullScore;
    }

    void count(const Part& part, StatedSubtask& subtask) {
        if (has_all_points_ && !part.markers.contains("points")) return;  // only a remark
        if (part.markers.contains("points") || part.markers.contains("extra")) {
            subtask.points = amount_of(part, part.markers.contains("points") ? "points" : "extra");
        } else if (part.markers.contains("share")) {
            subtask.points = own_part_of(amount_of(part, "share"));
            // A share that limits other values than the smaller ones may hold only some of them.
            const Strings names = names_in(join(map_to(part.claims, &Claim::rule), " "));
            subtask.has_guessed_points = subtask.points < amount_of(part, "share") &&
                                         !names.empty() && !limited_.empty() &&
                                         std::ranges::find_first_of(names, limited_) == names.end();
            append(limited_, names);
        } else if (part.markers.contains("tests")) {
            for (const int test : numbers_in(value_in(part.markers, "tests")))
                subtask.points += counted_tests_.insert(test).second ? kFullScore / tests_ : 0;
            subtask.has_guessed_points = !knows_tests_;
        } else {
            subtask.has_guessed_points = true;
        }
        if (!part.markers.contains("points") && subtask.points > rest() + 0.5) {
            subtask.points = rest();
            subtask.has_guessed_points = true;
        }
        given_ += subtask.points;
    }

    double rest() const { return kFullScore - given_; }

private:
    static constexpr int kUsualTestCounts[] = {10, 20, 25};

    // A share that is larger than those before it includes them.
    double own_part_of(double share) {
        if (shares_add_up_ || share <= largest_share_) return share;
        const double included = share > given_ ? given_ : largest_share_;
        largest_share_ = share;
        return share - included;
    }

    int tests_ = 1;
    bool knows_tests_ = false;
    bool shares_add_up_ = false;
    bool has_all_points_ = false;
    double given_ = 0;
    double largest_share_ = 0;
    Strings limited_;  // the names in the shares so far
    std::set<int> counted_tests_;
};

// What is left of 100 goes to the subtasks whose points are not stated, or else to one for the
// remaining tests. If those are stated too, the tests that are left are the samples.
void hand_out(double rest, bool counts_tests, std::vector<StatedSubtask>& subtasks) {
    const auto lacks_points = [](const StatedSubtask& each) {
        return each.has_guessed_points && each.points == 0;
    };
    const auto has_no_claims = [](const StatedSubtask& each) { return each.claims.empty(); };
    const auto takers = static_cast<double>(std::ranges::count_if(subtasks, lacks_points));
    if (subtasks.empty() || rest < 0.5) return;
    for (StatedSubtask& subtask : subtasks) {
        if (lacks_points(subtask)) subtask.points = rest / takers;
    }
    if (takers > 0) return;
    if (std::ranges::none_of(subtasks, has_no_claims)) {
        subtasks.push_back({{}, rest, subtasks.back().has_guessed_points});
    } else if (counts_tests) {
        subtasks[0].points += rest;
    }
}

}  // namespace

bool SubtaskReader::turns_at(const Phrase& marker) const {
    const std::string& kind = marker.kind;
    if (has(Strings{"has", "needs", "number"}, kind)) return false;
    if (!is_in_part_ || has(Strings{"all", "subtask", "row", "property", "aside"}, kind))
        return true;
    const auto& markers = parts_.back().markers;
    const bool has_heading = markers.contains("subtask") || markers.contains("row");
    return markers.contains(kind) || (!has_heading && kind != "points");
}

void SubtaskReader::note(const Phrase& marker) {
    speaks_of_all_ |= marker.kind == "all";
    if (marker.kind == "all") return leave();
    if (turns_at(marker)) {
        parts_.emplace_back();
        is_in_part_ = true;
    }
    if (!is_in_part_) return;
    // The share of a numbered subtask includes no other.
    auto& markers = parts_.back().markers;
    const bool is_own = marker.kind == "share" && markers.contains("subtask");
    markers[is_own ? "extra" : marker.kind] += marker.argument;
}

std::vector<StatedSubtask> SubtaskReader::subtasks() const {
    std::vector<Part> scored;
    for (const Part& part : parts_) {
        if (is_scored(part)) scored.push_back({part.markers, claims_of(part, parts_)});
    }
    sort_shares(scored);
    PointCounter counter(scored, speaks_of_all_);
    std::vector<StatedSubtask> subtasks;
    for (const Part& part : scored) {
        const std::string number =
            value_in(part.markers, "subtask") + value_in(part.markers, "number");
        subtasks.push_back({.claims = part.claims,
                            .number = to_number<int>(number).value_or(0),
                            .needs = numbers_in(value_in(part.markers, "needs"))});
        counter.count(part, subtasks.back());
    }
    hand_out(counter.rest(), counts_tests(), subtasks);
    for (const Part& part : parts_) {
        if (!is_scored(part) && !part.markers.contains("property"))
            subtasks.push_back({part.claims});
    }
    return subtasks;
}

bool SubtaskReader::counts_tests() const {
    return std::ranges::any_of(parts_, [](const Part& part) {
        return !part.markers.contains("subtask") && !part.markers.contains("number") &&
               (part.markers.contains("tests") || !part.markers.contains("points")) &&
               is_scored(part);
    });
}

}  // namespace judge::inline statement
