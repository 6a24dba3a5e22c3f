// From a source file to a Program, as a site would build it, through the cache.
#pragma once

#include "compile/compilation.h"

namespace judge::inline compile {

// Looks for each compiler once, so make a new one to see what has changed since.
class Compiler {
public:
    explicit Compiler(const Config& config, Progress progress = no_progress)
        : config_(config), progress_(std::move(progress)) {}

    // A compile error is a value. A broken compiler or bad flags are an Error. For the first of
    // these, so is a source that only the site's compiler can judge.
    Build build(const BuildSpec& spec) const;
    Build try_build(const BuildSpec& spec) const;

    // None if it fails, or if this compiler lacks the variant's flags.
    std::optional<Program> build_variant(const BuildSpec& spec) const;

    // Under ASan, UBSan and library assertions. None if this machine or language lacks them.
    std::optional<Program> build_sanitized(const BuildSpec& spec) const;

    // A checker, generator or the like: a source, a folder with one, or a program.
    Program build_tool(const fs::path& path, std::string_view role,
                       const Strings& flags = {}) const;

    // The output of the preprocessor, line markers included; empty if it fails.
    std::string preprocess(BuildSpec spec) const;

    // The one that was asked for, else the closest to the site's that accepts its flags.
    const Toolchain& toolchain_for(const BuildSpec& spec, const Standard& standard) const;

private:
    const Toolchain& toolchain(const Language& language,
                               const std::optional<std::string>& compiler) const;
    std::optional<Build> try_standards(const BuildSpec& spec) const;

    const Config& config_;
    Progress progress_;
    mutable Precompiler precompiler_;
    mutable std::mutex mutex_;
    mutable Fd cache_hold_;
    mutable std::map<std::string, Toolchain> toolchains_;
};

}  // namespace judge::inline compile
