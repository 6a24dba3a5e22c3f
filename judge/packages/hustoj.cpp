// HUSTOJ's data folder, as its judge_client.cc reads it. It holds no limits, and only a few file
// names tell it from any other folder of tests.
#include "base/pattern.h"
#include "packages/packages.h"

namespace judge::inline packages {
namespace {

// In the order in which HUSTOJ prefers them.
std::optional<fs::path> find_special_judge(const fs::path& folder) {
    for (const std::string stem : {"upj", "tpj", "spj"}) {
        if (auto file = find_file(folder, {stem + ".cc", stem + ".cpp", stem + ".c", stem}))
            return file;
    }
    return std::nullopt;
}

std::optional<std::string> file_named_in(const fs::path& file) {
    const Strings words = is_file(file) ? split_words(read_text(file)) : Strings();
    if (words.empty()) return std::nullopt;
    return fs::path(words[0]).filename();
}

std::optional<double> points_in_name(const TestCase& test) {
    return to_number<double>(extract(test.name, R"(\[([0-9]+(?:\.[0-9]+)?)\])").value_or(""));
}

// Tests whose names agree up to the first dot are one subtask, which is all or nothing.
void read_points_in_names(Problem& problem) {
    constexpr double kUsualPoints = 10;
    const auto subtask_of = [](const TestCase& test) {
        return test.name.substr(0, test.name.find('.'));
    };
    const Strings subtasks = map_to(problem.listed_cases, subtask_of);
    for (TestCase& test : problem.listed_cases) {
        const double points = points_in_name(test).value_or(kUsualPoints);
        const std::string subtask = subtask_of(test);
        if (std::ranges::count(subtasks, subtask) == 1) {
            problem.scoring.case_points[test.name] = points;
            continue;
        }
        test.name = subtask / fs::path(test.name).filename();
        std::optional<double>& total = problem.scoring.groups[subtask].points;
        total = total.value_or(0) + points;
    }
}

}  // namespace

std::optional<fs::path> find_hustoj_package(const fs::path& folder) {
    std::optional<fs::path> sign = find_special_judge(folder);
    if (!sign) sign = find_file(folder, {"input.name", "output.name"});
    return sign && holds_inputs(folder) ? sign : std::nullopt;
}

void read_hustoj_package(Problem& problem, const Config& /*config*/) {
    const fs::path& folder = problem.folder;
    Settings& settings = problem.settings;
    list_tests(problem, folder);
    if (const auto checker = find_special_judge(folder)) {
        settings.checker = {*checker, shown(*checker)};
        if (checker->stem() == "upj") settings.checker_protocol = "hustoj-percent";
    }
    if (!settings.interactor) settings.interactor = find_file(folder, {"interactor"});
    settings.input_file = file_named_in(folder / "input.name");
    settings.output_file = file_named_in(folder / "output.name");
    for (const fs::path& file : list_folder(folder)) {
        const bool is_header = file.extension() == ".h" && file.stem() != "testlib";
        if (is_header || file.extension() == ".dic") problem.included[""].push_back(file);
        if (file.stem() == "prepend" || file.stem() == "append")
            decline(problem, Impact::kVerdicts, file, tr("code that is pasted around a solution"));
    }
    const auto has_points = [](const TestCase& test) { return points_in_name(test).has_value(); };
    if (std::ranges::any_of(problem.listed_cases, has_points)) read_points_in_names(problem);
}

}  // namespace judge::inline packages
