// Times several programs on the same cases, fairly.
#include "commands/compare/candidate.h"
#include "commands/compare/winner.h"

namespace judge::inline commands {
namespace {

constexpr Verdict kWrongVerdicts[] = {Verdict::kWA, Verdict::kPE, Verdict::kRE, Verdict::kCE};
constexpr std::size_t kFewestRounds = 3;
constexpr std::size_t kRoundsToSettle = 20;
constexpr double kSettledError = 0.01;

// A failure takes the place of all times, and ends the runs on its group.
std::optional<Usage> run_once(const Candidate& candidate, const TestCase& test, Timing& timing,
                              Worker& worker) {
    if (!timing.accepted()) return std::nullopt;
    const CaseResult result = judge_case(*candidate.program, test, candidate.rules, worker);
    if (result.verdict == Verdict::kJE) fail("case {}: {}", test.name, result.message);
    if (result.accepted()) return result.usage;
    timing = {result, test.name};
    return std::nullopt;
}

// Everyone runs a case before anyone runs the next, and the order turns from round to round, so
// that a slow spell of the machine falls on all alike.
void time_group(std::vector<Candidate>& candidates, const std::vector<TestGroup>& groups,
                std::size_t g, std::size_t round, Worker& worker) {
    for (std::size_t c = 0; c < groups[g].cases.size(); ++c) {
        TestCase test = groups[g].cases[c];
        if (!candidates[0].rules.interactor) test.answer.clear();  // it was checked before
        for (std::size_t turn = 0; turn < candidates.size(); ++turn) {
            Candidate& candidate = candidates[(round + turn) % candidates.size()];
            Timing& timing = candidate.approach.by_group[g];
            if (const auto usage = run_once(candidate, test, timing, worker)) {
                timing.memory = std::max(timing.memory, usage->memory);
                timing.cases[c].runs_ms.push_back(in_ms(usage->cpu));
            }
        }
    }
}

bool has_settled(const Candidate& candidate) {
    return std::ranges::all_of(candidate.approach.by_group, [](Timing timing) {
        summarise(timing);
        return timing.mean.ms.error <= kSettledError * timing.mean.ms.median;
    });
}

}  // namespace

void check_answers(Candidate& candidate, const std::vector<TestGroup>& groups) {
    Worker worker;
    std::vector<Timing>& timings = candidate.approach.by_group;
    for (std::size_t g = timings.size(); g < groups.size() && !candidate.is_wrong; ++g) {
        Timing& timing = timings.emplace_back();
        if (!candidate.program) timing = {{Verdict::kCE, tr("it does not compile")}};
        for (const TestCase& test : groups[g].cases) {
            if (run_once(candidate, test, timing, worker)) timing.cases.push_back({{}, test.name});
        }
        candidate.is_wrong = !groups[g].is_extra() && has(kWrongVerdicts, timing.verdict);
    }
    if (candidate.is_wrong) timings = std::vector(groups.size(), timings.back());
}

std::size_t run_rounds(std::vector<Candidate>& candidates, const std::vector<TestGroup>& groups,
                       Duration budget, const Progress& progress) {
    Worker worker;
    const auto start = Clock::now();
    for (std::size_t round = 1;; ++round) {
        progress(tr("timing, round {}", round));
        for (std::size_t g = 0; g < groups.size(); ++g)
            time_group(candidates, groups, g, round, worker);
        if (round >= kFewestRounds && since(start) >= budget) return round;
        if (round % kRoundsToSettle == 0 && std::ranges::all_of(candidates, has_settled))
            return round;
    }
}

void summarise(Timing& timing) {
    if (!timing.accepted()) return;
    const auto count = static_cast<double>(timing.cases.size());
    std::vector<double> mean_by_round(timing.cases[0].runs_ms.size());
    std::optional<double>& steps = timing.mean.steps = 0;
    for (CaseMeasure& test : timing.cases) {
        test.ms = estimate(test.runs_ms);
        if (test.ms.median >= timing.worst.ms.median) timing.worst = test;
        for (std::size_t round = 0; round < mean_by_round.size(); ++round)
            mean_by_round[round] += test.runs_ms[round] / count;
        steps = steps && test.steps ? std::optional(*steps + *test.steps / count) : std::nullopt;
    }
    timing.mean.ms = estimate(mean_by_round);
}

}  // namespace judge::inline commands
