// The compilers on this machine, and single calls of one.
#pragma once

#include "problem/config/config.h"
#include "system/runner.h"

namespace judge::inline compile {

// Where one compilation has its files. They fill the placeholders of languages.toml.
struct BuildPaths {
    fs::path folder;
    fs::path source;
    std::string main_class;
};

class Toolchain {
public:
    // `preferred` replaces the language's own list of compilers.
    Toolchain(const Language& language, const std::optional<std::string>& preferred);

    const fs::path& compiler() const { return compiler_; }
    bool is_clang() const;
    int version() const;        // as version_number() gives it; for GCC and Clang
    std::string title() const;  // "GCC 12.2"

    // A cache key for this compiler with these flags, and `more`.
    std::string key(const Strings& flags, const Strings& more) const;

    Execution compile(const Strings& flags, const BuildPaths& paths,
                      const Strings& environment = {}) const;
    Strings run_command(const Strings& flags, const BuildPaths& paths) const {
        return fill(language_.run, flags, paths);
    }

    // Whether the language's probe builds with these flags. The answer is kept.
    bool accepts(const Strings& flags) const;

    // One of the texts in runtime/, compiled so that it links with a program built with
    // `program_flags`. The result is kept.
    fs::path runtime_object(std::string_view source, const Strings& program_flags,
                            Strings flags) const;

    // Builds the probe afresh, and fails with the compiler's complaint.
    void require_working(const Strings& flags) const;

private:
    Strings fill(const Strings& pattern, const Strings& flags, const BuildPaths& paths) const;
    Execution probe(Strings flags, const ScratchDir& folder) const;

    Language language_;
    fs::path compiler_;
    Strings identity_;
};

// 903 for "9.3.0".
int version_number(const std::string& version);
constexpr int major_of(int version) { return version / 100; }

// Each once: those of the config, g++-N on the path, and those in own_gcc_folder().
Paths installed_compilers(const Language& language);

// Where `judge doctor` has conda-forge's build of that version put.
fs::path own_gcc_folder(const std::string& version);

// With all that it prints in Execution::errors. A compiler that breaks down is an Error.
Execution run_compiler(Job job);

// The files that a Makefile rule from -MD depends on.
Paths parse_depfile(std::string_view rule);

// doctor.cpp: `judge doctor`: what this machine has of all that the judge can use.
struct Dependency {
    std::string name;
    std::string found;  // empty if it is missing
    std::string package;
    bool essential = false;
    std::string command;  // for what Debian does not have

    bool is_lacking() const { return essential && found.empty(); }

    std::string install_command() const {
        return package.empty() ? command : "sudo apt install " + package;
    }
};

// The last is for the versions of GCC.
std::vector<Dependency> examine_machine(const Config& config);

}  // namespace judge::inline compile
