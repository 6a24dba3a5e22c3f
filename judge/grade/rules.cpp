#include "grade/rules.h"

namespace judge::inline grade {
namespace {

constexpr int kWallFactor = 3;

CheckerProgram build_checker(const fs::path& path, std::string_view role, const Settings& settings,
                             const Compiler& compiler) {
    // The user's flags are for solutions, but testlib.h may be in one of their folders.
    Strings flags;
    for (const fs::path& folder : include_folders(settings.flags)) append(flags, {"-I", folder});
    CheckerProgram checker{compiler.build_tool(path, role, flags)};
    checker.is_protocol_given = settings.checker_protocol.has_value();
    if (settings.interactor == path) {
        checker.protocol = settings.checker_protocol == "kattis" ? "kattis" : "testlib";
        return checker;
    }

    const bool is_spj =
        !checker.uses_testlib() && has(Strings{"spj", "tpj"}, lower(path.stem().native()));
    checker.protocol = settings.checker_protocol.value_or(is_spj ? "hustoj" : "testlib");
    return checker;
}

}  // namespace

Limits make_limits(const Settings& settings) {
    const Duration time = settings.time_limit.value();
    const Bytes memory = settings.memory_limit.value();
    return {.cpu = time,
            .wall = time * kWallFactor,
            .memory = memory,
            .output = settings.output_limit.value(),
            .stack = settings.stack_limit.value_or(memory)};
}

JudgingRules rules_without_checker(const Settings& settings) {
    return {.limits = make_limits(settings),
            .input_file = settings.input_file,
            .output_file = settings.output_file,
            .raw_input = settings.raw_input.value_or(false)};
}

JudgingRules make_rules(const Settings& settings, const Site& site, const Compiler& compiler) {
    JudgingRules rules = rules_without_checker(settings);
    rules.counts_untouched_memory = site.runtime.counts_untouched_memory;
    rules.checker_args = split_command(settings.checker_args.value_or(""));

    const Choice& checker = settings.checker.value();
    const bool is_problems_own = !checker.folder.empty() && is_file(checker.as_path());
    if (auto builtin = is_problems_own ? std::nullopt : parse_builtin_checker(checker.name)) {
        builtin->ignore_case = settings.ignore_case.value_or(false);
        rules.checker = *builtin;
        if (builtin->tolerance >= 1) {
            rules.warnings.push_back(
                tr("the tolerance in {} is 1 or more, so nearly any number passes; is a minus "
                   "missing, as in float:1e-6?",
                   checker.name));
        }
    } else if (!checker.name.empty() && is_present(checker.as_path())) {
        rules.checker = build_checker(checker.as_path(), tr("checker"), settings, compiler);
    } else {
        fail("{}: the checker \"{}\" is neither a file nor a built-in one; {}", checker.place,
             checker.name, suggest(checker.name, builtin_checker_names()));
    }
    if (settings.interactor) {
        rules.interactor =
            build_checker(*settings.interactor, tr("interactor"), settings, compiler);
    }
    return rules;
}

bool JudgingRules::try_out_checker(const TestCase& test) {
    auto* program = std::get_if<CheckerProgram>(&checker);
    if (!program || interactor) return true;
    if (test.answer.empty() || trim(decode_text(File::open(test.answer).head(kib(4)))).empty())
        return false;
    checker_warning = probe_checker(*program, test.input, test.answer);
    return true;
}

JudgingRules widened(JudgingRules rules) {
    Limits& limits = rules.limits;
    limits.cpu = limits.cpu * 4 + 1s;
    limits.wall = limits.cpu * kWallFactor;
    // A 32-bit process has little room, and ASan knows no stack over 1 GiB.
    limits.stack = std::min(limits.stack * 8, std::clamp(limits.stack * 2, mib(512), gib(1)));
    limits.memory = limits.memory * 4 + limits.stack + mib(512);
    return rules;
}

}  // namespace judge::inline grade
