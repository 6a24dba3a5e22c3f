// Finding tests on disk. Whatever looks like one is either taken or named in a note, and finding
// none is an error, never a pass.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include "problem/config/config.h"
#include "problem/tests/tests.h"

namespace judge::inline problem {

struct NoTests : Error {
    using Error::Error;
};

// Everything under a folder, or in a zip file.
TestSet find_tests_in(const fs::path& folder_or_zip);

// Likewise, but a zip in the folder counts too if the rest are only samples and added tests.
TestSet find_tests_of_problem(const fs::path& folder);

// Adds those that `add` and `stress --save` put in the folder, unless the set has them.
void add_saved_tests(const fs::path& folder, TestSet& tests);

// What lies beside the source, or in a subfolder or zip with a telling name. Tests that are named
// after another source in the same folder are left to that one.
TestSet find_tests_beside(const fs::path& source, const Config& config);

// Notes those of these folders and archives that hold tests too.
void note_tests_elsewhere(const Paths& places, TestSet& tests);

constexpr std::size_t kMostTestFiles = 200'000;

// Unpacks plain files into an empty folder. Refuses, before it writes anything, an archive that
// reaches outside the folder, holds links, or is too large.
// Returns that folder, or the one in it that wraps everything.
fs::path unpack_zip(const fs::path& zip, const fs::path& folder);

inline bool is_zip(const fs::path& path) {
    return lower(path.extension().native()) == ".zip" && is_file(path);
}

// editor_tests.cpp: what editor extensions keep for a source: CPH's .cph/.a.cpp_*.prob, and
// CompetiTest's a.testcases.
void add_editor_tests(const fs::path& source, TestSet& tests);

// The limits and file names in a problem as Competitive Companion sends it, and CPH keeps it.
Settings companion_settings(const nlohmann::json& problem);

// What else CPH keeps.
struct EditorProblem {
    std::string url;
    bool interactive = false;
    Settings settings;
};

EditorProblem read_editor_problem(const fs::path& source);

}  // namespace judge::inline problem
