#include "compile/toolchain/toolchain.h"

#include "compile/toolchain/cache.h"
#include "system/machine.h"

namespace judge::inline compile {
namespace {

constexpr Limits kCompilerLimits = {60s, 60s, gib(4), gib(1), mib(64)};
constexpr std::string_view kInterpreterFile = "{folder}/interpreter";

fs::path find_compiler(const Language& language, const std::optional<std::string>& preferred) {
    if (const auto path = find_program(preferred ? Strings{*preferred} : language.compilers))
        return *path;
    if (preferred)
        fail("{}: no such compiler on PATH; install it, or leave out --compiler", *preferred);
    const std::string names = join(language.compilers, ", ");
    if (language.package.empty())
        fail("{}: not found on PATH, and {} files need it; install it", names,
             language.extensions[0]);
    fail("{}: not found on PATH, and {} files need it; install it with: sudo apt install {}", names,
         language.extensions[0], language.package);
}

fs::path interpreter_in(const fs::path& folder, const fs::path& otherwise) {
    const fs::path file = folder / "interpreter";
    return is_file(file) ? fs::path(trim(read_file(file, kLargestText))) : otherwise;
}

bool is_script(const fs::path& program) {
    return is_readable(program) && File::open(program).head(Bytes{2}) == "#!";
}

// Texts that change when the compiler does.
Strings identity_of_compiler(const fs::path& compiler, const Language& language) {
    Strings parts = language.compile;
    parts.emplace_back(JUDGE_VERSION);
    for (const std::string& name : Strings{compiler, compiler.filename(), "as", "ld", "ld.gold"}) {
        // Every one of that name counts, since ccache's g++ calls the next on the path.
        for (const fs::path& program : find_programs(name))
            append(parts, {program, stamp_of(program)});
    }
    for (const char* name :
         {"CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH", "LIBRARY_PATH", "COMPILER_PATH",
          "GCC_EXEC_PREFIX", "JAVA_HOME", "JDK_JAVAC_OPTIONS", "RUSTUP_TOOLCHAIN"})
        parts.push_back(environment_variable(name));
    if (language.compile.empty() || !is_script(compiler)) return parts;
    // Only a wrapper knows which compiler it calls. With -###, GCC and Clang also print their
    // flags.
    Strings question{compiler, "--version"};
    if (language.gcc_like) question = {compiler, "-###", "-E", "-x", "c", "/dev/null"};
    parts.push_back(run_compiler({.command = question, .directory = fs::current_path()}).errors);
    return parts;
}

// With the libraries and other files that they name, which no dependency file lists.
Strings identity_of_flags(const Strings& flags) {
    Strings parts = flags;
    Paths library_folders = folders_in_variable("LIBRARY_PATH");
    for (std::size_t i = 1; i < flags.size(); ++i) {
        if (flags[i - 1] == "-L") library_folders.emplace_back(flags[i]);
    }
    for (const std::string& flag : flags) {
        // A path may also stand in @FILE and -Wl,FILE.
        Paths files{flag.substr(std::min(flag.find('/'), flag.size()))};
        for (const fs::path& folder : flag.starts_with("-l") ? library_folders : Paths{}) {
            append(files, {folder / ("lib" + flag.substr(2) + ".a"),
                           folder / ("lib" + flag.substr(2) + ".so")});
        }
        for (const fs::path& file : files) {
            if (!file.empty() && is_file(file)) parts.push_back(stamp_of(file));
        }
    }
    return parts;
}

}  // namespace

Toolchain::Toolchain(const Language& language, const std::optional<std::string>& preferred)
    : language_(language), compiler_(find_compiler(language, preferred)) {
    // Only a shim such as pyenv's knows which interpreter it stands for just now.
    if (has(language.compile, kInterpreterFile) && is_script(compiler_)) {
        const ScratchDir folder;
        probe({}, folder);
        compiler_ = interpreter_in(folder.path(), compiler_);
    }
    identity_ = identity_of_compiler(compiler_, language);
}

bool Toolchain::is_clang() const {
    return contains(compiler_.filename().native() + fs::canonical(compiler_).filename().native(),
                    "clang");
}

int Toolchain::version() const {
    const auto ask = [&](const fs::path& folder) {
        create_file(
            folder / "version",
            run_compiler({.command = {compiler_, "-dumpfullversion", "-dumpversion"}}).errors);
    };
    return version_number(read_text(cached_folder(key({}, {"version"}), ask) / "version"));
}

std::string Toolchain::title() const {
    return fmt::format("{} {}.{}", is_clang() ? "Clang" : "GCC", major_of(version()),
                       version() % 100);
}

std::string Toolchain::key(const Strings& flags, const Strings& more) const {
    Strings parts = identity_;
    append(parts, identity_of_flags(flags));
    append(parts, more);
    return cache_key(parts);
}

Strings Toolchain::fill(const Strings& pattern, const Strings& flags,
                        const BuildPaths& paths) const {
    const std::map<std::string, std::string> values{
        {"{compiler}", compiler_},  {"{interpreter}", interpreter_in(paths.folder, compiler_)},
        {"{source}", paths.source}, {"{program}", paths.folder / "program"},
        {"{folder}", paths.folder}, {"{class}", paths.main_class}};
    Strings command;
    for (const std::string& word : pattern)
        append(command, word == "{flags}" ? flags : Strings{fill_placeholders(word, values)});
    return command;
}

Execution Toolchain::compile(const Strings& flags, const BuildPaths& paths,
                             const Strings& environment) const {
    if (language_.compile.empty()) return {};
    Strings all = language_.gcc_like ? Strings{"-pipe"} : Strings{};
    if (language_.gcc_like && find_program({"ld.gold"})) all.emplace_back("-fuse-ld=gold");
    append(all, flags);
    Strings command = fill(language_.compile, all, paths);
    if (language_.gcc_like) {  // the linker wants libraries after what uses them
        move_to_front(command, [](const std::string& word) { return !word.starts_with("-l"); });
    }
    // A shim chooses by the folder that the user is in.
    const bool interprets = has(language_.compile, kInterpreterFile);
    Execution run = run_compiler({.command = command,
                                  .environment = environment,
                                  .directory = interprets ? fs::current_path() : ""});
    const bool promises = interprets || language_.run[0] == "{program}";
    if (run.succeeded() && promises &&
        !is_file(paths.folder / (interprets ? "interpreter" : "program"))) {
        fail("{} made nothing of a {} file; is it the right compiler, with the right flags?",
             compiler_, language_.extensions[0]);
    }
    return run;
}

Execution Toolchain::probe(Strings flags, const ScratchDir& folder) const {
    if (language_.probe.empty()) return {};
    // A further source may have a main of its own.
    std::erase_if(flags, [&](const fs::path& flag) {
        return flag.is_absolute() && has(language_.extensions, flag.extension());
    });
    const fs::path source = folder / ("Probe" + language_.extensions[0]);
    File::create(source).write(language_.probe);
    return compile(flags, {folder.path(), source, "Probe"});
}

bool Toolchain::accepts(const Strings& flags) const {
    const std::string probe_key = key(flags, {"probe", language_.probe});
    std::optional<CacheEntry> entry = find_in_cache(probe_key);
    if (entry) return !entry->has_failed();
    CacheDraft draft(probe_key);
    const bool works = probe(flags, ScratchDir()).succeeded();
    works ? draft.commit({}) : draft.commit_failure(installed_packages());
    return works;
}

fs::path Toolchain::runtime_object(std::string_view source, const Strings& program_flags,
                                   Strings flags) const {
    append(flags, split_words("-x c++ -std=gnu++11 -fno-exceptions -U_FORTIFY_SOURCE -c"));
    if (has(program_flags, "-m32")) flags.emplace_back("-m32");
    const auto build = [&](const fs::path& folder) {
        create_file(folder / "runtime.cpp", source);
        flags.insert(flags.begin(), compiler_);
        append(flags, {folder / "runtime.cpp", "-o", folder / "runtime.o"});
        if (const Execution run = run_compiler({.command = flags}); !run.succeeded())
            fail("{} cannot build what the judge links with a solution; see `judge doctor`:\n{}",
                 compiler_, trim(run.errors));
    };
    return cached_folder(key(flags, {std::string(source)}), build) / "runtime.o";
}

void Toolchain::require_working(const Strings& flags) const {
    const Execution run = probe(flags, ScratchDir());
    if (run.succeeded()) return;
    fail(
        "{} cannot build even an empty program in {}; correct --compiler or the flags, or see "
        "`judge doctor`:\n{}\n{}",
        compiler_, language_.name,
        quote_command(fill({"{compiler}", "{flags}"}, language_.gcc_like ? flags : Strings{}, {})),
        trim(run.errors));
}

int version_number(const std::string& version) {
    Strings parts = runs_of(version, is_digit);
    parts.resize(2);
    return to_number<int>(parts[0]).value_or(0) * 100 + to_number<int>(parts[1]).value_or(0);
}

Paths installed_compilers(const Language& language) {
    constexpr int kOldest = 5;
    constexpr int kNewest = 25;
    const std::string driver = language.name == "c" ? "gcc" : "g++";
    Strings names = language.compilers;
    for (int major = kNewest; major >= kOldest; --major)
        names.push_back(fmt::format("{}-{}", driver, major));
    for (const fs::path& folder : list_folder(data_folder())) {
        for (const fs::path& program : list_folder(folder / "bin")) {
            if (program.native().ends_with("-linux-gnu-" + driver)) names.push_back(program);
        }
    }
    Paths compilers;
    std::set<fs::path> seen;
    for (const std::string& name : names) {
        const std::optional<fs::path> path = find_program({name});
        if (path && seen.insert(fs::canonical(*path)).second) compilers.push_back(*path);
    }
    return compilers;
}

fs::path own_gcc_folder(const std::string& version) { return data_folder() / ("gcc-" + version); }

Execution run_compiler(Job job) {
    Runner runner;
    const File output = File::create(runner.scratch() / "output");
    append(job.environment,
           {"TMPDIR=" + runner.directory().native(), "LC_ALL=C.UTF-8", "LANGUAGE="});
    job.limits = kCompilerLimits;
    job.output = output.fd();
    Execution run = runner.run(job);
    run.errors += output.head(kib(64));
    if (run.succeeded()) return run;

    if (contains(run.errors, "No space left on device")) {
        fail("the disk is full; free some space in {} and {}", cache_folder(),
             runner.scratch().path().parent_path());
    }
    require_free_space(runner.directory());
    const Strings breakdowns{"internal compiler error: ",
                             "signal terminated program",
                             "terminated with signal",
                             ": cannot execute '",
                             "unable to execute command",
                             "virtual memory exhausted",
                             ": out of memory allocating",
                             "read PCH file",
                             "relocate PCH"};
    if (run.stop != Stop::kNone) {
        run.errors +=
            "error: " + tr("the compiler was {}", describe_ending(run, kCompilerLimits)) + '\n';
    } else if (run.signal || contains_any(run.errors, breakdowns)) {
        fail(
            "{} broke down, which says nothing of the source; try again, or another with "
            "--compiler: {}\n{}",
            job.command[0], describe_ending(run, {}), trim(run.errors));
    }
    return run;
}

Paths parse_depfile(std::string_view rule) {
    Strings names{""};
    for (std::size_t i = std::min(rule.find(": "), rule.size()) + 1; i < rule.size(); ++i) {
        const std::string_view two = rule.substr(i, 2);
        if (two == "\\ " || two == "\\\t" || two == "\\#" || two == "$$") {
            names.back() += rule[++i];
        } else if (is_space(rule[i]) || two == "\\\n") {
            names.emplace_back();
        } else {
            names.back() += rule[i];
        }
    }
    std::erase(names, "");
    return {names.begin(), names.end()};
}

}  // namespace judge::inline compile
