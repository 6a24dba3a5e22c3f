#include "commands/stress/stress.h"

#include "base/parallel.h"
#include "search/search.h"
#include "statement/draft/draft.h"
#include "system/interrupt.h"
#include "system/machine.h"

namespace judge::inline commands {
namespace {

constexpr Duration kUsualWork = 10s;  // for each core
constexpr Duration kTimeToShrink = 8s;

// Where there is a description too, it is used only if the command line names it, or if nothing
// could judge the generator's inputs.
bool uses_generator(const Submission& submission, const Request& request) {
    const Settings& settings = submission.settings;
    if (!settings.generator || request.settings.format) return false;
    if (settings.reference || settings.interactor) return true;
    if (find_format(submission) && !request.settings.generator) return false;
    fail("{}: no reference is known; name one with --reference FILE, or save it as brute.cpp",
         submission.name);
}

Description required_description(const Submission& submission, const Request& request,
                                 const StressOptions& options, const Context& context) {
    const TestSet tests = tests_if_any(submission, request, context);
    const bool can_draft = !submission.settings.interactor;  // its samples are dialogues
    auto [description, complaint] =
        can_draft
            ? saved_or_drafted(submission, tests.cases, context.compiler, options.largest_size)
            : saved_description(submission, tests.cases, options.largest_size);
    if (description) return std::move(*description);
    if (!complaint.empty()) throw Error(complaint);
    fail(
        "{}: nothing says what its inputs are; `{}` drafts a description of them, or name a "
        "program with --generator FILE",
        submission.name, submission.command("format"));
}

// A generator's inputs can be shrunk by a description, but a fault in that must not stop them.
std::optional<Description> description_if_sound(const Submission& submission) try {
    std::optional<Description> description = saved_description(submission, {}).description;
    return description && description->is_confirmed() ? description : std::nullopt;
} catch (const Error&) {
    return std::nullopt;
}

// A checker that accepts everything would make the search worthless.
void try_out_checker(const InputSources& sources, std::uint64_t seed, Harness& harness) {
    if (!std::holds_alternative<CheckerProgram>(harness.rules.checker) || !harness.reference)
        return;
    Worker worker;
    const std::string input = sources.generator ? sources.generator->generate(seed, 1, worker).text
                                                : sources.description->generator.small(seed).text;
    if (harness.validator && try_input(harness, {}, input, worker).kind == InputResult::kIllegal)
        return;
    TestCase test = as_test(input, worker);
    if (run_reference(harness.reference->program, harness.rules, kToolLimits.cpu, test, worker)
            .accepted())
        harness.rules.try_out_checker(test);
}

void heed_seeding(OwnGenerator::Seeding seeding, const std::string& name, StressResult& result) {
    if (seeding == OwnGenerator::Seeding::kByChance) {
        result.warnings.push_back(
            tr("{} gives other input each time, so --seed cannot repeat a run; seed it from "
               "its first argument",
               name));
    }
    if (seeding != OwnGenerator::Seeding::kNone) return;
    result.warnings.push_back(tr("{} ignores its seed; seed it from its first argument", name));
    const SearchResult& search = result.search;
    if (result.found || search.input_hashes.size() * 2 > search.inputs()) return;
    fail(
        "{} ignores its seed, so of {} inputs only {} differed, which shows nothing; seed it "
        "from its first argument",
        name, search.inputs(), search.input_hashes.size());
}

// What a search that found nothing has shown. It must be something.
void sum_up(const Submission& submission, const Harness& harness, StressResult& result) {
    const SearchResult& search = result.search;
    if (search.ran.count == 0 && !result.interrupted) {
        fail(
            "{}: all {} inputs were left out, which shows nothing; narrow it with `draw` "
            "rules, or use a generator\n{}",
            result.format, search.inputs(), search.illegal.first_complaint);
    }
    append(result.notes, search.describe_left_out());
    if (!search.shortfall.empty()) result.notes.push_back(search.shortfall);
    if (is_own_reference(submission)) {
        result.notes.push_back(
            tr("this file is the reference, so no answer was checked; name the solution instead"));
    } else if (!harness.reference && !harness.rules.interactor) {
        result.notes.push_back(
            tr("no answer was checked; for that, save a brute.cpp or brute.py "
               "beside it, or name one with --reference"));
    } else if (harness.rules.has_other_answers && result.unchecked() > 0) {
        result.notes.push_back(
            tr("several answers are right, so without a checker a different one shows nothing"));
    } else if (search.compared.count == 0 && !result.interrupted) {
        fail("{}: no answer was compared in {} inputs, which shows nothing\n{}", result.solution,
             search.inputs(),
             search.unanswered.count ? search.unanswered.first_complaint
                                     : tr("The reference is too slow; lower --max-size."));
    }
}

void explain_failure(Search& search, const Harness& harness, StressResult& result) try {
    Counterexample& found = *result.found;
    const auto draft = harness.validator && result.format.empty()
                           ? draft_format({{found.input}}, "")
                           : std::nullopt;
    const auto layout = draft ? std::optional(parse_format(*draft, "draft")) : std::nullopt;
    search.shrink(found, layout ? &*layout : nullptr);
    // The search may not have asked the reference, whose answer would make this a WA.
    if (Worker worker; found.needs_sanitizers && harness.reference) {
        if (const auto wrong = try_input(harness, {1s}, found.input, worker).failure) {
            found.result = wrong->result;
            found.expected = wrong->expected;
            found.got = wrong->got;
            found.needs_sanitizers = false;
        }
    }
    search.find_cause(found);
    if (found.result.fault && !found.doubt.empty()) found.result.fault->is_warning = true;
} catch (const Interrupted&) {
    result.interrupted = true;
} catch (const Error& error) {
    result.warnings.push_back(tr("shrinking stopped: {}", error.what()));
}

// What was found matters more than where it is kept.
void save_failure(const Submission& submission, StressResult& result) try {
    result.saved = save_test(submission.prefix_for_tests("stress"), result.found->input,
                             result.found->expected);
} catch (const Error& error) {
    result.warnings.push_back(tr("it could not be saved as a test: {}", error.what()));
    result.saved = keep_in_cache(submission.spec.source, "stress.in", result.found->input);
}

void run_search(Search& search, StressResult& result) {
    const auto start = Clock::now();
    try {
        search.run();
    } catch (const Interrupted&) {
        result.interrupted = true;
    }
    result.elapsed = since(start);
    result.search = search.result;
    result.notes = search.notes;
    if (result.search.failures.empty()) return;
    result.found = result.search.failures[0];
    result.first_size = {result.found->input.size()};
}

}  // namespace

StressResult stress_source(const fs::path& source, const Request& request,
                           const StressOptions& options, const Context& context) {
    Submission submission = submission_for(source, request, context);
    if (!uses_generator(submission, request)) submission.settings.generator.reset();
    const std::optional<Description> description =
        submission.settings.generator ? description_if_sound(submission)
                                      : required_description(submission, request, options, context);
    const Compiler& compiler = context.compiler;
    StressResult result{submission.name};
    Harness harness{.excuses_timeouts = submission.problem.mild_tests};
    std::optional<OwnGenerator> generator;
    run_in_parallel({[&] { harness.sanitized = compiler.build_sanitized(submission.spec); },
                     [&] { result.build = compiler.build(submission.spec); },
                     [&] { harness.reference = build_reference(submission, context); },
                     [&] { generator = build_generator(submission, compiler); },
                     [&] { harness.validator = build_validator(submission, compiler); },
                     [&] { harness.rules = rules_for(submission, {}, context); }},
                    request.jobs);
    if (!result.build.program) return result;
    harness.solution = *result.build.program;
    result.warnings = harness.rules.warnings;
    if (generator && options.largest_size) generator->largest_size = *options.largest_size;
    const auto seeding =
        generator ? generator->find_seeding(options.seed) : OwnGenerator::Seeding::kBySeed;
    if (!generator) result.format = description->name;
    result.is_draft = !generator && !description->format->guesses.empty();

    const InputSources sources{description ? &*description : nullptr,
                               generator ? &*generator : nullptr};
    try_out_checker(sources, options.seed, harness);
    Search search(harness, submission.spec, compiler, sources,
                  {.goal = SearchOptions::kFirstFailure,
                   .seed = options.seed,
                   .inputs = options.iterations,
                   .duration = request.duration,
                   .work = kUsualWork * static_cast<int>(std::min(request.jobs, core_count())),
                   .jobs = request.jobs,
                   .is_blind = request.is_blind,
                   .time_to_shrink = kTimeToShrink,
                   .progress = context.progress});
    run_search(search, result);
    if (generator) heed_seeding(seeding, shown(generator->program.source), result);
    if (const auto& warning = harness.rules.checker_warning;
        warning && (warning->accepts_too_much || result.found))
        result.warnings.push_back(warning->message);
    if (result.found) {
        explain_failure(search, harness, result);
        if (options.save) save_failure(submission, result);
        return result;
    }
    if (generator || options.largest_size) result.search.shortfall.clear();
    if (result.is_draft)
        result.notes.push_back(
            tr("the inputs rest on guesses, so the site's may be larger or different: {}",
               list_guesses(description->format->guesses)));
    sum_up(submission, harness, result);
    return result;
}

}  // namespace judge::inline commands
