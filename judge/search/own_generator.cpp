#include "search/oracle.h"

namespace judge::inline search {

// The sweep dwells on the small sizes.
std::uint64_t OwnGenerator::size_for(std::uint64_t index) const {
    const std::uint64_t step = index % kSweep + 1;
    return (largest_size * step * step + kSweep * kSweep - 1) / (kSweep * kSweep);
}

CandidateInput OwnGenerator::generate(std::uint64_t seed, std::uint64_t size,
                                      Worker& worker) const {
    const File output = File::create(worker.file("generator-output"));
    Limits limits = kToolLimits;
    limits.output = kLargestInput;
    Job job = program.job(limits, {std::to_string(seed), std::to_string(size)});
    job.output = output.fd();
    const Execution run = worker.runner().run(job);
    if (!run.succeeded()) {
        fail("{}: the generator failed for seed {} and size {}: {}; correct it\n{}",
             shown(program.source), seed, size, describe_ending(run, limits),
             shorten(run.errors, 600));
    }
    return {{with_final_newline(output.head(kLargestInput)), size}, {seed, size}, run.cpu};
}

// Seeded by the clock, a generator gives the same input for a whole second.
OwnGenerator::Seeding OwnGenerator::find_seeding(std::uint64_t first_seed) const {
    constexpr std::uint64_t kSeeds = 16;
    Worker worker;
    const auto input_for = [&](std::uint64_t offset) {
        return generate(first_seed + offset, std::min<std::uint64_t>(10, largest_size), worker)
            .text;
    };
    const std::string first = input_for(0);
    std::string previous = first;
    for (std::uint64_t offset = 1, changes = 0; changes < 2; ++offset) {
        if (offset == kSeeds) return Seeding::kNone;
        const std::string before = std::exchange(previous, input_for(offset));
        changes += before != previous;
    }
    return input_for(0) == first ? Seeding::kBySeed : Seeding::kByChance;
}

}  // namespace judge::inline search
