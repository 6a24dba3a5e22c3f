// Decides whether a solution fails on an input that has no answer yet.
#pragma once

#include "grade/judge_case.h"
#include "inputs/generate/generator.h"

namespace judge::inline search {

// What made an input, so that it can be made again.
struct Origin {
    std::uint64_t seed = 0;
    std::optional<std::uint64_t> size;  // only the user's own generator takes one
};

// An input that is yet to be judged.
struct CandidateInput : GeneratedInput {
    Origin origin;
    Duration work{};            // of the program that made it
    bool is_full_size = false;  // about as large as the rules allow, in every way
};

// An input on which the solution fails.
struct Counterexample {
    CaseResult result;  // has a fault if the cause is known
    std::string input;
    std::optional<std::string> expected;
    std::string got;
    bool needs_sanitizers = false;  // the ordinary build passes
    std::string doubt;              // why the input might not be legal
    std::size_t cases = 1;          // as it was generated
    Origin origin;
    std::optional<Recipe> recipe;   // that it was made by
    bool has_right_answer = false;  // though the sanitizers see a fault

    // Whether a site that had this input, as any might, would fail the solution too.
    bool is_sure() const {
        return doubt.empty() && !needs_sanitizers && !(result.ran_out() && result.close) &&
               !(recipe && recipe->is_crafted());
    }
};

// Whether both have the same verdict and cause.
bool is_alike(const Counterexample& a, const Counterexample& b);

struct InputResult {
    enum Kind {
        kPassed,
        kFailed,
        kExcusedTimeout,  // a TLE, where the site's tests are known to be milder
        kIllegal,         // the validator rejects the input
    };

    Kind kind = kPassed;
    bool is_compared = false;  // with the reference's answer, or by an interactor
    bool is_sanitized = false;
    Usage usage;            // of the solution
    Duration work{};        // the CPU time of all the runs
    std::string complaint;  // of the validator, or about the reference
    std::optional<Counterexample> failure;
};

// It is called from many threads at once, each with its own worker.
using Oracle = std::function<InputResult(const CandidateInput&, Worker&)>;

// A second solution, which gives the answers.
struct Reference {
    Program program;
    std::optional<Program> sanitized;
};

// A solution, and all that helps to judge it.
struct Harness {
    Program solution;
    JudgingRules rules;
    std::optional<Program> sanitized;
    std::optional<Program> validator;
    std::optional<Reference> reference;  // an interactor needs none
    bool excuses_timeouts = false;
};

// What one input is worth, in CPU time.
struct Effort {
    Duration reference{};       // then the output is not compared; zero does not ask it
    Duration sanitize_below{};  // a solution that passes in less runs again under the sanitizers
};

// The usual oracle. The solution runs on every input that the validator takes, whatever becomes of
// the reference. An answer blames it only if the sanitizers find no fault in the reference there.
// The solution's output stays in the worker, unless the sanitizers ran.
InputResult try_input(const Harness& harness, const Effort& effort, const std::string& input,
                      Worker& worker);

// The input as a test in the worker's folder.
TestCase as_test(const std::string& input, const Worker& worker);

// Gives the test the reference's output as its answer, unless the reference fails.
CaseResult run_reference(const Program& reference, JudgingRules rules, Duration timeout,
                         TestCase& test, Worker& worker);

// The same test under the sanitizers. It is accepted if that bears the answer out.
CaseResult verify_reference(const Reference& reference, const JudgingRules& rules, Duration timeout,
                            const TestCase& test, Worker& worker);

// own_generator.cpp: the user's own generator: a program that takes a seed and a size, and prints
// one input.
struct OwnGenerator {
    enum class Seeding { kBySeed, kByChance, kNone };

    static constexpr std::uint64_t kSweep = 128;  // inputs, from the smallest size to the largest

    Program program;
    std::uint64_t largest_size = 100;

    std::uint64_t size_for(std::uint64_t index) const;

    // Its failure is an Error.
    CandidateInput generate(std::uint64_t seed, std::uint64_t size, Worker& worker) const;

    Seeding find_seeding(std::uint64_t first_seed) const;
};

// reach.cpp: how far a reference gets. A brute force is slow, refuses or goes wrong from some size
// on, so that is learned once, and it is not asked beyond.
class Reach {
public:
    // Runs the reference on ever larger inputs, up to the largest.
    void learn(const Harness& harness, const Generator& generator, const GeneratedInput& largest);

    // The largest size at which it answered in time, and was clean under the sanitizers.
    Integer size() const { return steps_.empty() ? 0 : steps_.back().size; }

    // Zero if it is not worth asking.
    Duration timeout_for(const CandidateInput& input) const;

private:
    struct Step {
        Integer size;
        Duration time;
    };

    std::vector<Step> steps_;
    Duration longest_ = 2s;
};

}  // namespace judge::inline search
