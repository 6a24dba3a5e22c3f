// Opens a problem, whatever its format.
#pragma once

#include "grade/submission.h"

namespace judge::inline packages {

// The problem.toml, or the file that makes the folder a package.
std::optional<fs::path> find_problem_file(const fs::path& folder);

inline bool is_problem_or_package(const fs::path& folder) {
    return find_problem_file(folder).has_value();
}

// A problem of ours, a package, or a mere folder of tests; or a zip of any of them.
Problem load_problem(const fs::path& place, const Config& config);

// Makes what a package leaves to the site: a validator that has a build script, and generated tests
// with their answers. All of it is kept in the cache.
void prepare_package(Problem& problem, const Request& request, const Context& context);

}  // namespace judge::inline packages
