#include "search/instrument/profile.h"

#include "search/instrument/fork_server.h"

namespace judge::inline search {
namespace {

constexpr Duration kLongestSampling = 2s;
constexpr std::size_t kFewestSamples = 10;

using CallStack = std::vector<std::uint64_t>;

std::vector<CallStack> sample_stacks(const Program& program, JudgingRules rules,
                                     std::string_view input) {
    rules.limits.cpu = std::min(rules.limits.cpu, kLongestSampling);
    ForkServer server(program, rules);
    instrument::Shared& shared = server.shared();
    shared.wants_samples = true;
    server.run(input);
    const auto count = std::min<std::size_t>(shared.totals.samples, instrument::kMostSamples);
    return map_to(std::span(shared.samples).first(count), [](const auto& frames) {
        return CallStack(std::begin(frames), std::ranges::find(frames, 0U));
    });
}

}  // namespace

std::vector<SlowLine> find_slow_lines(const Compiler& compiler, const BuildSpec& spec,
                                      const JudgingRules& rules, std::string_view input) {
    if (rules.interactor) return {};
    const auto program = build_instrumented(compiler, spec, Instrumentation::kSamples);
    if (!program) return {};
    const std::vector<CallStack> stacks = sample_stacks(*program, rules, input);
    if (stacks.size() < kFewestSamples) return {};

    std::set<std::uint64_t> addresses;
    for (const CallStack& stack : stacks) addresses.insert(stack.begin(), stack.end());
    const auto places = own_places(program->binary, {addresses.begin(), addresses.end()});
    std::map<std::pair<fs::path, int>, double> samples;
    for (const CallStack& stack : stacks) {
        const auto own = std::ranges::find_if(stack, [&](auto at) { return places.contains(at); });
        if (own != stack.end()) ++samples[{places.at(*own).file, places.at(*own).line}];
    }
    std::vector<SlowLine> lines;
    for (const auto& [place, count] : samples)
        lines.push_back({{place.first, place.second}, count / static_cast<double>(stacks.size())});
    std::ranges::stable_sort(lines, std::greater(), &SlowLine::share);
    return lines;
}

}  // namespace judge::inline search
