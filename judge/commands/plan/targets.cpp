#include "commands/plan/targets.h"

#include "problem/tests/layout.h"
#include "system/machine.h"

namespace judge::inline commands {
namespace {

Paths problems_directly_in(const fs::path& folder) {
    return filter(list_folder(folder), [](const fs::path& entry) {
        return !is_file(entry) && is_problem_or_package(entry);
    });
}

// Also those of the contests in it.
Paths problems_below(const fs::path& folder) {
    Paths problems = problems_directly_in(folder);
    for (const fs::path& entry : list_folder(folder)) {
        if (!is_file(entry) && !has(problems, entry) && is_readable(entry))
            append(problems, problems_directly_in(entry));
    }
    return problems;
}

bool is_kit(const fs::path& folder) {
    return std::ranges::any_of(list_folder(folder / "problems"), is_problem);
}

std::optional<fs::path> nearest_above(fs::path folder, bool (*wanted)(const fs::path&)) {
    for (; !wanted(folder); folder = folder.parent_path()) {
        if (folder == folder.root_path()) return std::nullopt;
    }
    return folder;
}

// "E" is E-Easy, and only failing that Echo.
Paths starting_with(const std::string& start, const Paths& problems) {
    for (const bool must_end_a_word : {true, false}) {
        Paths matches = filter(problems, [&](const fs::path& folder) {
            const std::string name = lower(folder.filename().native());
            return name.starts_with(lower(start)) &&
                   !(must_end_a_word && is_word(name[start.size()]));
        });
        if (!matches.empty()) return matches;
    }
    return {};
}

// Those in a contest's folder or a kit.
Paths problems_in(const fs::path& folder) {
    return is_kit(folder) ? problems_below(full_path(folder) / "problems")
                          : problems_directly_in(full_path(folder));
}

// What a bare `judge test` means: the problem that we are in, else those here or in our kit.
Paths problems_here() {
    const fs::path here = fs::current_path();
    if (const auto problem = enclosing_problem(here)) return {*problem};
    Paths problems = problems_directly_in(here);
    if (const auto kit = enclosing_kit(); problems.empty() && kit) problems = problems_in(*kit);
    if (problems.empty()) {
        fail(
            "{}: no problem.toml here; name a file, as in `judge test a.cpp`, or start a problem "
            "with `judge new NAME`",
            here);
    }
    return problems;
}

// All at any depth, but for helpers and the copies that `submit` keeps.
Paths sources_below(const fs::path& folder, const Config& config) {
    Paths sources = config.sources_in(folder);
    const Paths helpers = helpers_among(sources);
    std::erase_if(sources, [&](const fs::path& source) { return has(helpers, source); });
    for (const fs::path& entry : list_folder(folder)) {
        if (fs::is_directory(fs::symlink_status(entry)) && entry.filename() != "submitted")
            append(sources, sources_below(entry, config));
    }
    return sources;
}

// Those that are meant to be submitted.
Paths solutions_in(const fs::path& folder, const Config& config) {
    Problem problem = load_problem(folder, config);
    problem.remove_helpers();
    Paths sources;
    for (const Solution& solution : problem.solutions) {
        if (solution.is_approach() && solution.source != problem.settings.reference)
            sources.emplace_back(shown(solution.source));
    }
    if (sources.empty())
        fail("{}: no solutions; save one in this folder, such as solution.cpp", shown(folder));
    return sources;
}

}  // namespace

std::optional<fs::path> enclosing_kit() { return nearest_above(fs::current_path(), is_kit); }

// A problem of our own beats a package in it, such as its folder of tests.
std::optional<fs::path> enclosing_problem(const fs::path& path) {
    const auto nearest = nearest_above(full_path(path), is_problem_or_package);
    const bool is_only_its_tests =
        nearest && !is_problem(*nearest) && is_problem_or_package(nearest->parent_path());
    return is_only_its_tests ? nearest->parent_path() : nearest;
}

fs::path locate_problem(const std::string& id) {
    if (is_problem_or_package(id) || is_zip(id)) return full_path(id);
    const auto problem = enclosing_problem(".");
    std::vector<Paths> circles{problems_directly_in(fs::current_path()),
                               problem ? problems_directly_in(problem->parent_path()) : Paths()};
    for (const auto& kit : {enclosing_kit(), std::optional(install_prefix() / "share/judge"),
                            nearest_above(install_prefix(), is_kit)})
        circles.push_back(kit ? problems_in(*kit) : Paths());
    Strings ids;
    for (const Paths& circle : circles) {
        for (const fs::path& folder : circle) {
            if (folder.filename() == id) return folder;
            if (!has(ids, folder.filename())) ids.push_back(folder.filename());
        }
    }
    if (fs::is_directory(id)) return full_path(id);  // of tests alone
    // A mere start must not reach the problems that came with the judge.
    circles.resize(3);
    circles.push_back(problems_below(fs::current_path()));
    for (const Paths& circle : circles) {
        const Paths matches = id.empty() ? Paths() : starting_with(id, circle);
        if (matches.size() == 1) return matches[0];
        if (matches.size() > 1)
            fail("{}: several problems start so; name one of {}", id, shown_list(matches));
    }
    fail("{}: no such file or problem; {}", id,
         ids.empty() ? tr("check the name") : suggest(id, ids));
}

bool names_a_source(const std::string& target, const Config& config) {
    return (is_file(target) && !is_zip(target)) ||
           (config.find_language(target) && !fs::is_directory(target));
}

void require_source(const fs::path& source) {
    if (is_file(source)) return;
    if (fs::is_directory(source)) fail("{}: this is a folder; name a source file", shown(source));
    Strings siblings;
    for (const fs::path& file : list_folder(full_path(source).parent_path())) {
        if (file.extension() == source.extension()) siblings.push_back(file.filename());
    }
    fail("{}: no such file; {}", shown(source),
         siblings.empty() ? tr("check the path") : suggest(source.filename().native(), siblings));
}

fs::path source_among(const Strings& operands, const Request& request, const Config& config) {
    if (!operands.empty() && (names_a_source(operands[0], config) ||
                              contains(fs::path(operands[0]).filename().native(), ".")))
        return operands[0];
    const std::optional<std::string> id = operands.empty() ? request.problem : operands[0];
    const auto folder = id ? locate_problem(*id) : enclosing_problem(".");
    if (!folder) fail("name a source FILE, such as a.cpp, or go into a problem's folder");
    const Paths sources = solutions_in(*folder, config);
    if (sources.size() > 1)
        fail("{}: there are several solutions; name one of {}", shown(*folder),
             shown_list(sources));
    return sources[0];
}

Paths sources_among(const Strings& operands, const Request& request, const Config& config) {
    const fs::path place = operands.empty() ? "." : operands[0];
    const bool is_above_problems = fs::is_directory(place) && !enclosing_problem(place) &&
                                   !request.problem && !problems_in(place).empty();
    if (operands.size() < 2 && !is_above_problems) return {source_among(operands, request, config)};
    TestTargets targets = targets_named(operands, request, config);
    for (const fs::path& folder : targets.problems)
        append(targets.sources, solutions_in(folder, config));
    return targets.sources;
}

Paths solutions_served_by(const Submission& tool, const Config& config) {
    const auto is_tool = [&](const fs::path& source) {
        const std::string stem = lower(source.stem().native());
        return is_tool_name(stem) || stem.ends_with("brute") || tool.settings.reference == source;
    };
    const fs::path& source = tool.spec.source;
    return is_tool(source) ? filter(config.sources_in(source.parent_path()), std::not_fn(is_tool))
                           : Paths();
}

TestTargets targets_named(const Strings& operands, const Request& request, const Config& config) {
    if (operands.empty())
        return {.problems =
                    request.problem ? Paths{locate_problem(*request.problem)} : problems_here()};
    TestTargets targets{.is_table = operands.size() > 1};
    for (const std::string& operand : operands) {
        if (names_a_source(operand, config)) {
            require_source(operand);
            targets.sources.emplace_back(operand);
        } else if (!fs::is_directory(operand) || is_problem_or_package(operand)) {
            targets.problems.push_back(locate_problem(operand));
        } else if (const Paths problems = request.problem ? Paths() : problems_in(operand);
                   !problems.empty()) {
            append(targets.problems, problems);
        } else {
            const Paths sources = sources_below(operand, config);
            if (sources.empty())
                fail(
                    "{}: this folder has no problem and no source; for tests, name it with --tests",
                    operand);
            append(targets.sources, sources);
            targets.is_table = true;
        }
    }
    targets.is_table &= targets.problems.empty();
    return targets;
}

}  // namespace judge::inline commands
