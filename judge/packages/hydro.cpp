// A folder of tests with Hydro's config.yaml or Luogu's config.yml. Either may have the other's
// name. Hydro's rules are those of packages/common in github.com/hydro-dev/Hydro.
#include <cmath>

#include "base/pattern.h"
#include "packages/packages.h"

namespace judge::inline packages {
namespace {

constexpr std::string_view kLuoguLibrary = "interactive_lib.cpp";

struct CaseLimits {
    Duration time;
    Bytes memory;
};

// The problem gets the largest limits, and each of its cases a share of them.
void set_case_limits(Problem& problem, const std::vector<CaseLimits>& limits) {
    if (limits.empty()) return;
    const Duration time = std::ranges::max(limits, {}, &CaseLimits::time).time;
    const Bytes memory = std::ranges::max(limits, {}, &CaseLimits::memory).memory;
    problem.settings.time_limit = time;
    problem.settings.memory_limit = memory;
    for (auto own = limits.begin(); TestCase& test : problem.listed_cases) {
        test.time_share = in_ms(own->time) / in_ms(time);
        test.memory_share =
            static_cast<double>(own->memory.count) / static_cast<double>(memory.count);
        ++own;
    }
}

// The file does not say how a subtask adds up. Only one way brings the scores to 100.
void infer_luogu_subtasks(Problem& problem) {
    std::map<std::string, std::vector<double>> subtasks;
    double sum = 0;
    for (const auto& [name, points] : problem.scoring.case_points) {
        subtasks[TestCase{name}.group()].push_back(points);
        sum += points;
    }
    double sum_of_least = 0;
    for (const auto& [name, points] : subtasks) {
        sum_of_least += std::ranges::min(points);
        problem.scoring.groups[name] =
            sum == 100 ? GroupScoring{GroupScoring::kSum}
                       : GroupScoring{GroupScoring::kAll, std::ranges::min(points)};
    }
    if (sum != 100 && sum_of_least != 100)
        problem.scoring.why_unknown =
            tr("{} does not say how subtasks add up", shown(problem.file));
}

void read_luogu_tests(Problem& problem, const Manifest& manifest, const Config& config) {
    const CaseLimits usual{1s, config.site({"luogu"}).settings.memory_limit.value()};
    const auto entry_for = [&](const TestCase& test) {
        if (test.input.parent_path() != problem.tests) return Manifest();
        const Manifest by_input = manifest[test.input.filename()];
        return by_input.exists() ? by_input : manifest[test.answer.filename()];
    };
    const auto subtask_of = [&](const TestCase& test) {
        return entry_for(test)["subtaskId"].number().value_or(0);
    };
    const std::vector<double> subtasks = map_to(problem.listed_cases, subtask_of);
    const bool has_subtasks =
        std::ranges::adjacent_find(subtasks, std::not_equal_to()) != subtasks.end();
    std::vector<CaseLimits> limits;
    std::size_t without_score = 0;
    for (TestCase& test : problem.listed_cases) {
        const Manifest entry = entry_for(test);
        limits.push_back({entry["timeLimit"].duration("ms").value_or(usual.time),
                          entry["memoryLimit"].size("K").value_or(usual.memory)});
        if (test.is_sample() && !entry.exists()) continue;
        if (has_subtasks) test.name = fmt::format("subtask{}/{}", subtask_of(test), test.name);
        const std::optional<double> score = entry["score"].number();
        if (score) problem.scoring.case_points[test.name] = *score;
        without_score += !score;
    }
    if (manifest.exists()) set_case_limits(problem, limits);
    if (has_subtasks) infer_luogu_subtasks(problem);
    if (without_score && (has_subtasks || !problem.scoring.case_points.empty()))
        problem.scoring.why_unknown = tr("{} gives no score for some tests", shown(problem.file));
}

// Luogu links its library with the solution, and its checker may be the interactor.
void read_luogu_library(Problem& problem) {
    const fs::path library = *problem.tests / kLuoguLibrary;
    const fs::path checker = *problem.tests / "checker.cpp";
    if (file_matches(library, R"(\S)")) problem.included["cpp"] = {library};
    if (!file_matches(checker, "registerInteraction")) return;
    problem.interactive = true;
    problem.settings.interactor = checker;
    problem.settings.checker.reset();
}

// Those without a score share the rest in whole points, and the last ones get what is left over.
std::vector<double> fill_in_scores(double total, const std::vector<Manifest>& entries) {
    std::vector<double> scores =
        map_to(entries, [](const Manifest& entry) { return entry["score"].number().value_or(0); });
    auto sharers = static_cast<double>(std::ranges::count(scores, 0));
    for (const double score : scores) total -= score;
    for (double& score : scores) {
        if (score != 0) continue;
        score = std::floor(std::max(total, 0.0) / sharers--);
        total -= score;
    }
    return scores;
}

struct HydroSubtask {
    Manifest entry;  // may be absent, as may those of its cases
    std::string id;
    std::string type = "min";
    std::vector<TestCase> cases;
    std::vector<Manifest> case_entries;
};

std::vector<HydroSubtask> listed_subtasks(const Manifest& manifest, const fs::path& folder) {
    const bool is_flat = manifest["cases"].exists();
    std::vector<HydroSubtask> subtasks;
    for (const Manifest& entry : is_flat ? std::vector{manifest} : manifest["subtasks"].items()) {
        HydroSubtask subtask{is_flat ? Manifest() : entry, std::to_string(subtasks.size() + 1)};
        if (subtask.entry["id"].exists()) subtask.id = entry["id"].text();
        // Hydro scores each entry by itself, whatever its id.
        while (has(map_to(subtasks, &HydroSubtask::id), subtask.id)) subtask.id += '+';
        if (subtask.entry["type"].exists()) subtask.type = entry["type"].text();
        if (is_flat) subtask.type = "sum";
        subtask.case_entries = entry["cases"].items();
        for (const Manifest& test : subtask.case_entries) {
            const fs::path input = test["input"].path_in(folder);
            const bool has_answer = !has(Strings{"", "/dev/null"}, test["output"].text());
            const bool is_named_by_stem =
                has(Strings{".in", ".txt"}, lower(input.extension().native()));
            subtask.cases.push_back({is_named_by_stem ? input.stem() : input.filename(), input,
                                     has_answer ? test["output"].path_in(folder) : ""});
        }
        subtasks.push_back(std::move(subtask));
    }
    return subtasks;
}

// 2-1.in is in subtask 2, which is all or nothing. Plainer names are in subtask 1, and add up.
void assign_by_name(const std::vector<TestCase>& cases, std::vector<HydroSubtask>& subtasks) {
    for (const TestCase& test : cases) {
        const auto number = extract(test.name, "0*([0-9]+)[-_][0-9]+$");
        const std::string id = number.value_or("1");
        auto subtask = std::ranges::find(subtasks, id, &HydroSubtask::id);
        if (subtask == subtasks.end())
            subtask = subtasks.insert(subtask, {{}, id, number ? "min" : "sum"});
        subtask->cases.push_back(test);
        subtask->case_entries.emplace_back();
    }
}

void add_subtask(Problem& problem, const HydroSubtask& subtask, double points,
                 const std::string& name) {
    const bool adds_up = subtask.type == "sum";
    GroupScoring scoring{adds_up ? GroupScoring::kSum : GroupScoring::kAll, points};
    if (subtask.type == "max") scoring.rule = GroupScoring::kBest;
    for (const std::string& id : subtask.entry["if"].words())
        scoring.needs.push_back("subtask" + id);
    const std::vector<double> scores = fill_in_scores(points, subtask.case_entries);
    for (std::size_t i = 0; i < subtask.cases.size(); ++i) {
        TestCase& test = problem.listed_cases.emplace_back(subtask.cases[i]);
        test.name = fs::path(name) / test.name;
        const double own = subtask.case_entries[i]["score"].number().value_or(0);
        if (adds_up) problem.scoring.case_points[test.name] = scores[i];
        if (!adds_up && own != 0 && own != points)
            decline(problem, Impact::kScore, problem.file, tr("a case's own score in {}", name));
    }
    if (!name.empty()) problem.scoring.groups[name] = scoring;
    decline_keys(problem, subtask.entry, "hydro subtask");
}

void read_hydro_tests(Problem& problem, const Manifest& manifest) {
    std::vector<HydroSubtask> subtasks = listed_subtasks(manifest, *problem.tests);
    std::vector<TestCase> samples;
    if (std::ranges::all_of(subtasks,
                            [](const HydroSubtask& each) { return each.cases.empty(); })) {
        list_tests(problem, *problem.tests);
        std::vector<TestCase> own;
        for (const TestCase& test : std::exchange(problem.listed_cases, {}))
            (test.is_in("sample") ? samples : own).push_back(test);
        assign_by_name(own, subtasks);
    }
    const bool has_groups = subtasks.size() > 1 || manifest["subtasks"].exists() ||
                            manifest["cases"].exists() ||
                            (!subtasks.empty() && subtasks[0].type != "sum");
    const CaseLimits usual{*problem.settings.time_limit, *problem.settings.memory_limit};
    const auto within = [](const Manifest& entry, const CaseLimits& outer) {
        return CaseLimits{entry["time"].duration("ms").value_or(outer.time),
                          entry["memory"].size("M").value_or(outer.memory)};
    };
    problem.listed_cases = samples;
    std::vector<CaseLimits> limits(samples.size(), usual);
    const std::vector<double> scores = fill_in_scores(100, map_to(subtasks, &HydroSubtask::entry));
    for (auto score = scores.begin(); const HydroSubtask& subtask : subtasks) {
        add_subtask(problem, subtask, *score++, has_groups ? "subtask" + subtask.id : "");
        for (const Manifest& entry : subtask.case_entries)
            limits.push_back(within(entry, within(subtask.entry, usual)));
    }
    set_case_limits(problem, limits);
}

Manifest file_of(const Manifest& program) {
    return program["file"].exists() ? program["file"] : program;
}

void read_hydro_checker(Problem& problem, const Manifest& manifest) {
    Settings& settings = problem.settings;
    const std::string type = manifest["checker_type"].text();
    const Manifest checker = file_of(manifest["checker"]);
    settings.checker = {type == "strict" ? "exact-lines" : "lines"};
    if (has(Strings{"", "default", "strict"}, type) || !problem.refusal.empty()) return;
    if (Table standard = package_facts().table("hydro").table("checkers").table(checker.text());
        standard.has_key("checker")) {
        settings.checker = {standard.text("checker")};
        settings.checker_args = standard.text("args");
        settings.ignore_case = checker.text().ends_with("yesno");
        return;
    }
    settings.checker = {checker.path_in(*problem.tests), shown(problem.file)};
    settings.checker_protocol = type == "qduoj" ? "cph" : type;
}

// We have one language where Hydro has several versions, so the strictest rate holds.
std::map<std::string, double> rates_by_language(const Manifest& rates) {
    std::map<std::string, double> strictest;
    for (const std::string& code : rates.keys()) {
        const double rate = rates[code].number().value_or(0);
        if (rate <= 0) continue;
        double& least = strictest.try_emplace(language_name(code), rate).first->second;
        least = std::min(least, rate);
    }
    return strictest;
}

void read_hydro_files(Problem& problem, const Manifest& manifest) {
    for (const Manifest& entry : manifest["user_extra_files"].items()) {
        const fs::path& file = problem.included[""].emplace_back(entry.path_in(*problem.tests));
        if (file.extension() == ".sh")
            decline(problem, Impact::kVerdicts, problem.file,
                    fmt::format("`user_extra_files: {}`", entry.text()));
    }
    // A checker finds a header beside its source, but no file in its working folder.
    for (const std::string& name : manifest["judge_extra_files"].words()) {
        if (!has(Strings{".h", ".hpp"}, fs::path(name).extension()))
            decline(problem, Impact::kVerdicts, problem.file,
                    fmt::format("`judge_extra_files: {}`", name));
    }
    if (manifest["filename"].text().empty()) return;
    const std::string stem = manifest["filename"].path_in(problem.folder).filename();
    problem.settings.input_file = stem + ".in";
    problem.settings.output_file = stem + ".out";
}

void read_hydro(Problem& problem, const Manifest& manifest) {
    decline_keys(problem, manifest, "hydro");
    // Other judges have a config.yml too.
    for (const std::string& key : manifest.keys()) {
        if (!has(package_facts().table("hydro").list("keys"), key) &&
            first_match(lower(key), "time|mem|check|judge|spj|interact|test|case|task"))
            decline(problem, Impact::kVerdicts, problem.file, fmt::format("`{}`", key));
    }
    Settings& settings = problem.settings;
    settings.time_limit = manifest["time"].duration("ms").value_or(1s);
    settings.memory_limit = manifest["memory"].size("M").value_or(mib(256));
    problem.time_factors = rates_by_language(manifest["time_limit_rate"]);
    problem.memory_factors = rates_by_language(manifest["memory_limit_rate"]);
    problem.languages = map_to(manifest["langs"].words(), language_name);
    problem.interactive = manifest["type"].text() == "interactive";
    if (problem.interactive) {
        settings.interactor = file_of(manifest["interactor"]).path_in(*problem.tests);
        settings.checker = {"lines"};
    } else {
        settings.interactor.reset();
        read_hydro_checker(problem, manifest);
    }
    read_hydro_files(problem, manifest);
    read_hydro_tests(problem, manifest);
}

}  // namespace

// Many tools have a config.yml, so only tests in it or beside it make it ours. Hydro's export keeps
// both in testdata/.
std::optional<fs::path> find_hydro_package(const fs::path& folder) {
    const fs::path home = is_file(folder / "problem.yaml") ? folder / "testdata" : folder;
    for (const fs::path& file : {home / "config.yaml", home / "config.yml", home / kLuoguLibrary}) {
        const bool lists_cases =
            file_matches(file, "cases") && file_matches(file, R"(\binput"? *:)");
        if (lists_cases || (file_matches(file, "") && holds_inputs(home))) return file;
    }
    return std::nullopt;
}

void read_hydro_package(Problem& problem, const Config& config) {
    const bool has_config = problem.file.filename() != kLuoguLibrary;
    const Manifest manifest = has_config ? Manifest::load(problem.file) : Manifest();
    problem.tests = problem.file.parent_path();
    problem.scoring.scores_each_test = true;
    const auto names_a_test = [&](const std::string& key) {
        return contains(key, ".") && is_file(*problem.tests / fs::path(key).filename());
    };
    if (has_config && std::ranges::none_of(manifest.keys(), names_a_test))
        return read_hydro(problem, manifest);
    problem.settings.site = {"luogu"};
    list_tests(problem, *problem.tests);
    read_luogu_tests(problem, manifest, config);
    read_luogu_library(problem);
}

}  // namespace judge::inline packages
