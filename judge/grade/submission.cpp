#include "grade/submission.h"

#include "base/pattern.h"

namespace judge::inline grade {
namespace {

// The statement knows best, then samples such as game1.ans. Those of another source in the folder
// do not count, unless this one opens their files.
std::string name_of_problem(const fs::path& source) {
    const fs::path folder = source.parent_path();
    std::string own = lower(source.stem().native());
    const std::string text = lower(read_text(source));
    Strings names;
    if (is_file(folder / "statement.txt")) {
        for (const auto& match : Regex(R"(\b([a-z]+)\.out\b)", Regex::kBytes)
                                     .find_all(read_text(folder / "statement.txt")))
            names.push_back(match.groups[1]);
    }
    for (const fs::path& file : list_folder(folder)) {
        const auto name = extract(file.filename().native(), R"(^([a-z]+)[0-9]+\.ans$)");
        if (name && !has(Strings{"sample", "example", "ex", "test", "data", "case"}, *name))
            names.push_back(*name);
    }
    for (const std::string& name : names) {
        if (contains_any(text, {'"' + name + ".in", '"' + name + ".out"})) return name;
    }
    if (has(names, own)) return own;
    std::erase_if(names,
                  [&](const std::string& name) { return is_file(folder / (name + ".cpp")); });
    return names.empty() ? own : names[0];
}

// Fills in NAME.in and NAME.out, as a contest such as NOIP demands.
void name_files_after(const fs::path& source, Settings& settings) {
    const auto& given = settings.input_file ? settings.input_file : settings.output_file;
    const std::string name = given ? fs::path(*given).stem().native() : name_of_problem(source);
    settings = settings.over({.input_file = name + ".in", .output_file = name + ".out"});
}

Paths files_included_with(const fs::path& source, const Language& language,
                          const Problem& problem) {
    for (const std::string& key : {language.name, std::string()}) {
        if (problem.included.contains(key)) return problem.included.at(key);
    }
    const std::optional<fs::path> grader = find_grader(source, problem.folder);
    if (!grader) return {};
    Paths files = list_folder(grader->parent_path());
    std::erase_if(files,
                  [&](const fs::path& file) { return file != grader && file.extension() != ".h"; });
    return files;
}

// A package's own factors for a language replace the site's allowances.
Settings settings_for(const Language& language, const Settings& own, const Site& site,
                      const Problem& problem, const Request& request) {
    const Settings plain = own.over(site.settings);
    Settings settings = site.settings_for(language.name, own);
    if (problem.time_factors.contains(language.name) && !request.settings.time_limit) {
        settings.time_limit = std::chrono::round<Duration>(plain.time_limit.value() *
                                                           problem.time_factors.at(language.name));
    }
    if (problem.memory_factors.contains(language.name) && !request.settings.memory_limit) {
        const auto bytes = static_cast<double>(plain.memory_limit.value().count);
        settings.memory_limit =
            Bytes{static_cast<std::uint64_t>(bytes * problem.memory_factors.at(language.name))};
    }
    return settings;
}

std::string why_not_taken(const Submission& submission, const Language& language) {
    const Problem& problem = submission.problem;
    if (!problem.languages.empty() && !has(problem.languages, language.name)) {
        return tr("{}: the problem takes no {}; use one of {}", submission.name, language.name,
                  join_some(problem.languages));
    }
    if (problem.source_limit && File::open(submission.spec.source).size() > *problem.source_limit) {
        return tr("{}: the problem takes a source of {} at most; shorten it", submission.name,
                  *problem.source_limit);
    }
    for (const fs::path& file : submission.spec.included) {
        const bool is_driver =
            !language.gcc_like && file.extension() == submission.spec.source.extension() &&
            has(Strings{"__main__", "main", "grader"}, lower(file.stem().native()));
        if (is_driver)
            return tr("{}: the judge links a grader only with C and C++; use one of those",
                      shown(file));
    }
    return "";
}

}  // namespace

void Submission::require_interactor() const {
    if (!lacks_interactor()) return;
    fail(
        "{}: the problem is interactive; save an interactor.cpp or interactor.py beside it, or "
        "talk to the solution yourself with `judge run`",
        shown(problem.file));
}

std::string Submission::prefix_for_tests(const std::string& group) const {
    if (problem.folder.empty())
        return fmt::format("{}-{}-", (spec.source.parent_path() / spec.source.stem()).native(),
                           group);
    if (problem.unpacked) fail("{}: no test can be saved in a zip; unpack it first", problem.id);
    return problem.home_of_added_tests() / group / "";
}

Submission submission_for(const fs::path& source, const Problem& problem, const Request& request,
                          const Context& context) {
    const Solution* declared = problem.find_solution(full_path(source));
    const Settings own{.site = declared ? declared->site : std::nullopt};
    const Settings settings = request.settings.over(own).over(problem.settings);
    const Config& config = context.config;
    const Site& site = settings.site ? config.site(*settings.site) : config.site_at(problem.url);
    Submission submission{shown(full_path(source)),
                          problem,
                          settings.over(site.settings),
                          settings.memory_limit.has_value(),
                          {source.empty() ? source : full_path(source),
                           &site,
                           {},
                           settings.flags,
                           settings.compiler,
                           request.is_for_submitting},
                          problem.refusal};
    if (source.empty()) return submission;
    const Language& language = config.language_of(source);
    submission.spec.language =
        request.is_for_submitting ? language.for_submitting(site.name != "generic") : language;
    submission.spec.included = files_included_with(submission.spec.source, language, problem);
    submission.settings = settings_for(language, settings, site, problem, request);
    if (site.runtime.requires_files) name_files_after(submission.spec.source, submission.settings);
    if (submission.refusal.empty()) submission.refusal = why_not_taken(submission, language);
    return submission;
}

JudgingRules rules_for(const Submission& submission, std::span<const TestCase> cases,
                       const Context& context) {
    if (!submission.refusal.empty()) throw Error(submission.refusal);
    submission.require_interactor();
    JudgingRules rules = make_rules(submission.settings, submission.site(), context.compiler);
    rules.has_other_answers = submission.problem.several_answers && !rules.interactor &&
                              std::holds_alternative<BuiltinChecker>(rules.checker);
    rules.files = submission.spec.included;
    std::erase_if(rules.files, [&](const fs::path& file) {
        return file.extension() == ".h" || context.config.find_language(file);
    });
    const bool is_tried_out = std::ranges::any_of(
        cases, [&](const TestCase& test) { return rules.try_out_checker(test); });
    auto* checker = std::get_if<CheckerProgram>(&rules.checker);
    if (checker && !is_tried_out && !cases.empty())
        rules.checker_warning = probe_checker(*checker, cases[0].input, {});
    return rules;
}

}  // namespace judge::inline grade
