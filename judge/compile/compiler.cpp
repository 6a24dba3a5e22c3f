#include "compile/compiler.h"

#include "base/pattern.h"
#include "compile/emulate/imitate.h"

namespace judge::inline compile {
namespace {

std::ptrdiff_t count_errors(const Build& build) {
    return std::ranges::count_if(split_lines(build.messages),
                                 [](const std::string& line) { return contains(line, "error: "); });
}

// The standard that gives the fewest errors is probably the one that the author meant.
bool is_better(const Build& build, const Build& other) {
    const auto rank = [](const Build& each) {
        return std::tuple(!each.program, count_errors(each), !each.inconclusive);
    };
    return rank(build) < rank(other);
}

}  // namespace

const Toolchain& Compiler::toolchain(const Language& language,
                                     const std::optional<std::string>& compiler) const {
    const std::scoped_lock lock(mutex_);
    if (!cache_hold_) cache_hold_ = hold_cache();
    const std::string name =
        join({language.name, compiler.value_or(""), join(language.compile, " ")}, "\n");
    return toolchains_.try_emplace(name, language, compiler).first->second;
}

const Toolchain& Compiler::toolchain_for(const BuildSpec& spec, const Standard& standard) const {
    const Toolchain& usual = toolchain(*spec.language, spec.compiler);
    if (spec.compiler || standard.gcc.empty() || !spec.language->gcc_like || usual.is_clang())
        return usual;
    std::vector<const Toolchain*> candidates;
    for (const fs::path& compiler : installed_compilers(*spec.language)) {
        const Toolchain& candidate =
            compiler == usual.compiler() ? usual : toolchain(*spec.language, compiler);
        if (!candidate.is_clang()) candidates.push_back(&candidate);
    }
    if (candidates.size() < 2) return usual;
    std::ranges::stable_sort(candidates, {}, [&](const Toolchain* each) {
        return std::abs(each->version() - version_number(standard.gcc));
    });
    Strings flags = profile_flags(spec, standard);
    std::erase_if(flags, [](const std::string& flag) { return flag.starts_with("-Werror="); });
    append(flags, spec.variant_flags);
    std::erase(flags, "-E");
    const auto fit = std::ranges::find_if(
        candidates, [&](const Toolchain* each) { return each->accepts(flags); });
    return fit == candidates.end() ? usual : **fit;
}

std::optional<Build> Compiler::try_standards(const BuildSpec& spec) const {
    const Source source(spec);
    std::vector<Standard> standards = standards_for(spec, source.text);
    // Java's other files come second, so that a Stack.java beside it cannot hide java.util's.
    if (spec.language->syntax == "java" && !source.local_files.empty())
        standards.resize(2, standards[0]);
    std::optional<Build> best;
    for (const Standard& standard : standards) {
        const Toolchain& toolchain = toolchain_for(spec, standard);
        const auto [flags, notes, lacking_standard] = flags_for(spec, standard, toolchain);
        std::optional<Build> build = attempt(
            {spec, source, toolchain, precompiler_, flags, best.has_value(), lacking_standard},
            standard, progress_);
        if (!build) return std::nullopt;
        build->notes = notes;
        if (!best || is_better(*build, *best)) best = std::move(build);
        if (best->program) break;
    }
    if (best->program && !best->standard.name.empty() && standards[0].name.empty())
        best->notes.push_back(tr("built as {}, since it does not compile as {}",
                                 best->standard.name, spec.site->toolchain.default_standard));
    append(best->notes, reencoding_notes({spec.source}, *spec.language));
    return best;
}

Build Compiler::try_build(const BuildSpec& spec) const {
    for (int tries = 0; tries < 5; ++tries) {
        if (std::optional<Build> build = try_standards(spec)) return std::move(*build);
    }
    fail("{}: it or a header keeps changing while it is compiled; try again", shown(spec.source));
}

Build Compiler::build(const BuildSpec& spec) const {
    Build build = try_build(spec);
    build.require_conclusive();
    return build;
}

void Build::require_conclusive() const {
    if (inconclusive)
        fail("{}: {}; {}\n{}", inconclusive->place.text(), inconclusive->message, inconclusive->fix,
             shorten(trim(messages), 1000));
}

std::optional<Program> Compiler::build_variant(const BuildSpec& spec) const {
    const Standard standard = standards_for(spec, "")[0];
    const Toolchain& toolchain = toolchain_for(spec, standard);
    Strings flags = flags_for(spec, standard, toolchain).flags;
    append(flags, spec.variant_flags);
    return toolchain.accepts(flags) ? try_build(spec).program : std::nullopt;
}

std::optional<Program> Compiler::build_sanitized(const BuildSpec& spec) const {
    if (!spec.language->gcc_like) return std::nullopt;
    Strings flags = sanitizer_flags();
    // The sanitizer's sized `delete` would not pass the call on to a solution's own allocator.
    if (spec.language->name == "cpp") flags.emplace_back("-fno-sized-deallocation");
    for (const Imitation* imitation : imitations_of(spec))
        append(flags, imitation->sanitizer_flags);
    append(flags, {"-isystem", header_folder(imitations().at("sanitized"))});
    std::optional<Program> program = build_variant(spec.with(flags));
    if (!program) return std::nullopt;
    program->sanitized = true;
    program->static_memory = {};
    return program->with(sanitizer_options());
}

Program Compiler::build_tool(const fs::path& path, std::string_view role,
                             const Strings& flags) const {
    if (!is_present(path)) fail("{}: there is no such {}; check the path", shown(path), role);
    // Kattis keeps each validator in a folder of its own, and links all of its sources.
    const Paths sources = fs::is_directory(path) ? config_.sources_in(path) : Paths{path};
    const auto can_be_linked = [&](const fs::path& each) {
        return config_.language_of(each).gcc_like;
    };
    if (sources.empty() || (sources.size() > 1 && !std::ranges::all_of(sources, can_be_linked)))
        fail("{}: this folder has {} sources; name the one to use", shown(path), sources.size());
    const fs::path file = full_path(sources[0]);
    const Language* language = config_.find_language(file);
    if (!language) return {.source = file, .command = {file}, .language = {.crash = "Traceback ("}};

    // A tool starts once for every case, and starts twice as fast when it is linked statically.
    BuildSpec spec{.source = file,
                   .site = &config_.generic_site(),
                   .language = *language,
                   .link_statically = true,
                   .included = map_to(std::span(sources).subspan(1), full_path)};
    if (language->gcc_like) spec.flags = flags;
    if (language->gcc_like && contains(read_text(file), "testlib.h")) {
        append(spec.flags, {"-I", file.parent_path(), "-I", file.parent_path().parent_path()});
    }
    Build built = build(spec);
    if (built.program) return std::move(*built.program);
    if (first_match(built.messages, "testlib.h.*(No such file|not found)"))
        fail(
            "{}: the {} needs testlib.h, which sites supply; get it from "
            "github.com/MikeMirzayanov/testlib and save it beside this file",
            shown(file), role);
    fail("{}: the {} does not compile; correct it:\n{}", shown(file), role,
         shorten(trim(built.messages), 4000));
}

std::string Compiler::preprocess(BuildSpec spec) const {
    spec.variant_flags.emplace_back("-E");
    const std::optional<Program> program = try_build(spec).program;
    return program ? with_names_as_written(read_file(program->binary, gib(1))) : "";
}

}  // namespace judge::inline compile
