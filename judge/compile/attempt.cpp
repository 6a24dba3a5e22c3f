// A compilation's outcome, as the site's compiler would have it.
#include "base/pattern.h"
#include "compile/compilation.h"
#include "compile/emulate/imitate.h"
#include "system/machine.h"

namespace judge::inline compile {
namespace {

Program program_in(const fs::path& folder, const Compilation& compilation) {
    const BuildSpec& spec = compilation.spec;
    const SiteRuntime& runtime = spec.site->runtime;
    Program program{.source = spec.source,
                    .command = compilation.toolchain.run_command(compilation.flags,
                                                                 compilation.paths_in(folder)),
                    .binary = folder / "program",
                    .language = *spec.language,
                    .environment = runtime.environment,
                    .site_libraries = spec.site->toolchain.libraries,
                    .reads_text_mode = spec.language->gcc_like && spec.site->is_on_windows()};
    if (is_file(program.binary)) program.static_memory = static_memory(program.binary);
    if (spec.language->syntax == "python" && compilation.source.needs_copy) {
        const std::string folders =
            spec.source.parent_path().native() + ':' + environment_variable("PYTHONPATH");
        program.environment.push_back("PYTHONPATH=" + (spec.alone ? "" : folders));
    }
    if (const auto flags = runtime.flags.find(spec.language->name); flags != runtime.flags.end())
        program.command.insert(program.command.begin() + 1, flags->second.begin(),
                               flags->second.end());
    find_program({program.command[0]});  // so that a watch sees it change
    return program;
}

Findings find_refusals(const Compilation& compilation, const CacheEntry& entry,
                       const std::string& messages) {
    const BuildSpec& spec = compilation.spec;
    const std::string& text = compilation.source.text;
    Findings refusals = find_lacking_headers(spec.source, text, entry.inputs, *spec.site);
    if (!refusals.empty()) return refusals;
    if (spec.site->is_visual_cpp()) refusals = find_visual_cpp_errors(spec.source, text);
    append(refusals, find_refused_warnings(read_diagnostics(messages), spec));
    return refusals;
}

// Under a draft of the standard that the source was written for, any error but a plain slip may be
// the compiler's fault. A second try has no such claim on that standard.
bool may_need_lacking_standard(const Compilation& compilation, const std::string& messages) {
    constexpr const char* kSlips =
        "expected '.'|was not declared in this scope|missing terminating|No such file|re(def|decl)"
        "|exceeds limit";
    constexpr int kAnyVersion = 99;
    if (compilation.lacking_standard.empty()) return false;
    return find_newer_feature(messages, major_of(compilation.toolchain.version()), kAnyVersion) ||
           (!compilation.is_retry && !first_match(read_errors(messages)[0].line, kSlips));
}

std::optional<Finding> why_inconclusive(const Compilation& compilation, const Build& build) {
    const Site& site = *compilation.spec.site;
    const std::vector<Diagnostic> errors = read_errors(build.messages);
    if (errors.empty()) return std::nullopt;
    const Diagnostic& error = errors[0];
    if (site_allows_errors(errors, compilation.spec)) {
        return Finding{
            FindingKind::kCannotTell, error.place,
            tr("we cannot build this, though {}'s compiler takes it: {}", site.title, error.text),
            tr("write it as the standard has it, to test it here"), true};
    }
    if (may_need_lacking_standard(compilation, build.messages)) {
        return Finding{
            FindingKind::kCannotTell, error.place,
            tr("we cannot tell the verdict: {} does not know {}, under which this may compile",
               compilation.toolchain.title(), compilation.lacking_standard),
            tr("correct the error, or name a newer compiler with --compiler")};
    }
    if (build.standard.gcc.empty() || compilation.toolchain.is_clang()) return std::nullopt;
    const int ours = major_of(compilation.toolchain.version());
    const auto feature =
        find_newer_feature(build.messages, ours, major_of(version_number(build.standard.gcc)));
    if (!feature) return std::nullopt;
    return Finding{
        FindingKind::kCannotTell, error.place,
        tr("we cannot tell the verdict: GCC {} here lacks `{}`, which GCC {} on {} may have", ours,
           *feature, build.standard.gcc, site.title),
        tr("`judge doctor` says how to install that version")};
}

void read_as_site(const Compilation& compilation, const CacheEntry& entry, Build& build) {
    build.refusals = find_refusals(compilation, entry, build.messages);
    // The site would stop at these, so our compiler's other messages would only confuse.
    if (!build.refusals.empty()) build.messages.clear();
    for (const Finding& refusal : build.refusals)
        build.messages += refusal.place.text() + ": error: " + refusal.message + '\n';
    if (!entry.has_failed() || !build.refusals.empty()) return;
    build.explanations =
        explain_errors(build.messages, compilation.spec.source, compilation.source.text);
    if (build.explanations.empty()) build.inconclusive = why_inconclusive(compilation, build);
}

}  // namespace

std::optional<Build> attempt(const Compilation& compilation, const Standard& standard,
                             const Progress& progress) {
    const std::optional<CacheEntry> entry = compilation.run(progress);
    if (!entry) return std::nullopt;
    const BuildSpec& spec = compilation.spec;
    Build build{.messages = with_names_as_written(
                    replace_all(read_file(entry->folder / "messages", kLargestText),
                                spec.source.native(), shown(spec.source))),
                .standard = standard};
    if (spec.language->gcc_like && !has(spec.variant_flags, "-E"))
        read_as_site(compilation, *entry, build);
    const bool is_javac_older = spec.language->syntax == "java" && spec.site->toolchain.java &&
                                !has(compilation.flags, "--release");
    if (is_javac_older && contains(build.messages, "preview feature")) {
        build.inconclusive = {
            FindingKind::kCannotTell,
            {spec.source},
            tr("we cannot tell the verdict: {} has Java {}, and this javac is older",
               spec.site->title, spec.site->toolchain.java),
            tr("install that version")};
    }
    if (auto lack = find_site_library(build.messages, spec.source, spec.site->toolchain.libraries);
        lack && entry->has_failed())
        build.inconclusive = std::move(lack);
    if (spec.language->syntax == "python" ||
        (spec.language->syntax == "java" && compilation.is_retry))
        build.modules = compilation.source.local_files;
    std::erase_if(build.modules, [&](const LocalFile& file) { return spec.is_on_site(file.path); });
    if (!entry->has_failed() && build.refusals.empty())
        build.program = program_in(entry->folder, compilation);
    if (!build.inconclusive || !build.inconclusive->is_warning ||
        has(compilation.flags, "-fpermissive"))
        return build;

    Compilation lenient = compilation;
    lenient.flags.emplace_back("-fpermissive");
    return attempt(lenient, standard, progress);
}

}  // namespace judge::inline compile
