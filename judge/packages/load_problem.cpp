#include "packages/load_problem.h"

#include "packages/packages.h"

namespace judge::inline packages {
namespace {

std::optional<fs::path> find_own_problem(const fs::path& folder) {
    return is_problem(folder) ? std::optional(folder / kProblemFile) : std::nullopt;
}

struct ProblemReader {
    std::optional<fs::path> (*find)(const fs::path&);
    void (*read)(Problem&, const Config&);
};

constexpr ProblemReader kProblemReaders[] = {
    {find_own_problem, read_own_problem},
    {find_kattis_package, read_kattis_package},
    {find_polygon_package, read_polygon_package},
    {find_library_checker_package, read_library_checker_package},
    {find_hydro_package, read_hydro_package},
    {find_foreign_package, read_foreign_package},
    {find_hustoj_package, read_hustoj_package}};

}  // namespace

std::optional<fs::path> find_problem_file(const fs::path& folder) {
    for (const ProblemReader& reader : kProblemReaders) {
        if (auto file = reader.find(folder)) return file;
    }
    return std::nullopt;
}

Problem load_problem(const fs::path& place, const Config& config) {
    Problem problem{.id = full_path(place).filename(), .folder = full_path(place)};
    if (is_zip(place)) {
        problem.id = place.stem();
        problem.unpacked = std::make_shared<ScratchDir>();
        problem.folder = unpack_zip(place, problem.unpacked->path());
    }
    problem.settings = find_tools(problem.folder, config);
    const auto* reader = std::ranges::find_if(kProblemReaders, [&](const ProblemReader& each) {
        return each.find(problem.folder).has_value();
    });
    const bool is_only_tests = reader == std::end(kProblemReaders);
    problem.file = is_only_tests ? problem.folder : *reader->find(problem.folder);
    (is_only_tests ? read_hustoj_package : reader->read)(problem, config);
    if (problem.solutions.empty())
        add_solutions_in(problem.folder, Verdict::kAC, problem.settings, config, problem);
    return problem;
}

}  // namespace judge::inline packages
