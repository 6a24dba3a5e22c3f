#include "compile/toolchain/precompiler.h"

#include "system/attended.h"
#include "system/interrupt.h"
#include "system/machine.h"

namespace judge::inline compile {
namespace {

constexpr int kMissesBeforeBuildingNow = 4;
constexpr std::size_t kMostInBackground = 4;

}  // namespace

void PreludeBuild::build(bool pauses_for_timing) const {
    if (find_in_cache(key)) return;
    CacheDraft draft(key);
    // GCC falls back on the text whenever it finds the precompiled form unfit.
    const fs::path header = draft.folder() / kPreludeFile;
    create_file(header, directives);
    const ScratchDir scratch;
    Job job{.command = command, .pauses_for_timing = pauses_for_timing};
    // The builds that use it repeat its pragmas, and warn of them.
    append(job.command,
           {"-Wno-pragmas", "-Wno-unknown-pragmas", "-pthread", "-MD", "-MF", scratch / "deps",
            "-c", "-x", "c++-header", header, "-o", header.native() + ".gch"});
    const Execution run = run_compiler(job);
    if (run.stop != Stop::kNone) return;
    // A warning would be missing from each build that used it.
    if (!run.succeeded() || !run.errors.empty()) {
        fs::remove(header.native() + ".gch");
        draft.commit_failure(installed_packages());
        return;
    }
    Paths inputs = parse_depfile(read_file(scratch / "deps", kLargestText));
    std::erase(inputs, header);
    Paths folders = include_folders(command);
    for (const char* variable : {"CPATH", "CPLUS_INCLUDE_PATH"})
        append(folders, map_to(folders_in_variable(variable), full_path));
    append(inputs, shadowing_paths(inputs, folders));
    draft.commit(inputs);
}

void Precompiler::miss(const PreludeBuild& prelude, const Progress& progress) {
    std::unique_lock lock(mutex_);
    const int misses = ++misses_[prelude.key];
    if (misses == 1 && wanted_.size() < kMostInBackground) wanted_.push_back(prelude);
    lock.unlock();
    if (misses != kMissesBeforeBuildingNow) return;
    progress(tr("precompiling the headers that these sources share"));
    prelude.build(false);
}

Precompiler::~Precompiler() {
    try {
        if (!wanted_.empty() && !is_interrupted()) start_in_background();
    } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch): all that is lost is speed
    }
}

// The new process inherits the lock, so only one runs at a time. If it is taken, a later command
// will want the same preludes again.
void Precompiler::start_in_background() const {
    const Fd lock = take_lock(cache_folder() / "precompiling", Lock::kExclusive);
    if (!lock) return;
    Strings command{install_prefix() / "libexec/judge-helper", "precompile"};
    for (const PreludeBuild& prelude : wanted_)
        append(command, {prelude.key, prelude.directives, quote_command(prelude.command)});
    launch(command, lock.get());
}

void precompile_all(const Strings& words) {
    for (std::size_t i = 0; i + 2 < words.size(); i += 3)
        PreludeBuild{words[i], words[i + 1], split_command(words[i + 2])}.build(true);
}

}  // namespace judge::inline compile
