// Other people's problem packages. Each reader turns its format into our one Problem.
#pragma once

#include "packages/manifest.h"
#include "problem/problem.h"

namespace judge::inline packages {

// The file that makes the folder a package of that kind, if it is one.
std::optional<fs::path> find_kattis_package(const fs::path& folder);
std::optional<fs::path> find_polygon_package(const fs::path& folder);
std::optional<fs::path> find_library_checker_package(const fs::path& folder);
std::optional<fs::path> find_hydro_package(const fs::path& folder);  // or Luogu's
std::optional<fs::path> find_hustoj_package(const fs::path& folder);
std::optional<fs::path> find_foreign_package(const fs::path& folder);  // which we cannot read

// The problem comes with its folder and that file.
void read_kattis_package(Problem& problem, const Config& config);
void read_polygon_package(Problem& problem, const Config& config);
void read_library_checker_package(Problem& problem, const Config& config);
void read_hydro_package(Problem& problem, const Config& config);
void read_foreign_package(Problem& problem, const Config& config);
// Also any folder of tests, which is then its own file.
void read_hustoj_package(Problem& problem, const Config& config);

// The rest is for the readers.

extern const std::string_view kPackageFacts;  // packages.toml
Table package_facts();
Expectation read_expectation(Table entry);

// What depends on a part of a package that we do not obey.
enum class Impact { kVerdicts, kScore };
void decline(Problem& problem, Impact impact, const fs::path& file, const std::string& part);

// Declines those keys of the manifest that packages.toml lists for this kind of file.
void decline_keys(Problem& problem, const Manifest& manifest, const std::string& kind);

// Makes the tests under the folder the package's own, but for those that the user added.
void list_tests(Problem& problem, const fs::path& folder);

// Whether the file can be read, and its first mebibyte matches.
bool file_matches(const fs::path& file, const std::string& pattern);

// Whether a file directly in it is named like an input.
bool holds_inputs(const fs::path& folder);

// A solution that we cannot run is only named in a note.
void add_package_solution(Problem& problem, const fs::path& source, const fs::path& root,
                          const Expectation& expectation, const Config& config);

// Our name for what a site calls "cc.cc14", "python3" or the like.
std::string language_name(const std::string& code);

// kattis.cpp: the parts of the reader for Kattis's format:
// github.com/Kattis/problem-package-format.

// What problem.yaml says about the rest of the package.
struct KattisPackage {
    Manifest manifest;
    bool is_legacy = true;
    bool is_scored = false;
    fs::path programs;  // the package's folder, or a copy of its programs with the constants put in

    // Puts in the value for each {{name}} and {{name.variant}}.
    std::string with_constants(std::string text) const;
};

// The tests in data/, with their arguments and their points.
void read_kattis_data(Problem& problem, const KattisPackage& package);

}  // namespace judge::inline packages
