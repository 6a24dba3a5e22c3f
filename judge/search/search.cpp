#include "search/search.h"

#include "base/parallel.h"
#include "grade/diagnose.h"

namespace judge::inline search {
namespace {

constexpr std::uint64_t kTinyInputs = 16;
constexpr std::uint64_t kFullestInputs = 2;  // the first styles: plain values, and the highest
constexpr std::uint64_t kEnoughTimeouts = 3;
constexpr Duration kQuickRun = 100ms;
constexpr Duration kWorkOnClimb = 1s;
constexpr Duration kWorkOnCostly = 1500ms;

// Programs that sleep use little CPU time, so the clock ends a search in the end.
constexpr Duration kLongestUsualSearch = 3min;

struct Share {
    std::uint64_t inputs;
    Duration work;
};

struct Round {
    Share own, small, medium, large;
};

constexpr Round kFirstRound{
    {OwnGenerator::kSweep - kTinyInputs, 8s}, {100, 1500ms}, {12, 500ms}, {24, 1500ms}};
constexpr Round kLaterRound{{OwnGenerator::kSweep, 1s}, {512, 1500ms}, {32, 500ms}, {8, 500ms}};

}  // namespace

Search::Search(const Harness& harness, const BuildSpec& spec, const Compiler& compiler,
               InputSources sources, SearchOptions options)
    : harness_(harness),
      spec_(spec),
      compiler_(compiler),
      sources_(sources),
      options_(std::move(options)) {
    result.scale =
        sources_.description
            ? sources_.description->generator.scale()
            : SizeVariable{.name = "SIZE", .range = {1, sources_.generator->largest_size}};
    if (sources_.description) doubts_.emplace(*sources_.description);
    open_streams();
}

void Search::open_streams() {
    const std::uint64_t seed = options_.seed;
    if (const OwnGenerator* own = sources_.generator) {
        own_.source = [=, this](std::uint64_t index, Worker& worker) {
            CandidateInput made = own->generate(seed + index, own->size_for(index), worker);
            if (!sources_.description) return made;
            CandidateInput measured =
                sized(sources_.description->generator.measure(made.text), made.origin);
            measured.work = made.work;
            return measured;
        };
    }
    if (!sources_.draws()) return;
    const Generator* generator = &sources_.description->generator;
    small_.source = [=, this](std::uint64_t index, Worker& /*worker*/) {
        return sized(generator->small(seed + index), {seed + index});
    };
    medium_.source = [=, this](std::uint64_t index, Worker& /*worker*/) {
        return sized(generator->medium(seed + index, size_to_compare()), {seed + index});
    };
    large_.is_large = true;
    large_.source = [=, this](std::uint64_t index, Worker& /*worker*/) {
        // What could not be made once would only cost the same dead ends again.
        const auto size =
            typical_->shortfall.empty() ? std::nullopt : std::optional(typical_->size);
        const std::uint64_t variant = index < Generator::kStyles ? index : index + seed - 1;
        return sized(index == 0 ? *typical_ : generator->largest(variant, size), {seed});
    };
}

void Search::run(Listener found) {
    constexpr std::uint64_t kRoundsPerClimb = 4;
    found_ = std::move(found);
    if (!options_.inputs || options_.duration)
        deadline_ = Clock::now() + options_.duration.value_or(kLongestUsualSearch);
    try_setters_inputs();
    try_round(true);
    try_costly_inputs(options_.seed);
    result.is_finished = !is_out_of_budget() && !has_met_goal();
    const auto wants_more = [&] {
        if (harness_.reference && result.unanswered.count == result.ran.count)
            return false;  // it is broken
        return options_.inputs || options_.duration || result.work < options_.work;
    };
    for (std::uint64_t round = 1; wants_more() && !is_out_of_budget() && !has_met_goal(); ++round) {
        try_round(false);
        if (round % kRoundsPerClimb == 0) try_costly_inputs(options_.seed + round);
    }
}

// Tiny inputs come first, so that a fault is shown on one of those if it can be.
void Search::try_setters_inputs() {
    const auto try_some = [&](std::uint64_t count,
                              const std::function<GeneratedInput(std::uint64_t)>& make) {
        Stream stream{
            [&](std::uint64_t index, Worker&) { return sized(make(index), {options_.seed}); }};
        try_stage(stream, {count});
    };
    const Generator* generator = sources_.description ? &sources_.description->generator : nullptr;
    if (sources_.draws()) try_some(1, [&](auto /*index*/) { return generator->smallest(); });
    try_stage(small_, {kTinyInputs - 1});
    if (generator && !has_met_goal()) {
        options_.progress(tr("making the largest input"));
        typical_ = generator->largest(0);
        result.shortfall = typical_->shortfall;
    }
    try_stage(own_, {kTinyInputs});
    if (!sources_.draws() || has_met_goal() || result.inputs() == options_.inputs) return;
    if (harness_.reference) {
        options_.progress(tr("trying how large an input the reference answers"));
        reach_.learn(harness_, *generator, *typical_);
    }
    try_stage(large_, {kFullestInputs});
    if (!result.shortfall.empty()) return;  // the others would be as slow to make, and no larger
    try_stage(large_, {Generator::kStyles - large_.next, std::nullopt, kQuickRun});
    if (const auto size = size_to_compare())
        try_some(kFullestInputs, [&](auto variant) { return generator->largest(variant, size); });
}

void Search::try_round(bool is_first) {
    const auto try_share = [&](Stream& stream, const Share& share) {
        const Duration work = share.work / options_.parts;
        if (is_first || result.compared.count == 0)
            return try_stage(stream, {share.inputs, work, kQuickRun});
        // Where answers show most faults, the sanitizers' time is better spent on more inputs.
        try_stage(stream, {share.inputs / 8, work / 4, kQuickRun});
        try_stage(stream, {share.inputs - share.inputs / 8, work, 0s});
    };
    const Round& round = is_first ? kFirstRound : kLaterRound;
    try_share(own_, round.own);
    try_share(small_, round.small);
    try_share(medium_, round.medium);
    try_share(large_, round.large);
}

void Search::try_costly_inputs(std::uint64_t seed) {
    // A validator that refused nearly all inputs would refuse these too.
    const bool is_hopeless = result.illegal.count > result.ran.count * 2;
    if (!sources_.draws() || is_hopeless || has_met_goal() || has_seen_enough_timeouts() ||
        is_out_of_budget() || !meter())
        return;
    result.is_guided = true;
    const auto try_recipes = [&](const std::vector<Recipe>& recipes) {
        const auto source = [&](std::uint64_t index, Worker&) -> std::optional<CandidateInput> {
            std::optional<GeneratedInput> input = meter_->generator().follow(recipes[index]);
            if (!input) return std::nullopt;
            return sized(std::move(*input), {options_.seed});
        };
        Stream stream{source, true};
        try_stage(stream, {recipes.size(), kWorkOnCostly / options_.parts, kQuickRun});
    };
    try_recipes(
        find_costly_recipes(*meter_, seed, kWorkOnClimb / options_.parts, options_.progress));
    if (options_.crafts_hash_keys && result.timeouts == 0)
        try_recipes(find_crafted_recipes(*meter_));
}

void Search::try_stage(Stream& stream, const Stage& stage) {
    if (!stream.source || has_met_goal() || (stream.is_large && has_seen_enough_timeouts()) ||
        (stage.work && is_out_of_budget()))
        return;
    Budget budget{.inputs = stage.inputs, .jobs = options_.jobs, .first_index = stream.next};
    if (stage.work) budget.deadline = deadline_;
    // With a count of inputs, the seed alone decides what is tried.
    if (options_.inputs) {
        budget.inputs = std::min(budget.inputs, *options_.inputs - result.inputs());
    } else {
        budget.work = stage.work.value_or(kLongestDuration);
    }
    budget.ends_at = [&](const InputResult& outcome) {
        const std::optional<Counterexample>& failure = outcome.failure;
        const bool is_sure = failure && failure->is_sure();
        const bool is_timeout = failure ? failure->result.verdict == Verdict::kTLE
                                        : outcome.kind == InputResult::kExcusedTimeout;
        if (is_timeout &&
            (is_sure || result.timeouts + result.excused.count + 1 >= kEnoughTimeouts))
            return true;
        return options_.goal == SearchOptions::kFirstFailure
                   ? failure.has_value()
                   : options_.goal == SearchOptions::kSureFailure && is_sure;
    };
    const auto oracle = [&](const CandidateInput& input, Worker& worker) {
        const Duration timeout = input.origin.size ? kToolLimits.cpu : reach_.timeout_for(input);
        InputResult outcome =
            judge(input.text, input.origin, {timeout, stage.sanitize_below}, worker);
        if (outcome.kind == InputResult::kIllegal && input.origin.size) {
            fail(
                "{}: the generator made an input that the validator {} rejects; correct one of "
                "them\n{}\nThe input:\n{}",
                shown(sources_.generator->program.source), shown(harness_.validator->source),
                trim(outcome.complaint), shorten(trim(input.text), 600));
        }
        if (outcome.failure && outcome.failure->is_sure() && typical_ &&
            input.text == typical_->text)
            fails_typical_input = true;
        return outcome;
    };
    stream.next = run_loop(stream.source, oracle, budget, options_.progress, result);
    tell_failures();
}

void Search::tell_failures() {
    told_.resize(result.failures.size());
    for (std::size_t i = 0; i < told_.size(); ++i) {
        const std::size_t hash = std::hash<std::string>()(result.failures[i].input);
        if (std::exchange(told_[i], hash) != hash && found_) found_(result.failures[i]);
    }
}

// It is of full size if each count and each single value comes close to the typical input's.
CandidateInput Search::sized(GeneratedInput input, Origin origin) const {
    const Format& format = *sources_.description->format;
    bool is_full = typical_ && typical_->shortfall.empty() && !input.highest.empty();
    for (VariableId id = kCaseCount + 1; is_full && id < format.variables.size(); ++id) {
        const Variable& variable = format.variables[id];
        const Integer wanted = typical_->highest[id].high;
        if (variable.is_size || (variable.kind == Variable::kNumber && format.is_single(id)))
            is_full = input.highest[id].high >= wanted - magnitude(wanted) / 10;
    }
    return {std::move(input), origin, {}, is_full};
}

InputResult Search::judge(const std::string& input, const Origin& origin, const Effort& effort,
                          Worker& worker) const {
    InputResult outcome = try_input(harness_, effort, input, worker);
    const Description* description = sources_.description;
    if (!outcome.failure || !description) return outcome;
    if (!origin.size) {
        doubts_->weigh(*outcome.failure, [&](const std::string& other) {
            const Effort again{effort.reference, std::max(effort.sanitize_below, kQuickRun)};
            const InputResult rerun = try_input(harness_, again, other, worker);
            outcome.work += rerun.work;
            return rerun.failure;
        });
    } else if (!harness_.validator && !description->fits(input) &&
               (description->is_confirmed() ||
                description->generator.measure(input).highest.empty())) {
        outcome.failure->doubt = tr("the generator's input does not fit {}", description->name);
    }
    return outcome;
}

void Search::shrink(Counterexample& failure, const Format* layout) const {
    const Effort effort{failure.expected ? harness_.rules.limits.cpu * 2 + 1s : 0s,
                        failure.needs_sanitizers ? kLongestDuration : 0s};
    const Origin origin = failure.origin;
    const auto oracle = [&](const CandidateInput& input, Worker& worker) {
        return judge(input.text, origin, effort, worker);
    };
    const Duration work = options_.time_to_shrink / (failure.result.ran_out() ? 2 : 1);
    if (origin.size) minimise(failure, *sources_.generator, oracle, work, options_.progress);
    // Only a validator or a confirmed description can tell an edited input from a broken one.
    const Description* description = sources_.description;
    if (description && description->fits(failure.input) &&
        (!origin.size || harness_.validator || description->is_confirmed()))
        layout = description->format.get();
    if (layout) minimise(failure, *layout, oracle, work, options_.progress);
}

void Search::find_cause(Counterexample& failure) {
    CaseResult& run = failure.result;
    if (run.verdict == Verdict::kTLE) {
        std::vector<SlowLine> lines;
        run_in_parallel(
            {[&] { lines = find_slow_lines(compiler_, spec_, harness_.rules, failure.input); },
             [&] {
                 if (failure.recipe) meter();
             }},
            options_.jobs);
        run.fault = explain_timeout(failure, spec_.source, lines, meter_ ? &*meter_ : nullptr);
    } else if (!run.fault && harness_.sanitized) {
        Worker worker;
        run.test = as_test(failure.input, worker);
        run.fault = run_sanitized(*harness_.sanitized, run, harness_.rules, worker).fault;
    }
}

const CostMeter* Search::meter() {
    if (!std::exchange(has_tried_meter_, true) && !options_.is_blind && sources_.draws()) {
        const auto program =
            harness_.rules.interactor ? std::nullopt : build_instrumented(compiler_, spec_);
        if (program)
            meter_.emplace(sources_.description->generator, *program, harness_.rules);
        else if (spec_.language->gcc_like)
            notes.push_back(
                tr("the search was blind, since this program could not be instrumented"));
        else
            notes.push_back(tr("the search was blind, since only C and C++ programs can guide it"));
    }
    return meter_ ? &*meter_ : nullptr;
}

std::optional<Integer> Search::size_to_compare() const {
    const bool falls_short = typical_ && reach_.size() > 0 && reach_.size() < typical_->size;
    return falls_short ? std::optional(reach_.size()) : std::nullopt;
}

bool Search::has_met_goal() const {
    switch (options_.goal) {
        case SearchOptions::kFirstFailure: return !result.failures.empty();
        case SearchOptions::kSureFailure:
            return std::ranges::any_of(result.failures, &Counterexample::is_sure);
        case SearchOptions::kTypicalFailure: return fails_typical_input;
        default: return false;
    }
}

// Each costs the whole time limit, and one that is sure says all.
bool Search::has_seen_enough_timeouts() const {
    return result.timeouts + result.excused.count >= kEnoughTimeouts ||
           std::ranges::any_of(result.failures, [](const Counterexample& failure) {
               return failure.result.verdict == Verdict::kTLE && failure.is_sure();
           });
}

bool Search::is_out_of_budget() const {
    return Clock::now() > deadline_ || (options_.inputs && result.inputs() >= *options_.inputs);
}

}  // namespace judge::inline search
