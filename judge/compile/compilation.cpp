#include "compile/compilation.h"

#include "base/pattern.h"
#include "compile/emulate/imitate.h"
#include "compile/source/prelude.h"

namespace judge::inline compile {
namespace {

// With fewer headers than this, precompiling saves no noticeable time.
constexpr std::size_t kManyHeaders = 64;

// Since GCC 11 a diagnostic counts screen columns, unlike Clang's and the sanitizers'.
constexpr const char* kByteColumns = "-fdiagnostics-column-unit=byte";

std::optional<PreludeBuild> prelude_build_for(const Compilation& compilation,
                                              const Prelude& prelude, Strings flags) {
    const BuildSpec& spec = compilation.spec;
    // A copy of the source must bear its name, and find the headers that the prelude found.
    const bool is_alike =
        is_utf8(spec.source.native()) &&
        toml_string(spec.source) == '"' + spec.source.native() + '"' &&
        (!spec.alone ||
         (environment_variable("CPATH") + environment_variable("CPLUS_INCLUDE_PATH")).empty());
    // With -P, it is the headers' own text that is wanted.
    if (spec.language->name != "cpp" || compilation.toolchain.is_clang() ||
        prelude.header.empty() || has(flags, "-P") || !is_alike)
        return std::nullopt;
    // These act before or after the parser, so their builds can share one.
    std::erase_if(flags, [](const std::string& flag) {
        return flag == "-E" || flag.starts_with("-Wl,") ||
               flag.starts_with("-ftrivial-auto-var-init=");
    });
    PreludeBuild shared{compilation.toolchain.key(flags, {kPreludeFile, prelude.header}),
                        prelude.header,
                        {compilation.toolchain.compiler()}};
    append(shared.command, flags);
    return shared;
}

void copy_sources(const Compilation& compilation, const BuildPaths& paths,
                  const Prelude* precompiled) {
    const BuildSpec& spec = compilation.spec;
    for (const fs::path& file : spec.included)
        create_file(paths.folder / file.filename(), read_file(file, kLargestText));
    if (paths.source == spec.source) return;
    std::string text = compilation.source.text;
    if (precompiled)
        text = fmt::format("#include \"{}\"\n{}", kPreludeFile, precompiled->rest);
    else if (spec.language->gcc_like)
        text.insert(0, "#line 1 " + toml_string(decode_text(spec.source.native())) + '\n');
    File::create(paths.source).write(text);
    if (spec.language->syntax != "java" || !compilation.is_retry) return;
    const fs::path package = fs::path(replace_all(paths.main_class, ".", "/")).parent_path();
    for (const LocalFile& file : compilation.source.local_files)
        create_file(paths.folder / package / file.name, read_text(file.path));
}

// The headers that the compiler read, and the places where a new one would be read instead.
Paths inputs_of(const Compilation& compilation, const BuildPaths& paths,
                const std::optional<CacheEntry>& header) {
    if (!is_file(paths.folder / "deps")) return {};
    Paths inputs = parse_depfile(read_file(paths.folder / "deps", kLargestText));
    // The key covers the source and its copies. A name that make's syntax garbled names no file.
    std::erase_if(inputs, [&](const fs::path& input) {
        return input == paths.source || input.parent_path() == paths.folder || !fs::exists(input) ||
               (header && input.native().starts_with(header->folder.native()));
    });
    Paths own = inputs;
    std::erase_if(own, is_system_header);
    append(inputs, shadowing_paths(inputs, compilation.spec.library_folders()));
    append(inputs, shadowing_paths(own, {compilation.spec.source.parent_path()}));
    if (header) append(inputs, header->inputs);
    return inputs;
}

// What our GCC needs besides the site's flags and the user's.
Strings with_our_flags(Strings flags, const Compilation& compilation, const Strings& runtime,
                       const fs::path& folder, const std::optional<CacheEntry>& header) {
    const BuildSpec& spec = compilation.spec;
    flags.emplace_back("-static");
    if (!spec.link_statically || !compilation.toolchain.accepts(flags)) flags.pop_back();
    Strings line{"-MD", "-MT", "program", "-MF", folder / "deps"};
    if (compilation.toolchain.accepts({kByteColumns})) line.emplace_back(kByteColumns);
    if (header) append(line, {"-iquote", header->folder, "-fpch-preprocess"});
    if (!spec.alone) append(line, {"-iquote", spec.source.parent_path()});
    append(line, flags);
    append(line, runtime);
    if (!spec.included.empty()) append(line, {"-I", folder});
    for (const fs::path& file : has(flags, "-E") ? Paths{} : spec.included) {
        if (has(spec.language->extensions, file.extension()))
            line.push_back(folder / file.filename());
    }
    return line;
}

}  // namespace

BuildPaths Compilation::paths_in(const fs::path& folder) const {
    const Language& language = *spec.language;
    JavaOutline java = language.syntax == "java" ? read_java(source.text) : JavaOutline{};
    for (const std::string& pattern : language.class_patterns) {
        const auto match = first_match(source.text, pattern);
        if (match) java = {match->back(), match->back()};
        if (match) break;
    }
    if (java.main_class.empty() && language.syntax != "java") {
        return {folder, source.needs_copy ? folder / spec.source.filename() : spec.source,
                spec.source.stem()};
    }
    const std::string name = java.public_type.empty() ? "Main" : java.public_type;
    return {folder, folder / (name + language.extensions[0]),
            java.main_class.empty() ? name : java.main_class};
}

std::optional<CacheEntry> Compilation::run(const Progress& progress) const {
    Strings all = flags;
    append(all, spec.variant_flags);
    // Where the site zeroes local variables, no variant may fill them with other bytes.
    if (has(flags, kZeroLocals)) all.emplace_back(kZeroLocals);
    const bool links = spec.language->gcc_like && !has(all, "-E");
    const Strings runtime = links ? imitation_runtime(spec, toolchain, all) : Strings{};
    const bool with_modules = is_retry && spec.language->syntax == "java";
    const std::string key = toolchain.key(
        all, {spec.source, source.fingerprint, paths_in({}).main_class, join(runtime, " "),
              fmt::format("{} {} {}", spec.link_statically, spec.alone.has_value(), with_modules)});
    if (auto entry = find_in_cache(key)) return entry;

    const Prelude prelude(source, spec.source);
    const std::optional<PreludeBuild> shared = prelude_build_for(*this, prelude, all);
    const std::optional<CacheEntry> tried = shared ? find_in_cache(shared->key) : std::nullopt;
    const std::optional<CacheEntry> header = tried && tried->has_failed() ? std::nullopt : tried;
    progress(tr("compiling {}", shown(spec.source)));
    CacheDraft draft(key);
    BuildPaths paths = paths_in(draft.folder());
    if (header) paths.source = paths.folder / spec.source.filename();
    copy_sources(*this, paths, header ? &prelude : nullptr);
    const Strings line =
        spec.language->gcc_like ? with_our_flags(all, *this, runtime, paths.folder, header) : all;
    const Strings no_libraries{"CPATH=", "C_INCLUDE_PATH=", "CPLUS_INCLUDE_PATH="};
    Execution run = toolchain.compile(line, paths, spec.alone ? no_libraries : Strings{});
    if (header) run.errors = prelude.as_in_source(run.errors, header->folder / kPreludeFile);
    File::create(paths.folder / "messages")
        .write(replace_all(run.errors, paths.source.native(), spec.source.native()));
    if (Source(spec).fingerprint != source.fingerprint) return std::nullopt;
    const Paths inputs = inputs_of(*this, paths, header);
    if (shared && !tried && links &&
        std::cmp_greater_equal(std::ranges::count_if(inputs, is_system_header), kManyHeaders))
        precompiler.miss(*shared, progress);
    if (run.succeeded()) return draft.commit(inputs);

    require_free_space(paths.folder);
    toolchain.require_working(all);
    // A compiler that ran out of time may do better on a quieter machine.
    return draft.commit_failure(inputs, run.stop != Stop::kWall);
}

}  // namespace judge::inline compile
