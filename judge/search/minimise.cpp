#include "search/loop.h"

#include "system/machine.h"

namespace judge::inline search {
namespace {

class Minimiser {
public:
    Minimiser(Counterexample& best, const Oracle& oracle, Duration work, const Progress& progress)
        : best_(best), oracle_(oracle), progress_(progress), end_(thread_cpu_time() + work) {}

    Worker worker;

    bool is_spent() const { return thread_cpu_time() > end_; }

    // Whether the input fails as the best one does. If so, it takes its place.
    bool offer(const CandidateInput& input) {
        progress_(tr("shrinking from {}", Bytes{best_.input.size()}));
        InputResult outcome = oracle_(input, worker);
        end_ -= outcome.work + input.work;
        std::optional<Counterexample>& failure = outcome.failure;
        if (!failure || !is_alike(*failure, best_)) return false;
        // Else it would close in on an input that is over the limit only by chance.
        const bool is_marginal = failure->result.ran_out() && failure->result.close;
        if (is_marginal || (best_.doubt.empty() && !failure->doubt.empty())) return false;
        failure->origin = best_.origin;
        failure->recipe = best_.recipe;
        best_ = std::move(*failure);
        return true;
    }

private:
    Counterexample& best_;
    const Oracle& oracle_;
    const Progress& progress_;
    Duration end_;
};

}  // namespace

void minimise(Counterexample& best, const Format& format, const Oracle& oracle, Duration work,
              const Progress& progress) {
    Minimiser minimiser(best, oracle, work, progress);
    shrink_input(
        format, best.input, [&](const std::string& input) { return minimiser.offer({{input}}); },
        [&] { return minimiser.is_spent(); });
}

void minimise(Counterexample& best, const OwnGenerator& generator, const Oracle& oracle,
              Duration work, const Progress& progress) {
    constexpr std::uint64_t kSeedsPerSize = 30;
    Minimiser minimiser(best, oracle, work, progress);
    for (std::uint64_t size = 1, best_size = best.origin.size.value(); size <= best_size;
         size += size / 2 + 1) {
        for (std::uint64_t i = 1; i <= kSeedsPerSize && !minimiser.is_spent(); ++i) {
            const CandidateInput input =
                generator.generate(best.origin.seed + i, size, minimiser.worker);
            if (input.text.size() < best.input.size() && minimiser.offer(input)) best_size = size;
        }
    }
}

}  // namespace judge::inline search
