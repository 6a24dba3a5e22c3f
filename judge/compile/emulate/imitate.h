// Makes this machine's compiler stand in for a site's, by its profile's flags and what it
// `imitates`.
#pragma once

#include "compile/diagnose/diagnostics.h"
#include "compile/toolchain/toolchain.h"

namespace judge::inline compile {

extern const std::string_view kWindowsRuntime;  // the text of runtime/windows.cpp

// Those that the profile names, and for C the one that fits the site's version of GCC.
std::vector<const Imitation*> imitations_of(const BuildSpec& spec);

// For -isystem.
fs::path header_folder(const Imitation& imitation);

// Those to try a source under, in order. The site's default one has no flags of its own.
std::vector<Standard> standards_for(const BuildSpec& spec, const std::string& text);

// What a compiler must accept to stand in for the site's.
Strings profile_flags(const BuildSpec& spec, const Standard& standard);

struct SiteFlags {
    Strings flags;  // with the user's own
    Strings notes;  // where they fall short

    // The site's -std flag, if this compiler has only a draft of that standard.
    std::string lacking_standard;
};

SiteFlags flags_for(const BuildSpec& spec, const Standard& standard, const Toolchain& toolchain);

// What the linker needs besides, for a build with these flags.
Strings imitation_runtime(const BuildSpec& spec, const Toolchain& toolchain,
                          const Strings& program_flags);

// Our warnings that are errors on the site.
Findings find_refused_warnings(const std::vector<Diagnostic>& diagnostics, const BuildSpec& spec);

// Whether the site's compiler would give none of these errors.
bool site_allows_errors(const std::vector<Diagnostic>& errors, const BuildSpec& spec);

// A text of the compiler's, with the names as the user wrote them.
std::string with_names_as_written(std::string text);

}  // namespace judge::inline compile
