#include "search/instrument/fork_server.h"

#include "compile/emulate/imitate.h"

namespace judge::inline search {
namespace {

constexpr const char* kWrappedFunctions =
    "strlen memset memcpy memmove strcpy strcat memchr strchr strstr memcmp strcmp "
    "malloc calloc realloc free clock_gettime time";

Strings instrumenting_flags(Instrumentation kind, bool is_clang) {
    // With DWARF 5, binutils 2.40 take the first header that has code for the source itself.
    Strings flags{"-gdwarf-4", "-g1"};
    if (kind == Instrumentation::kSamples) return flags;
    if (kind == Instrumentation::kCalls)
        append(flags, {"-O0", "-fsanitize-coverage=trace-pc", "-finstrument-functions"});
    else
        flags = {"-fsanitize-coverage=trace-pc"};
    if (is_clang) append(flags, {"-fsanitize-coverage=no-prune", "-fno-sanitize-link-runtime"});
    return flags;
}

}  // namespace

std::optional<Program> build_instrumented(const Compiler& compiler, const BuildSpec& spec,
                                          Instrumentation kind) try {
    if (!spec.language || !spec.language->gcc_like) return std::nullopt;
    const Standard standard = standards_for(spec, "")[0];
    const Toolchain& toolchain = compiler.toolchain_for(spec, standard);
    const fs::path runtime = toolchain.runtime_object(
        replace_all(std::string(kRuntimeSource), R"(#include "search/instrument/runtime/shared.h")",
                    kRuntimeHeader),
        flags_for(spec, standard, toolchain).flags,
        {"-O2", "-fno-pie", "-fno-builtin", "-fno-stack-protector"});
    // The runtime's weak use of libstdc++ would not keep that linked, and would then crash.
    std::string linking = "-Wl,--no-as-needed," + runtime.native();
    for (const std::string& name : split_words(kWrappedFunctions)) linking += ",--wrap=" + name;

    BuildSpec variant = spec.with(instrumenting_flags(kind, toolchain.is_clang()));
    // Addresses must be those of the file, and nothing may come before a block's hook.
    append(variant.variant_flags, {"-fno-pie", "-no-pie", "-U_FORTIFY_SOURCE", linking});
    // The wrappers see only the calls of what is linked statically, which also forks faster. Exact
    // counts leave the C library out, so that `scanf` adds nothing to its line.
    variant.link_statically = kind == Instrumentation::kCoverage;
    if (kind == Instrumentation::kCalls && toolchain.accepts({"-static-libstdc++"}))
        variant.variant_flags.emplace_back("-static-libstdc++");
    std::optional<Program> program = compiler.build_variant(variant);
    return program && ForkServer(*program, {}).start() ? program : std::nullopt;
} catch (const Error&) {
    return std::nullopt;
}

}  // namespace judge::inline search
