// What every command starts from.
#pragma once

#include "grade/judge_cases.h"

namespace judge::inline grade {

// What the flags say.
struct Request {
    std::optional<std::string> problem;
    std::optional<std::string> url;
    std::optional<fs::path> tests;
    Strings cases;
    std::string first_case;
    Settings settings;
    std::size_t jobs = 1;
    std::optional<Duration> duration;  // of a search, or of a comparison
    bool is_blind = false;             // the search takes no guidance from the program
    bool fail_fast = false;
    bool diagnose = true;
    bool is_for_submitting = false;  // build without the config's flags for local work
    bool will_be_packed = false;     // so the site will not miss its local files
    bool source_only = false;
    bool strip_comments = false;
    bool is_verbose = false;
};

// The config and the compilers, as they are for one run of a command.
struct Context {
    explicit Context(Progress listener, CaseListener case_listener = {})
        : progress(std::move(listener)),
          judged(std::move(case_listener)),
          compiler(config, progress) {}

    Progress progress;
    CaseListener judged;  // hears of a solution's own tests, not of reruns and generated inputs
    Config config = Config::load();
    Compiler compiler;
};

}  // namespace judge::inline grade
