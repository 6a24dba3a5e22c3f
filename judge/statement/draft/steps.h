// The steps of draft_format(), in their order.
#pragma once

#include "inputs/language/format.h"
#include "statement/draft/draft.h"
#include "statement/stated_input.h"

namespace judge::inline statement {

extern const std::string_view kTracingRuntime;  // runtime/reads.cpp, compiled in

// How a solution in C or C++ reads the first sample. It tells the layout and never the bounds,
// since too small an array is a fault that we look for.
struct ReadTrace {
    using Site = std::uint64_t;  // the calls that led to a read

    std::vector<Site> sites;  // for each word of the sample; empty if nothing is known

    // By the number of a word: the site that reads more once that word is greater by one.
    std::map<std::size_t, Site> counted;

    // In how many ways the reads speak against a layout, which found these words.
    double objections_to(const Layout& layout, std::span<const SampleReader::Word> words) const;
};

// None for another language, for a source that does not build, and for one that reads in blocks.
std::optional<ReadTrace> trace_reads(const SolutionToTrace& solution, const std::string& input);

struct InferredLayout {
    Layout layout;
    bool is_as_stated = false;  // no line was added, left out or changed to fit the samples
};

// The layout that best agrees with the samples, the statement and the solution's reads.
// It reads every sample, or else has no lines.
InferredLayout infer_layout(const std::vector<Sample>& samples, const StatedInput& stated,
                            const ReadTrace& trace = {});

// Whether the statement's own lines read the input. That takes no search.
bool fits_as_stated(const std::string& input, const StatedInput& stated);

// What the samples show of one value of a layout.
struct SampleValues {
    Field field;
    Strings words;
    bool is_string = false;
    std::size_t decimals = 0;  // the most that a word has

    bool is_real() const { return !is_string && (decimals > 0 || field.kind == Field::kReal); }

    // A guess at the bounds of a number, or at those of a string's length: the next powers of ten.
    Range likely_range() const;

    // A guess at a string's characters, as a description writes them.
    std::string likely_alphabet() const;

    // A guess at the words, if the samples repeat a few.
    Strings likely_words() const;
};

// In the order of the layout, which must read the samples.
std::vector<SampleValues> values_in(const std::vector<Sample>& samples, const Layout& layout);

// Names the values that the statement's layout leaves unnamed.
// Takes the names that the statement bounds and never places, and else the usual letters.
// The claims follow the new names. Returns false if a name may have gone to the wrong value.
bool name_values(Layout& layout, StatedInput& stated, const std::vector<Sample>& samples);

// One way to read a claim.
struct Binding {
    Strings rules;
    bool is_whole = true;  // false if a part was left out, for a name that the layout lacks
    bool is_sure = true;   // false if the sentence may as well be about other values
};

// Whether a name may stand for a role of phrases.txt, such as "{text}".
using RoleFilter = std::function<bool(const std::string& role, const std::string& name)>;

// From a claim in the statement's terms to rules on the names of a layout, the likeliest first.
std::vector<Binding> bindings_of(const Claim& claim, const Layout& layout, const RoleFilter& fits);

// The statement's names in a claim, such as "a_i".
Strings mentions_in(const std::string& rule);

struct DraftRule {
    std::string text;  // empty for a promise that became no rule
    std::string comment;
    bool is_guess = false;
    bool is_only_drawn = false;  // so that a test may break it

    std::string line() const;
};

using NamedBounds = std::map<std::string, Range>;

// The rules of a draft so far. Each was held against the samples when it came in.
class RuleList {
public:
    RuleList(const Layout& layout, const std::vector<Sample>& samples);

    const SampleValues& values_of(const std::string& name) const;
    const std::vector<DraftRule>& rules() const { return rules_; }

    // Adds all of them, or none if the language or a sample refuses one.
    bool add(const std::vector<DraftRule>& rules);

    // Quotes the claim's sentence in a guess, once.
    void leave_open(const Claim& claim);

    // Returns those that it has removed.
    std::vector<DraftRule> remove(const std::function<bool(const DraftRule&)>& is_unwanted);

    // The bounds that the rules give to a number in whole units, or to a string's length.
    Range bounds_of(const std::string& name) const { return value_in(bounds_, name); }

    // The same with more rules. None if the language or one of these samples refuses them.
    std::optional<NamedBounds> bounds_with(const Strings& more,
                                           const std::vector<Sample>& samples = {}) const;

private:
    const Layout& layout_;
    const std::vector<Sample>& samples_;
    std::vector<SampleValues> values_;
    std::vector<DraftRule> rules_;
    NamedBounds bounds_;
};

// None if the text is no description, or if a sample does not fit it.
std::optional<Format> parse_if_it_reads(const std::string& description,
                                        const std::vector<Sample>& samples);

struct DraftSubtask {
    StatedSubtask stated;
    std::vector<DraftRule> rules;
};

struct DraftRules {
    // Every sample obeys them, and with them each value of the layout has its bounds.
    std::vector<DraftRule> shared;
    std::vector<DraftSubtask> subtasks;
};

// What the statement claims, and guesses for what it leaves out.
DraftRules draft_rules(const Layout& layout, const StatedInput& stated,
                       const std::vector<Sample>& samples);

// "2*10^5" for 200000.
std::string written_shortly(Integer number);

}  // namespace judge::inline statement
