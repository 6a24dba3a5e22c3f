// A problem of github.com/yosupo06/library-checker-problems, after its generate.py has run.
#include "packages/packages.h"

namespace judge::inline packages {

std::optional<fs::path> find_library_checker_package(const fs::path& folder) {
    return is_file(folder / "checker.cpp") ? find_file(folder, {"info.toml"}) : std::nullopt;
}

void read_library_checker_package(Problem& problem, const Config& config) {
    const fs::path& folder = problem.folder;
    Table info = Table::load(problem.file);
    info.read("title", problem.title);
    double seconds = 10;
    info.read("timelimit", seconds);
    Settings& settings = problem.settings;
    info.blame("timelimit",
               [&] { settings.time_limit = parse_duration(fmt::format("{}s", seconds)); });
    settings.memory_limit = gib(1);
    settings.checker = {folder / "checker.cpp", "checker.cpp"};
    settings.checker_protocol = "testlib";
    for (fs::path above = folder; above.has_relative_path() && settings.flags.empty();
         above = above.parent_path()) {
        if (is_file(above / "common/testlib.h")) settings.flags = {"-I", above / "common"};
    }
    if (is_file(folder / "verifier.cpp")) settings.validator = folder / "verifier.cpp";
    if (is_file(folder / "sol/correct.cpp"))
        add_package_solution(problem, settings.reference.emplace(folder / "sol/correct.cpp"),
                             folder, {.permitted = {Verdict::kAC}}, config);
    for (Table solution : info.tables("solutions")) {
        const fs::path name = solution.text("name");
        Verdicts verdicts{read_verdict(solution, "expect")};
        for (const auto& [key, verdict] : {std::pair("allow_tle", Verdict::kTLE),
                                           {"allow_re", Verdict::kRE},
                                           {"allow_wa", Verdict::kWA}}) {
            bool is_allowed = false;
            solution.read(key, is_allowed);
            if (is_allowed) verdicts.push_back(verdict);
        }
        const Expectation expectation = verdicts[0] == Verdict::kAC
                                            ? Expectation{.permitted = verdicts}
                                            : Expectation{.required = verdicts};
        if (!solution.has_key("function"))
            add_package_solution(problem, folder / "sol" / name.filename(), folder, expectation,
                                 config);
    }
    // gen/ holds inputs too, which are only the makings of those in in/.
    for (const fs::path& input : list_folder(folder / "in")) {
        const fs::path answer = (folder / "out" / input.filename()).replace_extension(".out");
        if (input.extension() == ".in")
            problem.listed_cases.push_back({input.stem(), input, is_file(answer) ? answer : ""});
    }
    if (problem.listed_cases.empty())
        problem.lack_of_tests =
            tr("its tests are not generated yet; run ./generate.py -p {}", problem.id);
}

}  // namespace judge::inline packages
