#include "compile/toolchain/toolchain.h"

#include "compile/toolchain/program.h"
#include "system/attended.h"
#include "system/machine.h"

namespace judge::inline compile {
namespace {

// Any GCC stands in for a site's, so these are one offer and not a list of gaps.
Dependency further_compilers(const Language& cpp) {
    Strings titles;
    for (const fs::path& compiler : installed_compilers(cpp)) {
        const Toolchain toolchain(cpp, compiler);
        if (!toolchain.is_clang()) titles.push_back(toolchain.title());
    }
    return {.name = msg("versions of GCC"),
            .found = join(titles, ", "),
            .command = quote_command({"micromamba", "create", "-y", "-p", own_gcc_folder("N"), "-c",
                                      "conda-forge", "gxx_linux-64=N"})};
}

}  // namespace

std::vector<Dependency> examine_machine(const Config& config) {
    const auto found = [](const Strings& names) {
        return find_program(names).value_or("").native();
    };
    std::vector<Dependency> all;
    const Language& cpp = config.language_of("a.cpp");
    for (const Language& language : config.languages()) {
        all.push_back(
            {language.name, found(language.compilers), language.package, &language == &cpp});
    }
    const auto builds_with = [&](const Strings& flags) {
        return find_program(cpp.compilers) && Toolchain(cpp, {}).accepts(flags) ? msg("yes") : "";
    };
    Strings sanitized_32 = sanitizer_flags();
    sanitized_32.emplace_back("-m32");
    all.push_back({msg("sanitizers"), builds_with(sanitizer_flags()), "g++"});
    all.push_back({msg("32-bit libraries"), builds_with({"-m32"}), "g++-multilib"});
    all.push_back({msg("32-bit sanitizers"), builds_with(sanitized_32), "g++-multilib"});
    all.push_back({msg("clipboard"), found(clipboard_programs()), "xclip"});
    all.push_back({msg("browser"), found(browser_openers()), "xdg-utils"});
    all.push_back(further_compilers(cpp));
    return all;
}

}  // namespace judge::inline compile
