// What compilers and crashing programs say, as data. It is in English, as they run in the C locale.
#pragma once

#include "compile/source/source.h"
#include "compile/toolchain/program.h"

namespace judge::inline compile {

struct Diagnostic {
    Place place;
    bool is_error = true;
    std::string text;
    std::string line;    // from "error: " or "warning: " on, with plain quotes
    std::string option;  // that a warning names, like "-Wformat="

    std::optional<std::string> missing_header() const;
};

std::string with_plain_quotes(const std::string& text);

// Errors, and the warnings in the user's own files.
std::vector<Diagnostic> read_diagnostics(const std::string& messages);

std::vector<Diagnostic> read_errors(const std::string& messages);

// Of a build that failed, in any language. There is at least one.
Findings find_compile_errors(const std::string& messages, const fs::path& source);

// Arguments of printf and scanf whose size on the site does not fit their conversion.
Findings find_format_mistakes(const std::string& messages, const BuildSpec& spec);

Findings find_missing_returns(const std::string& messages);

// The warnings of uninitialised variables; with `sure_only`, without those that say "may".
Findings find_uninitialised(const std::string& messages, bool sure_only);

// Includes of headers that this machine has and the site lacks. `read` is what the compiler read,
// or empty if it gave up too soon to say.
Findings find_lacking_headers(const fs::path& source, const std::string& text, const Paths& read,
                              const Site& site);

// Whether a build or a run failed for lack of one of these, which the site has.
std::optional<Finding> find_site_library(const std::string& messages, const fs::path& source,
                                         const Strings& libraries);

// explain.cpp: compile errors in plain words.
// One plain sentence for each common mistake among the errors. `text` is that of the source.
Findings explain_errors(const std::string& messages, const fs::path& source,
                        const std::string& text);

// The name or form that the first error is about, if it came after GCC `ours` and up to GCC
// `theirs`. Both are major versions.
std::optional<std::string> find_newer_feature(const std::string& messages, int ours, int theirs);

// crash.cpp: what a program said as it crashed, in plain words: a sanitizer's report, a Python
// traceback or a Java stack trace.

// The variables under which the sanitizers report in the form that is read here.
Strings sanitizer_options();

// The fault, its line and a fix, from what the program wrote to standard error.
std::optional<Finding> read_crash(const std::string& errors, const Program& program);

// symptoms.cpp: what the messages of compilers and runtimes mean, and which calls are suspect.
// symptoms.toml explains each field.
extern const std::string_view kBuiltinSymptoms;

struct Symptom {
    std::string pattern;
    std::string line;
    FindingKind kind = FindingKind::kCompileError;
    std::string cause;
    std::string fix;
    int since = 0;
    std::string function;
    Strings when;
    std::string variables;
    std::string flag;
    std::string topic;
    bool is_warning = false;

    std::string message(const std::string& first, const std::string& second) const {
        return fmt::format(fmt::runtime(translate(cause)), first, second);
    }
};

struct Symptoms {
    std::vector<Symptom> reports;
    std::vector<Symptom> exceptions;
    std::vector<Symptom> mistakes;
    std::vector<Symptom> new_forms;
    std::vector<Symptom> calls;
    std::vector<Symptom> changes;
    std::map<std::string, Strings> new_names;
    std::map<std::string, Strings> new_members;
};

const Symptoms& symptoms();

}  // namespace judge::inline compile
