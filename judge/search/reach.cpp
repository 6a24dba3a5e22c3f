#include "search/oracle.h"

namespace judge::inline search {

void Reach::learn(const Harness& harness, const Generator& generator,
                  const GeneratedInput& largest) {
    constexpr int kSteps = 12;
    constexpr Duration kShortestToTell = 10ms;
    const Reference& reference = harness.reference.value();
    longest_ = std::min<Duration>(harness.rules.limits.cpu, 2s) + 500ms;
    Worker worker;
    std::vector<TestCase> answered;
    std::size_t last_hash = 0;
    for (int step = 1; step <= kSteps; ++step) {
        const auto input =
            step == kSteps
                ? largest
                : generator.follow(miniature(generator.recipe_of_largest(0), generator.format(),
                                             static_cast<double>(step) / kSteps));
        if (!input) continue;
        if (const std::size_t hash = std::hash<std::string>()(input->text);
            std::exchange(last_hash, hash) == hash)
            continue;
        TestCase test{"generated", worker.file(fmt::format("{}.in", step))};
        File::create(test.input).write(input->text);
        const CaseResult run =
            run_reference(reference.program, harness.rules, longest_, test, worker);
        if (run.ran_out()) break;
        if (!run.accepted()) continue;  // this one input may be illegal
        const fs::path answer = worker.file(fmt::format("{}.ans", step));
        fs::rename(std::exchange(test.answer, answer), answer);
        answered.push_back(test);
        const Duration before = steps_.empty() ? run.usage.cpu : steps_.back().time;
        steps_.push_back({input->size, run.usage.cpu});
        // If the time grows as it just did, the next step would only run out.
        if (run.usage.cpu * (in_ms(run.usage.cpu) / in_ms(std::max(before, kShortestToTell))) >
            longest_ * 2)
            break;
    }
    while (!steps_.empty() && !verify_reference(reference, harness.rules, longest_,
                                                answered[steps_.size() - 1], worker)
                                   .accepted())
        steps_.pop_back();
}

Duration Reach::timeout_for(const CandidateInput& input) const {
    constexpr Integer kTiny = 30;  // so that it is asked even if every step was illegal
    const auto step = std::ranges::lower_bound(steps_, input.size, {}, &Step::size);
    if (step == steps_.end()) return input.size <= kTiny ? 300ms : 0ms;
    // Other values, or another shape, may take longer than those of the steps.
    return input.is_full_size ? longest_ : std::min(longest_, step->time * 4 + 100ms);
}

}  // namespace judge::inline search
