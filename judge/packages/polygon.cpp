// Polygon's problem.xml. A standard package lacks its answers and its generated inputs.
#include "base/pattern.h"
#include "packages/packages.h"

namespace judge::inline packages {
namespace {

// "tests/%02d.a" for test 3.
fs::path numbered(const Manifest& pattern, std::size_t number, const fs::path& folder) {
    const auto parts = first_match(pattern.path_in(folder), "^(.*)%0?([0-9]?)d(.*)$");
    if (!parts) pattern.reject(tr("the pattern has no %d; correct it"));
    return fmt::format("{}{:0{}}{}", parts->at(1), number, to_number<int>(parts->at(2)).value_or(1),
                       parts->at(3));
}

std::optional<fs::path> source_of(const Manifest& asset, const Problem& problem) {
    if (!asset.exists()) return std::nullopt;
    return asset["source"]["path"].path_in(problem.folder);
}

// None if the test has no command, or the command's generator is not in the package.
std::optional<GeneratorCall> generator_call_for(const Manifest& test, const Manifest& manifest,
                                                const Problem& problem) {
    const Strings command = split_command(test["cmd"].text());
    for (const Manifest& executable : manifest["files"]["executables"]["executable"].items()) {
        const fs::path source = source_of(executable, problem).value_or("");
        if (!command.empty() && source.stem() == command[0])
            return GeneratorCall{source,
                                 {command.begin() + 1, command.end()},
                                 fs::path(test["from-file"].text()).filename()};
    }
    return std::nullopt;
}

void read_tests(Problem& problem, const Manifest& manifest, const Manifest& testset) {
    constexpr const char* kAsPercent = "treat-points-from-checker-as-percent";
    const bool gives_percent =
        manifest["judging"][kAsPercent].text() == "true" || testset[kAsPercent].text() == "true";
    for (std::size_t number = 0; const Manifest& entry : testset["tests"]["test"].items()) {
        const fs::path input = numbered(testset["input-path-pattern"], ++number, problem.folder);
        const fs::path answer = numbered(testset["answer-path-pattern"], number, problem.folder);
        std::string group = entry["group"].text();
        if (group.empty() && entry["sample"].text() == "true") group = "sample";
        TestCase test{fs::path(group) / input.filename(), input, is_file(answer) ? answer : ""};
        if (const std::optional<double> points = entry["points"].number(); points > 0)
            test.full_points = problem.scoring.case_points[test.name] = *points;
        if (gives_percent) test.full_points = 100;
        if (!is_file(input)) {
            const std::optional<GeneratorCall> call = generator_call_for(entry, manifest, problem);
            if (call) problem.generator_calls[test.name] = *call;
            if (!call)
                problem.lack_of_tests =
                    tr("{} is missing; download the full package for Linux", shown(input));
        }
        problem.listed_cases.push_back(test);
    }
}

void read_groups(Problem& problem, const Manifest& testset) {
    for (const Manifest& group : testset["groups"]["group"].items()) {
        const std::string name = group["name"].text();
        double sum = 0;
        for (const auto& [test, points] : problem.scoring.case_points)
            sum += test.starts_with(name + '/') ? points : 0;
        GroupScoring scoring{
            group["points-policy"].text() == "each-test" ? GroupScoring::kSum : GroupScoring::kAll,
            group["points"].number().value_or(sum)};
        for (const Manifest& need : group["dependencies"]["dependency"].items())
            scoring.needs.push_back(need["group"].text());
        if (scoring.points > 0 || !problem.scoring.case_points.empty())
            problem.scoring.groups[name] = scoring;
    }
}

// Graders and their headers.
void read_resources(Problem& problem, const Manifest& resources) {
    for (const Manifest& file : resources["file"].items()) {
        const auto is_solution = [](const Manifest& asset) {
            return asset["name"].text() == "solution";
        };
        if (std::ranges::none_of(file["assets"]["asset"].items(), is_solution)) continue;
        const std::string types = file["for-types"].text();
        const std::string family = types.substr(0, types.find_first_of(".*;"));
        problem.included[language_name(family)].push_back(file["path"].path_in(problem.folder));
    }
}

Expectation expectation_of_tag(const std::string& tag) {
    Table tags = package_facts().table("polygon").table("tags");
    return read_expectation(tags.table(tags.has_key(tag) ? tag : "rejected"));
}

void read_solutions(Problem& problem, const Manifest& solutions, const Config& config) {
    for (const Manifest& solution : solutions["solution"].items()) {
        const std::string tag = solution["tag"].text();
        const fs::path source = source_of(solution, problem).value_or("");
        if (tag != "do-not-run")
            add_package_solution(problem, source, problem.folder, expectation_of_tag(tag), config);
        if (tag == "main" && problem.find_solution(source)) problem.settings.reference = source;
    }
    const auto lacks_answer = [](const TestCase& test) { return test.answer.empty(); };
    problem.needs_generating =
        !problem.generator_calls.empty() || std::ranges::any_of(problem.listed_cases, lacks_answer);
    if (problem.needs_generating && !problem.settings.reference) {
        problem.lack_of_tests =
            tr("its answers come from its main solution, which cannot be run here; download the "
               "full package for Linux, or run its doall.sh");
    }
}

}  // namespace

std::optional<fs::path> find_polygon_package(const fs::path& folder) {
    const fs::path file = folder / "problem.xml";
    return file_matches(file, "<judging") ? std::optional(file) : std::nullopt;
}

void read_polygon_package(Problem& problem, const Config& config) {
    const Manifest manifest = Manifest::load(problem.file);
    const Manifest judging = manifest["judging"];
    const Manifest assets = manifest["assets"];
    decline_keys(problem, manifest, "polygon");
    Settings& settings = problem.settings;
    problem.title = manifest["names"]["name"]["value"].text();
    for (const auto& [key, name] :
         {std::pair("input-file", &settings.input_file), {"output-file", &settings.output_file}}) {
        if (!has(Strings{"", "stdin", "stdout"}, judging[key].text()))
            *name = judging[key].path_in(problem.folder).filename();
    }
    settings.checker_protocol = "testlib";
    if (const auto checker = source_of(assets["checker"], problem))
        settings.checker = {*checker, shown(*checker)};
    settings.interactor = source_of(assets["interactor"], problem);
    settings.validator = source_of(assets["validators"]["validator"], problem);

    Manifest testset = judging["testset"];
    for (const Manifest& each : judging["testset"].items()) {
        if (each["name"].text() == "tests") testset = each;
    }
    settings.time_limit = testset["time-limit"].duration("ms");
    settings.memory_limit = testset["memory-limit"].size("B");
    read_tests(problem, manifest, testset);
    read_groups(problem, testset);
    read_resources(problem, manifest["files"]["resources"]);
    read_solutions(problem, assets["solutions"], config);
}

}  // namespace judge::inline packages
