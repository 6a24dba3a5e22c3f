#include "packages/packages.h"

#include "base/pattern.h"

namespace judge::inline packages {
namespace {

void copy_with_constants(const fs::path& from, const fs::path& to, const KattisPackage& package) {
    if (is_file(from)) {
        replace_file(to, package.with_constants(read_file(from, kLargestSize)),
                     fs::status(from).permissions());
    } else if (!fs::is_symlink(from)) {
        for (const fs::path& entry : list_folder(from))
            copy_with_constants(entry, to / entry.filename(), package);
    }
}

void read_constants(Problem& problem, KattisPackage& package) {
    if (!package.manifest["constants"].exists()) return;
    problem.scratch = std::make_shared<ScratchDir>();
    package.programs = problem.scratch->path();
    for (const char* name : {"include", "input_validators", "output_validator", "submissions"})
        copy_with_constants(problem.folder / name, package.programs / name, package);
}

void read_limits(Problem& problem, const KattisPackage& package) {
    const Manifest limits = package.manifest["limits"];
    Settings& settings = problem.settings;
    settings.memory_limit = limits["memory"].size("M").value_or(gib(2));
    settings.output_limit = limits["output"].size("M").value_or(mib(8));
    settings.time_limit = limits["time_limit"].duration("s");
    problem.source_limit = limits["code"].size("K");
    for (const char* name : {"domjudge-problem.ini", ".timelimit"}) {
        if (settings.time_limit || !is_file(problem.folder / name)) continue;
        const auto seconds =
            extract(read_text(problem.folder / name), "^(timelimit *= *['\"]?)?([0-9.]+)");
        if (seconds) settings.time_limit = parse_duration(*seconds + "s");
    }
    problem.lacks_time_limit = !settings.time_limit;
}

Paths find_output_validators(const fs::path& folder, const Config& config) {
    const fs::path only = folder / "output_validator";
    if (!config.sources_in(only).empty() || find_file(only, {"run", "build"})) return {only};
    Paths validators = list_folder(only);
    append(validators, list_folder(folder / "output_validators"));
    std::erase_if(validators, [&](const fs::path& entry) {
        return is_file(entry) && !config.find_language(entry);
    });
    return validators;
}

void read_validators(Problem& problem, const KattisPackage& package, bool is_custom,
                     const Config& config) {
    Settings& settings = problem.settings;
    settings.checker_protocol = "kattis";
    settings.ignore_case = true;
    settings.checker = {"tokens"};
    const Paths validators = !package.is_legacy || is_custom || !package.manifest.exists()
                                 ? find_output_validators(package.programs, config)
                                 : Paths();
    if (is_custom && validators.empty())
        decline(problem, Impact::kVerdicts, problem.file,
                tr("an output validator in no known language"));
    if (validators.size() > 1)
        decline(problem, Impact::kVerdicts, validators[1], tr("a second output validator"));
    if (!validators.empty() && problem.interactive) settings.interactor = validators[0];
    if (!validators.empty() && !problem.interactive)
        settings.checker = {validators[0], shown(validators[0])};
    for (const fs::path& source : config.sources_in(package.programs / "input_validators")) {
        if (!settings.validator && (source.extension() != ".py" || file_matches(source, "python3")))
            settings.validator = source;
    }
}

void read_languages(Problem& problem, const KattisPackage& package) {
    problem.languages = map_to(package.manifest["languages"].words(), language_name);
    if (has(problem.languages, "all")) problem.languages.clear();
    for (const fs::path& folder : list_folder(package.programs / "include")) {
        const std::string code = folder.filename();
        problem.included.try_emplace(code == "default" ? "" : language_name(code),
                                     list_folder(folder));
    }
}

Verdicts verdicts_named(const Strings& names) {
    using enum Verdict;
    const std::map<std::string, Verdicts> kNames{
        {"AC", {kAC}}, {"WA", {kWA, kPE, kOLE}}, {"TLE", {kTLE}}, {"RTE", {kRE, kMLE, kOLE}}};
    Verdicts verdicts;
    for (const std::string& name : names) append(verdicts, value_in(kNames, name));
    return verdicts;
}

// A glob has * and {a,b}, and also matches all that is in a folder which it matches.
bool matches_glob(const std::string& glob, const std::string& path) {
    const std::map<char, std::string> kSpecial{
        {'*', "[^/]*"}, {'{', "("}, {',', "|"}, {'}', ")"}, {' ', ""}};
    std::string pattern;
    for (const char c : glob) {
        if (has(std::string(R"(.[]()+?^$|\)"), c)) pattern += '\\';
        pattern += value_in(kSpecial, c, {c});
    }
    return std::ranges::count(glob, '{') == std::ranges::count(glob, '}') &&
           first_match(path, "^(" + pattern + ")(/|$)");
}

// A rule for the folder itself replaces the usual one, and others add to it. None if no rule holds.
std::optional<Expectation> expectation_for(const fs::path& name, const Manifest& rules,
                                           bool is_scored) {
    const std::string folder = name.parent_path();
    Expectation expectation =
        read_expectation(package_facts().table("kattis").table("folders").table(folder));
    if (is_scored && folder == "partially_accepted") expectation.required.push_back(Verdict::kAC);
    bool is_known = !expectation.permitted.empty() || !expectation.required.empty();
    for (const std::string& glob : rules.keys()) {
        if (!matches_glob(glob, name)) continue;
        is_known = true;
        Verdicts permitted = verdicts_named(rules[glob]["permitted"].words());
        if (glob != folder && !expectation.permitted.empty())
            std::erase_if(permitted,
                          [&](Verdict each) { return !has(expectation.permitted, each); });
        if (!permitted.empty()) expectation.permitted = permitted;
        if (rules[glob]["required"].exists())
            expectation.required = verdicts_named(rules[glob]["required"].words());
    }
    return is_known ? std::optional(expectation) : std::nullopt;
}

void note_unchecked_rules(Problem& problem, const Manifest& rules) {
    const Strings harmless{"permitted", "required", "authors", "model_solution", "language"};
    Strings unchecked;
    for (const std::string& glob : rules.keys()) {
        for (const std::string& key : rules[glob].keys()) {
            if (!has(harmless, key) && !has(unchecked, key)) unchecked.push_back(key);
        }
    }
    if (!unchecked.empty())
        problem.solution_notes.push_back(
            tr("not checked, of the rules in submissions.yaml: {}", join_some(unchecked)));
}

void read_submissions(Problem& problem, const KattisPackage& package, const Config& config) {
    const fs::path submissions = package.programs / "submissions";
    const fs::path file = submissions / "submissions.yaml";
    const Manifest rules = is_file(file) ? Manifest::load(file) : Manifest();
    note_unchecked_rules(problem, rules);
    Paths without_rule;
    for (const fs::path& folder : list_folder(submissions)) {
        for (const fs::path& entry : list_folder(folder)) {
            const auto expectation =
                expectation_for(entry.lexically_relative(submissions), rules, package.is_scored);
            const Paths inside = fs::is_directory(entry) ? config.sources_in(entry) : Paths();
            if (expectation) {
                add_package_solution(problem, inside.size() == 1 ? inside[0] : entry,
                                     package.programs, *expectation, config);
            } else {
                without_rule.push_back(problem.folder / entry.lexically_relative(package.programs));
            }
        }
    }
    if (!without_rule.empty())
        problem.solution_notes.push_back(
            tr("not judged, as the package expects nothing of them: {}", shown_list(without_rule)));
}

}  // namespace

std::string KattisPackage::with_constants(std::string text) const {
    const Manifest constants = manifest["constants"];
    for (const std::string& name : constants.keys()) {
        const Manifest constant = constants[name];
        const Manifest value = constant["value"].exists() ? constant["value"] : constant;
        for (const std::string& variant : constant.keys())
            text = replace_all(text, fmt::format("{{{{{}.{}}}}}", name, variant),
                               constant[variant].text());
        for (const std::string& token : {name, name + ".value"})
            text = replace_all(text, "{{" + token + "}}", value.text());
    }
    return text;
}

std::optional<fs::path> find_kattis_package(const fs::path& folder) {
    const auto file = find_file(folder, {"problem.yaml", "domjudge-problem.ini"});
    return file && (is_present(folder / "data") || is_present(folder / "submissions"))
               ? file
               : std::nullopt;
}

void read_kattis_package(Problem& problem, const Config& config) {
    const Manifest manifest =
        problem.file.extension() == ".yaml" ? Manifest::load(problem.file) : Manifest();
    decline_keys(problem, manifest, "kattis");
    Strings kinds = manifest["type"].words();
    append(kinds, manifest["validation"].words());
    const std::string version = manifest["problem_format_version"].text();
    KattisPackage package{manifest, version.empty() || version.starts_with("legacy"),
                          has(kinds, "scoring"), problem.folder};
    problem.title = manifest["name"].text() + manifest["name"]["en"].text();
    problem.interactive = has(kinds, "interactive");
    read_constants(problem, package);
    read_validators(problem, package, has(kinds, "custom"), config);
    read_limits(problem, package);
    read_languages(problem, package);
    read_kattis_data(problem, package);
    read_submissions(problem, package, config);
    if (problem.listed_cases.empty() && is_present(problem.folder / "generators"))
        problem.lack_of_tests = tr("its tests are not generated yet; see its folder generators/");
}

}  // namespace judge::inline packages
