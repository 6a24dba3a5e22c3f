#include "packages/load_problem.h"

namespace judge::inline packages {
namespace {

// By content alone, since a zip's files get new paths each time.
std::string key_of(std::string_view purpose, const Paths& files) {
    Strings parts{std::string(purpose)};
    for (const fs::path& file : files)
        parts.push_back(is_file(file) ? cache_key({read_file(file, kLargestSize)}) : "");
    return cache_key(parts);
}

void run_or_fail(Runner& runner, const Job& job, const fs::path& program) {
    const Execution run = runner.run(job);
    if (run.succeeded()) return;
    fail("{}: this program of the package failed: {}; correct it\n{}", shown(program),
         describe_ending(run, job.limits), trim(run.errors));
}

// A Kattis validator may be a folder with a script `run`, or a script `build` that makes one.
fs::path built_by_script(const fs::path& tool) {
    if (!find_file(tool, {"build", "run"})) return tool;
    const auto build = [&](const fs::path& folder) {
        fs::copy(tool, folder, fs::copy_options::recursive);
        Runner runner;
        if (is_file(tool / "build"))
            run_or_fail(
                runner,
                {.command = {"/bin/sh", "build"}, .limits = {60s, 120s}, .directory = folder},
                tool / "build");
        if (!is_file(folder / "run"))
            fail("{}: it made no file `run`; correct it", shown(tool / "build"));
        fs::permissions(folder / "run", fs::perms::owner_exec, fs::perm_options::add);
    };
    return cached_folder(key_of("validator", list_folder(tool)), build) / "run";
}

fs::path generated_file(const fs::path& folder, const TestCase& test, const char* extension) {
    return folder / test.input.filename().replace_extension(extension);
}

void generate_inputs(const Problem& problem, const fs::path& folder, const Context& context) {
    std::map<fs::path, Program> generators;
    Runner runner;
    Strings last_command;
    for (const TestCase& test : problem.listed_cases) {
        if (!problem.generator_calls.contains(test.name)) continue;
        const auto& [source, arguments, output_file] = problem.generator_calls.at(test.name);
        context.progress(tr("making test {}", test.name));
        if (!generators.contains(source))
            generators.emplace(source, context.compiler.build_tool(source, tr("generator")));
        const File input = File::create(generated_file(folder, test, ".in"));
        Job job = generators.at(source).job(kToolLimits, arguments);
        job.output = output_file.empty() ? input.fd() : -1;
        // One run may write the files of several tests.
        if (std::exchange(last_command, job.command) != job.command || output_file.empty())
            run_or_fail(runner, job, source);
        if (!output_file.empty())
            input.write(read_file(runner.directory() / output_file, kLargestSize));
    }
}

void generate_answers(const Problem& problem, const fs::path& folder, const Context& context) {
    Submission main = submission_for(problem.settings.reference.value(), problem, {}, context);
    main.settings.checker = {"tokens"};
    JudgingRules rules = make_rules(main.settings, main.site(), context.compiler);
    rules = widened(rules);
    const Build build = context.compiler.build(main.spec);
    if (!build.program) {
        fail("{}: the main solution does not compile here; download the full package for Linux\n{}",
             main.name, trim(build.messages));
    }
    Worker worker;
    for (const TestCase& test : problem.listed_cases) {
        if (!test.answer.empty()) continue;
        context.progress(tr("making the answer to test {}", test.name));
        const bool is_generated = problem.generator_calls.contains(test.name);
        const TestCase unanswered{test.name,
                                  is_generated ? generated_file(folder, test, ".in") : test.input};
        const CaseResult run = judge_case(*build.program, unanswered, rules, worker);
        if (!run.accepted()) {
            fail(
                "{}: the main solution gets {} on test {} here; download the full package for "
                "Linux\n{}",
                main.name, to_string(run.verdict), test.name, run.message);
        }
        fs::copy_file(worker.output(rules), generated_file(folder, test, ".ans"));
    }
}

// As a Polygon package's doall.sh does, which needs Wine.
void generate_tests(Problem& problem, const Context& context) {
    Paths makings = filter(list_folder(problem.folder / "files"), [](const fs::path& file) {
        return !has(Strings{".exe", ".jar"}, file.extension());
    });
    append(makings, {problem.file, problem.settings.reference.value()});
    for (const TestCase& test : problem.listed_cases) append(makings, {test.input, test.answer});
    const fs::path made = cached_folder(key_of("tests", makings), [&](const fs::path& folder) {
        generate_inputs(problem, folder, context);
        generate_answers(problem, folder, context);
    });
    for (TestCase& test : problem.listed_cases) {
        if (test.answer.empty()) test.answer = generated_file(made, test, ".ans");
        if (problem.generator_calls.erase(test.name))
            test.input = generated_file(made, test, ".in");
    }
}

}  // namespace

void prepare_package(Problem& problem, const Request& request, const Context& context) {
    if (request.source_only || !problem.refusal.empty()) return;
    Settings& settings = problem.settings;
    if (settings.checker_protocol == "kattis") {
        if (settings.interactor) settings.interactor = built_by_script(*settings.interactor);
        if (settings.checker && fs::path(settings.checker->name).is_absolute())
            settings.checker->name = built_by_script(settings.checker->name);
    }
    if (problem.needs_generating && problem.lack_of_tests.empty() && !request.tests)
        generate_tests(problem, context);
    if (problem.lacks_time_limit && !request.settings.time_limit)
        problem.notes.push_back(tr("the package gives no time limit; name one with --time-limit"));
}

}  // namespace judge::inline packages
