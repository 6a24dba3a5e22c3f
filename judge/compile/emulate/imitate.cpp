#include "compile/emulate/imitate.h"

#include "base/pattern.h"

namespace judge::inline compile {
namespace {

std::string gcc_of(const BuildSpec& spec) {
    const SiteToolchain& site = spec.site->toolchain;
    return spec.language->name == "c" && !site.gcc_for_c.empty() ? site.gcc_for_c : site.gcc;
}

// glibc declares the names under other ones. C would call them undeclared, so it gets a third.
std::string hiding(const Strings& names) {
    std::string text = "#include_next\n";
    for (const std::string& name : names) {
        text = fmt::format(
            "#pragma push_macro(\"{0}\")\n#undef {0}\n#define {0} {0}_in_glibc\n{1}"
            "#pragma pop_macro(\"{0}\")\n"
            "#if !defined __cplusplus && !defined {0}\n#define {0} {0}_not_on_site\n#endif\n",
            name, text);
    }
    return text;
}

// Several entries may name one header: their parts before the real one go first, then the rest.
std::map<std::string, std::string> header_texts(const Imitation& imitation) {
    constexpr std::string_view kRealOne = "#include_next\n";
    std::map<std::string, std::string> before;
    std::map<std::string, std::string> after;
    std::multimap entries(imitation.headers.begin(), imitation.headers.end());
    for (const auto& [names, lacking] : imitation.lacking_names)
        entries.emplace(names, hiding(lacking));
    for (const auto& [names, text] : entries) {
        const std::size_t at = text.find(kRealOne);
        for (const std::string& name : split_words(names)) {
            before[name] += text.substr(0, at);
            if (at == std::string::npos) continue;
            // What undoes the first part must run as often as that.
            const std::string rest = text.substr(at + kRealOne.size());
            after[name] += contains(rest, "pop_macro")
                               ? rest
                               : fmt::format("#ifndef JUDGE_{0}\n#define JUDGE_{0}\n{1}#endif\n",
                                             cache_key({text}), rest);
        }
    }
    for (auto& [name, text] : before) {
        const std::string real_one = fmt::format("#include_next <{}>\n", name);
        if (after.contains(name)) text += real_one + after[name];
        text = fmt::format("#if {}\n{}#elif __has_include_next(<{}>)\n{}#endif\n", imitation.when,
                           text, name, real_one);
    }
    return before;
}

bool is_allowed(const Diagnostic& diagnostic, const BuildSpec& spec) {
    return std::ranges::any_of(imitations_of(spec), [&](const Imitation* imitation) {
        return std::ranges::any_of(imitation->allows, [&](const std::string& pattern) {
            return first_match(diagnostic.line, pattern).has_value();
        });
    });
}

// With the folders of the headers that stand before ours.
Strings imitation_flags(const BuildSpec& spec, const Toolchain& toolchain) {
    Strings flags;
    for (const Imitation* imitation : imitations_of(spec)) {
        for (const auto& [kind, own] : imitation->flags) {
            if (has(split_words(kind), spec.language->name)) append(flags, own);
        }
        if (imitation->flags.contains("clang") && toolchain.is_clang())
            append(flags, imitation->flags.at("clang"));
        append(flags, {"-isystem", header_folder(*imitation)});
    }
    return flags;
}

auto starting(const char* start) {
    return [start](const std::string& flag) { return flag.starts_with(start); };
}

// javac drops old language levels, so we take the lowest that it still has.
Strings java_level_flags(int level, const Toolchain& toolchain) {
    constexpr int kAlwaysThere = 8;
    for (int release = level; level && release <= std::max(level, kAlwaysThere); ++release) {
        Strings flags{"--release", std::to_string(release), "-Xlint:-options"};
        if (toolchain.accepts(flags)) return flags;
    }
    return {};
}

bool is_recent_standard(const std::string& flag) {
    return flag.starts_with("-std=c++2") || flag.starts_with("-std=gnu++2");
}

// Leaves out what this compiler lacks. GCC 9 knows C++20 only as "2a", and GCC 10 nothing newer.
void fit_flags(const Site& site, const Toolchain& toolchain, SiteFlags& result) {
    const auto may_lack = [](const std::string& flag) {
        return is_recent_standard(flag) || first_match(flag, "^-(f|m|Werror=)");
    };
    const Strings doubtful = filter(result.flags, may_lack);
    if (doubtful.empty() || toolchain.accepts(doubtful)) return;
    std::string draft;
    for (const std::string& flag : doubtful) {
        if (toolchain.accepts({flag})) continue;
        if (is_recent_standard(flag)) {
            result.lacking_standard = flag;
            draft = flag.substr(0, flag.find("++")) + "++2a";
            std::ranges::replace(result.flags, flag, draft);
            continue;
        }
        std::erase(result.flags, flag);
        result.notes.push_back(
            flag == "-m32"
                ? tr("built for 64 bits, but {} has 32; for that: sudo apt install g++-multilib",
                     site.title)
                : tr("built without {}, which {} has and {} does not know", flag, site.title,
                     toolchain.title()));
    }
    if (!draft.empty())
        result.notes.push_back(tr("built with {}, since {} does not know {}", draft,
                                  toolchain.title(), result.lacking_standard));
}

}  // namespace

std::vector<const Imitation*> imitations_of(const BuildSpec& spec) {
    Strings names = spec.site->toolchain.imitates;
    if (spec.language->name == "c")
        names.emplace_back(major_of(version_number(gcc_of(spec))) >= 14 ? "strict-c" : "lenient-c");
    return map_to(names, [](const std::string& name) { return &imitations().at(name); });
}

fs::path header_folder(const Imitation& imitation) {
    const std::string key =
        cache_key({imitation.name, std::string(kBuiltinImitations), JUDGE_VERSION});
    const auto write_headers = [&](const fs::path& folder) {
        for (const auto& [name, text] : header_texts(imitation))
            create_file(folder / kImitatedHeaders / name, text);
    };
    return cached_folder(key, write_headers) / kImitatedHeaders;
}

std::vector<Standard> standards_for(const BuildSpec& spec, const std::string& text) {
    const SiteToolchain& site = spec.site->toolchain;
    if (spec.standard) return {*spec.standard};
    std::vector<Standard> standards{{.gcc = gcc_of(spec)}};
    if (std::ranges::any_of(spec.own_flags(), starting("-std="))) return standards;
    const std::string& language = spec.language->name;
    if (language == "cpp")
        append(standards, map_to(site.standards, [](const auto& entry) { return entry.second; }));
    const bool is_users_choice = standards.size() > 1;
    if (site.newer_flags.contains(language))
        standards.push_back({.flags = site.newer_flags.at(language), .gcc = gcc_of(spec)});
    // A source with newer words is tried under the newest first. But to name the standard that the
    // user must choose on the site, we must see the default fail.
    if (contains_any(text, site.newer_words) && !(is_users_choice && spec.is_for_submitting))
        std::ranges::reverse(standards);
    move_to_front(standards, [](const Standard& each) { return !has(each.flags, "-std=c++98"); });
    return standards;
}

Strings profile_flags(const BuildSpec& spec, const Standard& standard) {
    const SiteToolchain& site = spec.site->toolchain;
    Strings flags = value_in(site.flags, spec.language->name);
    append(flags, standard.flags);
    if (spec.language->gcc_like && site.word_size == 32) flags.emplace_back("-m32");
    return flags;
}

SiteFlags flags_for(const BuildSpec& spec, const Standard& standard, const Toolchain& toolchain) {
    const Site& site = *spec.site;
    SiteFlags result{profile_flags(spec, standard)};
    Strings& flags = result.flags;
    if (spec.language->syntax == "java")
        append(flags, java_level_flags(site.toolchain.java, toolchain));
    if (spec.language->gcc_like) {
        if (std::ranges::any_of(spec.own_flags(), starting("-std=")))
            std::erase_if(flags, is_recent_standard);
        fit_flags(site, toolchain, result);
        // The site's processor may lack AVX-512.
        if (has(flags, "-march=native") && toolchain.accepts({"-mno-avx512f"}))
            flags.emplace_back("-mno-avx512f");
        // With this even one large array touches all of the stack, so its overflow can be told.
        if (largest_stack() < gib(1)) flags.emplace_back("-fstack-clash-protection");
        for (const std::string& name : site.toolchain.defines) flags.push_back("-D" + name);
        append(flags, imitation_flags(spec, toolchain));
    }
    append(flags, spec.own_flags());
    return result;
}

Strings imitation_runtime(const BuildSpec& spec, const Toolchain& toolchain,
                          const Strings& program_flags) {
    if (!spec.site->is_on_windows()) return {};
    Strings flags{"-O2", "-fPIC", "-fno-builtin"};
    if (spec.site->runtime.old_printf && spec.language->name == "cpp")
        flags.emplace_back("-DOLD_PRINTF");
    constexpr std::string_view kPrefix = "__wrap_";
    std::string wraps = "-Wl";
    for (const std::string& word : runs_of(kWindowsRuntime, is_word)) {
        if (word.starts_with(kPrefix) && word != kPrefix)
            wraps += ",--wrap=" + word.substr(kPrefix.size());
    }
    return {toolchain.runtime_object(kWindowsRuntime, program_flags, flags), wraps};
}

Findings find_refused_warnings(const std::vector<Diagnostic>& diagnostics, const BuildSpec& spec) {
    Findings findings;
    for (const Diagnostic& warning : diagnostics) {
        for (const Imitation* imitation : imitations_of(spec)) {
            for (const auto& [pattern, reason] : imitation->refuses) {
                if (warning.is_error || !first_match(warning.line, pattern) ||
                    is_allowed(warning, spec))
                    continue;
                findings.push_back({FindingKind::kCompileError, warning.place,
                                    tr("{}: {}", translate(reason), warning.text),
                                    tr("write it another way")});
            }
        }
    }
    return findings;
}

bool site_allows_errors(const std::vector<Diagnostic>& errors, const BuildSpec& spec) {
    return std::ranges::all_of(errors,
                               [&](const Diagnostic& error) { return is_allowed(error, spec); });
}

std::string with_names_as_written(std::string text) {
    return replace_all(std::move(text), "_not_on_site", "");
}

}  // namespace judge::inline compile
