
#include "packages/packages.h"

namespace judge::inline packages {
namespace {

// The YAML files in data/, by the name of the group or the case that each is for.
class DataFiles {
public:
    DataFiles(const fs::path& data, const std::vector<TestCase>& cases) {
        std::map<fs::path, fs::path> files;
        const auto look_for = [&](const fs::path& name, const fs::path& file) {
            if (is_file(file)) files[name] = file;
        };
        for (const TestCase& test : cases) {
            look_for(test.name, fs::path(test.input).replace_extension(".yaml"));
            for (fs::path name = test.name; !name.empty();)
                groups_.insert(name = name.parent_path());
        }
        for (const fs::path& group : groups_) {
            look_for(group, data / group / "testdata.yaml");
            look_for(group, data / group / "test_group.yaml");
        }
        const auto manifests =
            Manifest::load(map_to(files, [](const auto& entry) { return entry.second; }));
        for (auto manifest = manifests.begin(); const auto& entry : files)
            manifests_[entry.first] = *manifest++;
    }

    // All folders that lead to a case, in the site's order. The outermost is "".
    const std::set<fs::path>& groups() const { return groups_; }

    bool has_own(const fs::path& name) const { return manifests_.contains(name); }
    Manifest own(const fs::path& name) const { return value_in(manifests_, name); }

    // The nearest file that has the key. An empty value counts, as it overrides an outer one.
    Manifest giving(const fs::path& name, const std::string& key) const {
        return has(own(name).keys(), key) || name.empty() ? own(name)
                                                          : giving(name.parent_path(), key);
    }
    Manifest inherited(const fs::path& name, const std::string& key) const {
        return giving(name, key)[key];
    }

    bool has_flag(const fs::path& group, const std::string& flag) const {
        return has(inherited(group, "grader_flags").words(), flag);
    }
    bool breaks_on_reject(const fs::path& group) const {
        return inherited(group, "on_reject").text() != "continue";
    }

private:
    std::set<fs::path> groups_;
    std::map<fs::path, Manifest> manifests_;
};

// With `on_reject: break`, a group that fails keeps the later ones beside it from being run.
Strings groups_before(fs::path group, const DataFiles& files) {
    Strings before;
    for (; !group.empty(); group = group.parent_path()) {
        if (!files.breaks_on_reject(group.parent_path())) continue;
        for (const fs::path& other : files.groups()) {
            const bool may_fail = files.has_flag(other, "always_accept") ||
                                  files.has_flag(other, "accept_if_any_accepted") ||
                                  (other == "sample" && files.has_flag("", "ignore_sample"));
            if (!other.empty() && other < group && other.parent_path() == group.parent_path() &&
                !may_fail)
                before.push_back(other);
        }
    }
    return before;
}

GroupScoring legacy_group(const std::string& group, const DataFiles& files) {
    const double each = files.inherited(group, "accept_score").number().value_or(1);
    GroupScoring scoring{.rule = GroupScoring::kSum,
                         .points_each = each,
                         .needs = groups_before(group, files),
                         .stops_at_failure = files.breaks_on_reject(group)};
    if (files.has_flag(group, "min")) scoring.rule = GroupScoring::kAll;
    if (files.has_flag(group, "max")) scoring.rule = GroupScoring::kBest;
    if (files.has_flag(group, "avg")) scoring.points = std::exchange(scoring.points_each, {});
    const Strings range = files.own(group)["range"].words();
    if (scoring.points_each && range.size() == 2 && !contains(range[1], "inf"))
        scoring.points = to_number<double>(range[1]);
    return scoring;
}

void read_legacy_scoring(Problem& problem, const DataFiles& files) {
    const bool ignores_samples = files.has_flag("", "ignore_sample");
    for (const TestCase& test : problem.listed_cases) {
        if ((test.is_in("sample") && ignores_samples) ||
            problem.scoring.groups.contains(test.group()))
            continue;
        problem.scoring.groups[test.group()] = legacy_group(test.group(), files);
    }
    for (const fs::path& group : files.groups()) {
        const bool is_alone =
            group == "secret" && (ignores_samples || !files.groups().contains("sample"));
        if (group.empty() || is_alone || group == "sample") continue;
        decline_keys(problem, files.giving(group.parent_path(), "grader_flags"),
                     "kattis group of groups");
    }
}

void read_scoring(Problem& problem, const DataFiles& files) {
    Scoring& scoring = problem.scoring;
    const Manifest secret = files.own("secret");
    const std::string total = secret["score_aggregation"].text();
    if (secret["max_score"].text() == "unbounded") {
        scoring.scores_each_test = true;
        return decline(problem, Impact::kScore, secret.file(), "`max_score: unbounded`");
    }
    for (const TestCase& test : problem.listed_cases) {
        if (!test.is_in("secret")) continue;
        fs::path name = total == "pass-fail" ? "secret" : test.group();
        while (name != "secret" && !files.has_own(name)) name = name.parent_path();
        const Manifest own = files.own(name);
        const std::string rule = own["score_aggregation"].text();
        const bool adds_up = rule == "sum" || (rule.empty() && name == "secret");
        GroupScoring& group =
            scoring.groups[name] = {.rule = adds_up ? GroupScoring::kSum : GroupScoring::kAll,
                                    .points = own["max_score"].number(),
                                    .needs = own["require_pass"].words()};
        append(group.needs, secret["require_pass"].words());
    }
    if (total == "min") scoring.total = GroupScoring::kAll;
    const double share = share_of_rest(
        secret["max_score"].number().value_or(100),
        map_to(scoring.groups, [](const auto& entry) { return entry.second.points; }));
    for (auto& [name, group] : scoring.groups) group.points = group.points.value_or(share);
}

}  // namespace

void read_kattis_data(Problem& problem, const KattisPackage& package) {
    std::vector<TestCase>& cases = problem.listed_cases;
    problem.tests = problem.folder / "data";
    if (is_present(*problem.tests)) list_tests(problem, *problem.tests);
    std::erase_if(cases, [](const TestCase& test) {
        return test.is_in("valid_output") || test.is_in("testcase_hints");
    });
    // A score that stops at the first failure depends on the order.
    if (package.is_scored && package.is_legacy) std::ranges::sort(cases, {}, &TestCase::name);
    const DataFiles files(*problem.tests, cases);
    for (const fs::path& group : files.groups())
        decline_keys(problem, files.own(group), "kattis group");

    const auto arguments = [&](const std::string& name, const char* key) {
        return map_to(files.inherited(name, key).items(),
                      [&](const Manifest& item) { return package.with_constants(item.text()); });
    };
    const auto checker_args = [&](const std::string& name) {
        Strings words = package.manifest["validator_flags"].words();
        append(words, files.inherited(name, "output_validator_flags").words());
        append(words, split_words(join(arguments(name, "output_validator_args"), " ")));
        return words;
    };
    for (TestCase& test : cases) {
        test.checker_args = checker_args(test.name);
        test.arguments = arguments(test.name, "args");
        test.files = list_folder(fs::path(test.input).replace_extension(".files"));
    }
    // Added and generated tests are checked like the last group of secret ones.
    problem.settings.checker_args =
        quote_command(checker_args(cases.empty() ? "" : cases.back().group()));
    if (package.is_scored) (package.is_legacy ? read_legacy_scoring : read_scoring)(problem, files);
}

}  // namespace judge::inline packages
