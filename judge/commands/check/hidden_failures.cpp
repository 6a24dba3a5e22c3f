// Searches the description, or each of its subtasks, and then the problem's own generator.
#include "commands/check/inspections.h"
#include "search/search.h"

namespace judge::inline commands {
namespace {

// A brute force may well be too slow for some samples, but it must pass one.
std::optional<Finding> find_flaw(const Program& program, const TestPlan& plan,
                                 const Schedule& schedule) {
    const JudgingRules rules = widened(plan.rules);
    std::vector<TestCase> samples = samples_among(plan.tests.cases);
    std::ranges::stable_sort(samples, {},
                             [](const TestCase& test) { return File::open(test.input).size(); });
    const std::vector<CaseResult> results = judge_cases(program, samples, rules, schedule);
    const CaseResult* failure = deciding_failure(results);
    if (!failure || (failure->ran_out() && results[0].accepted())) return std::nullopt;
    if (failure->fault) return failure->fault->in_case(failure->test.name);
    if (program.sanitized && failure->ran_out()) return std::nullopt;
    return Finding{.message = outcome_of(*failure)};
}

// One that the command line did not name must pass the samples under the sanitizers too.
std::optional<Reference> trusted_reference(const CheckContext& check, InspectionReport& report) {
    if (check.plan.rules.has_other_answers) return std::nullopt;
    const std::optional<fs::path>& file = check.plan.submission.settings.reference;
    const bool is_named = check.request.settings.reference.has_value();
    std::optional<Finding> flaw;
    try {
        std::optional<Reference> reference = build_reference(check.plan.submission, check.context);
        if (reference) flaw = find_flaw(reference->program, check.plan, check.schedule);
        if (reference && reference->sanitized && !flaw && !is_named)
            flaw = find_flaw(*reference->sanitized, check.plan, check.schedule);
        if (!flaw) return reference;
    } catch (const Error& error) {
        if (is_named) throw;
        flaw = {.message = split_lines(error.what()).at(0)};
    }
    report.add({FindingKind::kReference, flaw->place.line ? flaw->place : Place{full_path(*file)},
                tr("this reference is left out, since it has a fault itself: {}", flaw->message),
                tr("correct it; until then no answer on a generated input is compared"), true});
    return std::nullopt;
}

constexpr std::size_t kMostHarmless = 4;  // findings that only the sanitizers see

bool uses_hash_table(const CheckContext& check) {
    return check.code && std::ranges::any_of(check.code->tokens(), [](const Token& token) {
               return token.text.starts_with("unordered_");
           });
}

std::string why_unsure(const Counterexample& failure) {
    if (!failure.doubt.empty()) return tr("the input may not be legal");
    if (failure.needs_sanitizers)
        return failure.has_right_answer ? tr("its answer was right, so the fault may do no harm")
                                        : tr("its answer is likely wrong, but was not compared");
    if (failure.is_sure()) return "";
    return failure.result.close ? tr("it is close to a limit")
                                : tr("the input was crafted against it");
}

class HiddenFailures {
public:
    HiddenFailures(const CheckContext& check, InspectionReport& report)
        : check_(check),

          report_(report),
          record_(report.record),
          harness_(harness_for(check)) {
        if (check.request.duration) time_left_ = *check.request.duration;
        harness_.sanitized = check.compiler.build_sanitized(check.spec());
        harness_.reference = trusted_reference(check, report);
        if (harness_.reference) report.reference = harness_.reference->program.source;
        for (const CaseResult& done : check.test.main().cases) {
            if (!done.accepted() && !record_.subtasks.empty() &&
                File::open(done.test.input).size() <= kLargestInput)
                add_failed_test(done);
        }
    }

    void run() {
        const Description* description = check_.description;
        const bool has_generator = check_.plan.submission.settings.generator.has_value();
        searches_left_ = static_cast<int>(std::max<std::size_t>(record_.subtasks.size(),
                                                                description != nullptr)) +
                         has_generator;
        for (std::size_t i = 0; i < record_.subtasks.size(); ++i) search_subtask(i);
        if (description && record_.subtasks.empty())
            search({description}, SearchOptions::kAllFailures, record_.whole);
        if (has_generator) search_own_generator();
        for (std::size_t i = 0; i < record_.subtasks.size(); ++i) record_failure_in(i);
        const auto timed_out = [](const Failure& each) {
            return each.result.verdict == Verdict::kTLE;
        };
        if (margin_ && std::ranges::none_of(failures_, timed_out))
            report_on_input(margin_->first, margin_->second, check_, report_);
    }

private:
    struct Failure : Counterexample {
        const Description* part = nullptr;  // that it was found in; null for a test
    };

    void add_failed_test(const CaseResult& done) {
        const Failure& failure =
            failures_.emplace_back(Failure{{done, read_test_file(done.test.input)}});
        const auto fits = [&](const Description& subtask) { return subtask.fits(failure.input); };
        if (std::ranges::any_of(check_.description->subtasks, fits))
            record_.tests_in_subtasks.push_back(done.test.name);
    }

    // An input that fails in one subtask is often legal in others, and then fails them too.
    void search_subtask(std::size_t index) {
        PartRecord& part = record_.subtasks[index];
        const Failure* known = worst_failure_in(index);
        if (known && doubt_in(index, *known).empty() && !record_.scores_each_test) {
            --searches_left_;
            return;
        }
        const auto goal =
            record_.scores_each_test ? SearchOptions::kTypicalFailure : SearchOptions::kSureFailure;
        search({&check_.description->subtasks[index]}, goal, part);
        record_.whole.evidence.add(part.evidence);
        record_.whole.evidence.scale = check_.description->generator.scale();
    }

    void search_own_generator() try {
        const OwnGenerator generator =
            build_generator(check_.plan.submission, check_.compiler).value();
        search({check_.description, &generator}, SearchOptions::kAllFailures, record_.whole);
    } catch (const Error& error) {
        report_.add({FindingKind::kGenerator,
                     {full_path(*check_.plan.submission.settings.generator)},
                     tr("this generator is left out: {}", split_lines(error.what()).at(0)),
                     tr("`judge stress` shows the whole fault"),
                     true});
    }

    void search(InputSources sources, SearchOptions::Goal goal, PartRecord& part) {
        const auto start = Clock::now();
        Search search(
            harness_, check_.spec(), check_.compiler, sources,
            {.goal = goal,
             .duration = time_left_ ? std::optional(*time_left_ / searches_left_) : std::nullopt,
             .parts = static_cast<int>(std::max<std::size_t>(record_.subtasks.size() + 1, 2) / 2),
             .jobs = check_.schedule.jobs,
             .is_blind = check_.request.is_blind,
             .crafts_hash_keys = uses_hash_table(check_),
             .progress = check_.schedule.progress});
        const std::string name = sources.generator ? shown(sources.generator->program.source)
                                                   : sources.description->name;
        const std::string origin = sources.generator ? tr("on an input from {}", name)
                                                     : tr("on an input that fits {}", name);
        search.run([&](const Counterexample& failure) {
            explain({failure, sources.description}, origin, search);
        });
        --searches_left_;
        if (time_left_) *time_left_ -= std::min(*time_left_, since(start));

        const SearchResult& result = search.result;
        part.evidence.add(result);
        if (search.fails_typical_input)
            part.failure = {{.verdict = failures_.back().result.verdict, .is_typical = true}};
        for (const Strings& notes :
             {search.notes, result.describe_left_out(), Strings{result.shortfall}})
            for (const std::string& note : notes) report_.note(note);
        if (result.ran.count)
            report_.checked.push_back(
                plural(result.ran.count, "{} input from {}", "{} inputs from {}", name));
        if (is_slow(result.worst, record_.limits) && !record_.has_mild_tests && !margin_)
            margin_.emplace(
                Finding{FindingKind::kTimeMargin, check_.place_of(),
                        tr("it takes {} of {}, {}", result.worst.cpu, record_.limits.cpu, origin),
                        tr("make it faster: the site's machine may be slower"), true},
                Counterexample{.input = result.slowest_input});
    }

    // A failure is shrunk and reported at once, unless one like it has been.
    void explain(Failure failure, const std::string& origin, Search& search) {
        const Verdict verdict = failure.result.verdict;

        const bool is_known = std::ranges::any_of(explained_, [&](const Counterexample& other) {
            return is_alike(other, failure) && (other.doubt.empty() || !failure.doubt.empty());
        });
        if (!is_known && (!failure.needs_sanitizers || harmless_++ < kMostHarmless)) {
            explained_.push_back({.result = failure.result, .doubt = failure.doubt});
            if (!failure.result.ran_out()) search.shrink(failure);
            const bool repeats_test = check_.failure() && check_.failure()->verdict == verdict;
            if (!repeats_test || verdict != Verdict::kTLE) search.find_cause(failure);
            Finding finding = finding_for(failure.result, check_, report_);
            finding.message = tr("{}, {}", finding.message, origin);
            if (failure.result.fault || !repeats_test)
                report_on_input(finding, failure, check_, report_);
        }
        failures_.push_back(std::move(failure));
    }

    // An input from elsewhere may break a promise of this subtask that is still a guess.
    std::string doubt_in(std::size_t index, const Failure& failure) const {
        const Description& whole = *check_.description;
        return failure.part != &whole.subtasks[index] &&
                       !whole.format->subtasks[index].guesses.empty()
                   ? tr("the input may not be legal")
                   : why_unsure(failure);
    }

    // Running out is the most likely to be what the site would say.
    const Failure* worst_failure_in(std::size_t index) const {
        const auto rank = [&](const Failure& each) {
            return std::pair(doubt_in(index, each).empty(), each.result.ran_out());
        };
        const Failure* worst = nullptr;
        for (const Failure& failure : failures_) {
            if (!check_.description->subtasks[index].fits(failure.input)) continue;

            if (!worst || rank(failure) > rank(*worst)) worst = &failure;
        }
        return worst;
    }

    void record_failure_in(std::size_t index) {
        const Failure* worst = worst_failure_in(index);
        if (!worst) return;
        auto& failure = record_.subtasks[index].failure;
        failure = {
            worst->result.verdict,
            keep_in_cache(check_.test.source, fmt::format("subtask{}.in", index + 1), worst->input),
            doubt_in(index, *worst), failure && failure->is_typical};
    }

    const CheckContext& check_;

    InspectionReport& report_;
    Record& record_;
    Harness harness_;
    std::optional<Duration> time_left_;
    int searches_left_ = 0;
    std::vector<Failure> failures_;
    std::vector<Counterexample> explained_;  // as they were found, without their inputs
    std::size_t harmless_ = 0;

    std::optional<std::pair<Finding, Counterexample>> margin_;
};

}  // namespace

void search_hidden_failures(const CheckContext& check, InspectionReport& report) {
    HiddenFailures(check, report).run();
}

Harness harness_for(const CheckContext& check) {
    const Submission& submission = check.plan.submission;
    return {.solution = check.program(),
            .rules = check.plan.rules,
            .validator = build_validator(submission, check.compiler),
            .excuses_timeouts = submission.problem.mild_tests};
}

void report_on_input(Finding finding, const Counterexample& example, const CheckContext& check,
                     InspectionReport& report) {
    constexpr std::size_t kLongestShown = 400;
    finding.doubt = example.doubt;
    finding.is_warning |= !example.doubt.empty();
    if (finding.place.file.empty()) finding.place = check.place_of();
    if (!report.is_news(finding)) return;
    if (example.input.size() <= kLongestShown) finding.input = example.input;
    finding.input_file = keep_in_cache(
        check.test.source, fmt::format("{}-{}.in", to_string(finding.kind), finding.place.line),
        example.input);
    report.add(finding);
}

}  // namespace judge::inline commands
