// One call of a compiler on a source, through the cache, and what came of it.
#pragma once

#include "compile/source/source.h"
#include "compile/toolchain/precompiler.h"
#include "compile/toolchain/program.h"

namespace judge::inline compile {

// What came of compiling a source.
struct Build {
    std::optional<Program> program;  // none means CE, unless `inconclusive` is set
    std::string messages;            // the compiler's errors or warnings
    Findings refusals;               // what makes it CE on the site, though our compiler takes it
    Findings explanations;           // of the compiler's errors
    Standard standard;

    // Set if we cannot build it but the site may. It is a warning if the site is known to.
    std::optional<Finding> inconclusive;

    std::vector<LocalFile> modules;  // the user's other files that it needs, if it is not C or C++
    Strings notes;                   // where the build differs from the site's

    void require_conclusive() const;
};

struct Compilation {
    const BuildSpec& spec;
    const Source& source;
    const Toolchain& toolchain;
    Precompiler& precompiler;
    Strings flags;          // without the variant's
    bool is_retry = false;  // a second try: under another standard, or with Java's other files
    std::string lacking_standard;  // see SiteFlags

    // A refusal is a result too. None if a file was saved meanwhile.
    std::optional<CacheEntry> run(const Progress& progress) const;

    BuildPaths paths_in(const fs::path& folder) const;
};

// Runs the compilation, and reads its outcome as the site's compiler would have it. None if a file
// was saved meanwhile.
std::optional<Build> attempt(const Compilation& compilation, const Standard& standard,
                             const Progress& progress);

}  // namespace judge::inline compile
