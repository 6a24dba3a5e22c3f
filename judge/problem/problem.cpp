#include "problem/problem.h"

namespace judge::inline problem {
namespace {

void require_room_for_cases(const Table& table, const std::string& name, const Scoring& scoring) {
    const GroupScoring& group = scoring.groups.at(name);
    double needed = 0;
    for (const auto& [test, points] : scoring.case_points) {
        if (scoring.group_of({test}) != name) continue;
        needed = group.rule == GroupScoring::kSum ? needed + points : std::max(needed, points);
    }
    if (needed <= group.points.value_or(0) + kPointsEpsilon) return;
    table.reject(
        "points",
        tr("[points] gives its tests {}, more than the group has; correct one of them", needed));
}

void read_groups(Table groups, Problem& problem) {
    for (const std::string& name : groups.keys()) {
        Table group = groups.table(name);
        bool extra = false;
        group.read("extra", extra);
        if (extra) problem.extra_groups.push_back(name);
        if (group.has_key("points") || group.has_key("scoring") || group.has_key("needs")) {
            GroupScoring& scoring = problem.scoring.groups[name];
            const Strings rules{"all", "sum", "best"};
            std::string rule = group.has_key("points") ? "all" : "sum";
            group.read_one_of("scoring", rule, rules);
            scoring.rule =
                static_cast<GroupScoring::Rule>(std::ranges::find(rules, rule) - rules.begin());
            group.read("points", scoring.points.emplace());
            group.read("needs", scoring.needs);
        }
        group.reject_unknown_keys();
    }
    for (const std::string& name : groups.keys()) {
        if (Table group = groups.table(name); group.has_key("points"))
            require_room_for_cases(group, name, problem.scoring);
    }
}

Solution read_solution(Table table, Solution solution) {
    solution.expected = read_verdict(table, "expect");
    Table groups = table.table("expect_in");
    for (const std::string& group : groups.keys()) {
        solution.expected_in[group] = read_verdict(groups, group);
    }
    solution.site = read_choice(table, "site");
    solution.is_declared = true;
    table.reject_unknown_keys();
    return solution;
}

bool is_tool(const fs::path& source, const Settings& settings) {
    return source.stem() == "grader" || source == settings.interactor ||
           source == settings.generator || source == settings.validator ||
           (settings.checker && source == settings.checker->as_path());
}

void read_solutions(Table declared, const Settings& usual_tools, const Config& config,
                    Problem& problem) {
    for (const std::string& name : declared.keys()) {
        const fs::path source = full_path(problem.folder / name);
        if (!is_present(source)) {
            declared.reject(name, tr("there is no {}; correct this line", shown(source)));
        }
        problem.solutions.push_back(read_solution(declared.table(name), {source, name}));
    }
    add_solutions_in(problem.folder, Verdict::kAC, usual_tools, config, problem);
    add_solutions_in(problem.folder / "wrong", Verdict::kWA, usual_tools, config, problem);
    std::ranges::sort(problem.solutions, [](const Solution& a, const Solution& b) {
        return a.is_approach() == b.is_approach() ? natural_less(a.name, b.name) : a.is_approach();
    });
}

}  // namespace

void add_solutions_in(const fs::path& folder, Verdict expected, const Settings& usual_tools,
                      const Config& config, Problem& problem) {
    for (const fs::path& source : config.sources_in(folder)) {
        if (problem.find_solution(source) || is_tool(source, problem.settings) ||
            is_tool(source, usual_tools))
            continue;
        problem.solutions.push_back({source, source.lexically_relative(problem.folder), expected});
    }
}

void read_own_problem(Problem& problem, const Config& config) {
    Table table = Table::load(problem.file);
    table.read("title", problem.title);
    table.read("url", problem.url);
    table.read("interactive", problem.interactive);
    table.read("several_answers", problem.several_answers);
    table.read("mild_tests", problem.mild_tests);
    table.read("tests", problem.tests);
    const Settings usual_tools = problem.settings;
    read_settings(table, SettingReach::kProblem, problem.settings);
    table.read("points", problem.scoring.case_points);
    read_groups(table.table("groups"), problem);
    read_solutions(table.table("solutions"), usual_tools, config, problem);
    table.reject_unknown_keys();
    const fs::path in_kit = problem.folder.parent_path().parent_path() / "testdata" / problem.id;
    if (!problem.tests && is_folder(in_kit)) problem.tests = in_kit;
}

Verdict read_verdict(Table& table, const std::string& key) {
    std::string name = "AC";
    table.read_one_of(key, name, {kVerdictNames.begin(), kVerdictNames.end()});
    return verdict_named(name);
}

const Solution* Problem::find_solution(const fs::path& source) const {
    const auto found = std::ranges::find(solutions, source, &Solution::source);
    return found == solutions.end() ? nullptr : &*found;
}

Paths Problem::remove_helpers() {
    Paths helpers = helpers_among(map_to(solutions, &Solution::source));
    std::erase_if(helpers,
                  [&](const fs::path& source) { return find_solution(source)->is_declared; });
    std::erase_if(solutions,
                  [&](const Solution& solution) { return has(helpers, solution.source); });
    return helpers;
}

bool Expectation::is_met_by(const Verdicts& cases) const {
    const auto is_permitted = [&](Verdict verdict) {
        return permitted.empty() ? verdict < Verdict::kCE : has(permitted, verdict);
    };
    return std::ranges::all_of(cases, is_permitted) &&
           (required.empty() || std::ranges::find_first_of(cases, required) != cases.end());
}

Verdict Expectation::other_than(Verdict actual) const {
    Verdicts named = required;
    append(named, permitted);
    append(named, {Verdict::kAC, Verdict::kWA});
    std::erase(named, actual);
    return named[0];
}

}  // namespace judge::inline problem
