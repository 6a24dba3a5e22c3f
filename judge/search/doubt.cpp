#include "search/doubt.h"

namespace judge::inline search {
namespace {

// Small generated inputs have no more, and any site's tests may be expected to have as many.
constexpr Integer kFewCases = 4;

Integer count_cases(const Format& format, const std::string& text) {
    const std::optional<Input> input = read_input(format, text);
    Integer most = 0;
    for (std::size_t column = 0; input && column < format.columns.size(); ++column) {
        if (format.columns[column] != kCaseCount) continue;
        for (const Integer count : input->columns[column].numbers) most = std::max(most, count);
    }
    return most;
}

std::string doubt_about_cases(const std::string& input, const Format& format) {
    const Integer cases = format.has_unbounded_cases() ? count_cases(format, input) : 0;
    if (cases <= kFewCases) return "";
    return tr(
        "the input has {} cases, and the site's may have fewer; if the statement says how many, "
        "add a rule like cases <= 100",
        to_string(cases));
}

std::string resting_on(const std::vector<Guess>& guesses) {
    return plural(guesses.size(), "the input rests on {} guess: {}",
                  "the input rests on {} guesses: {}", list_guesses(guesses));
}

// The nearest legal value would make all values of an array the same.
class FoldingReplay : public Replay {
public:
    FoldingReplay(const Format& format, const Input& input) : Replay(input), format_(format) {}

    Integer number(const Item& item, const Range& legal, std::size_t index) override {
        const Integer old = Replay::number(item, legal, index);
        return legal.holds(old) || format_.is_single(item.variable)
                   ? old
                   : legal.low + magnitude(old) % (legal.high - legal.low + 1);
    }

private:
    const Format& format_;
};

// A failure like this one, on the nearest input that keeps the assumptions.
std::optional<Counterexample> under(const Assumptions& assumptions, const Counterexample& failure,
                                    const Format& wide, const Doubts::Rerun& rerun) {
    const std::optional<Format> format = with_assumptions(wide, assumptions);
    if (!format) return std::nullopt;
    if (!validate_input(*format, failure.input)) return failure;
    Input input = read_input(wide, failure.input).value();
    for (std::size_t column = 0; column < input.columns.size(); ++column) {
        const std::string sorted = "sorted " + wide.variables[wide.columns[column]].name;
        if (has(map_to(assumptions, &Assumption::rule), sorted))
            std::ranges::sort(input.columns[column].numbers);
    }
    FoldingReplay replay(*format, input);
    const auto built = build_input(*format, replay, 1);
    if (built.index() != 0) return std::nullopt;
    std::optional<Counterexample> again = rerun(write_input(*format, std::get<Input>(built)));
    return again && is_alike(*again, failure) ? again : std::nullopt;
}

// The assumption that the failure must break. None if it has become one that keeps them all.
std::optional<Assumption> needed_by(Counterexample& failure, const Assumptions& assumptions,
                                    const Format& format, const Doubts::Rerun& rerun) {
    if (auto kept = under(assumptions, failure, format, rerun)) {
        failure = std::move(*kept);
        return std::nullopt;
    }
    // Each that is not to blame joins the others, so that the first to end the failure is named.
    Counterexample changed = failure;
    Assumptions so_far;
    for (const Assumption& assumption : assumptions) {
        so_far.push_back(assumption);
        auto kept = so_far.size() < assumptions.size() ? under(so_far, changed, format, rerun)
                                                       : std::nullopt;
        if (!kept) break;
        changed = std::move(*kept);
    }
    return so_far.back();
}

// Random inputs break an unread promise at any size. If the solution does not mind that at the
// samples' size, the promise is hardly why it fails elsewhere.
bool passes_all(const Format& like_samples, const Doubts::Rerun& rerun) try {
    constexpr std::uint64_t kInputs = 24;
    const Generator generator(like_samples, std::nullopt);
    for (std::uint64_t variant = 0; variant < kInputs; ++variant) {
        if (rerun(generator.largest(variant).text)) return false;
    }
    return true;
} catch (const Error&) {
    return false;
}

}  // namespace

void Doubts::weigh(Counterexample& failure, const Rerun& rerun) const {
    const std::string doubt = doubt_in(failure, rerun);
    failure.doubt = doubt.empty() ? doubt_about_cases(failure.input, *description_.format) : doubt;
}

std::string Doubts::doubt_in(Counterexample& failure, const Rerun& rerun) const {
    const Format& format = *description_.format;
    const std::vector<Guess>& shared = description_.whole->guesses;
    if (format.guesses.empty() && !description_.whole->is_drafted) return "";
    // No sample vouches for a layout, or for what is said of one subtask.
    if (description_.samples.empty() || has(map_to(shared, &Guess::text), "layout") ||
        format.guesses.size() > shared.size())
        return format.guesses.empty() ? "" : resting_on(format.guesses);
    const std::vector<Guess> unread = filter(shared, std::not_fn(&Guess::is_rule));
    std::call_once(is_prepared_, [&] {
        habits_ = for_habits(description_);
        guessed_ = for_guesses(description_);
        if (unread.empty()) return;
        like_samples_ = with_assumptions(*description_.whole, for_all_values(description_));
        if (like_samples_ && !passes_all(*like_samples_, rerun)) like_samples_.reset();
    });
    if (!unread.empty() && !like_samples_) return resting_on(unread);
    Counterexample changed = failure;
    for (const Assumptions* assumptions : {&habits_, &guessed_}) {
        const std::optional<Assumption> needed =
            assumptions->empty() ? std::nullopt : needed_by(changed, *assumptions, format, rerun);
        if (needed && needed->guesses.empty())
            return tr("{}, which no sample shows and no rule states", needed->breach);
        if (needed) return tr("{}; {}", needed->breach, resting_on(needed->guesses));
    }
    if (!unread.empty() && !validate_input(*like_samples_, changed.input))
        return resting_on(unread);
    failure = std::move(changed);
    return "";
}

std::string list_guesses(const std::vector<Guess>& guesses) {
    constexpr std::size_t kMostNamed = 3;
    Strings names =
        map_to(guesses, [](const Guess& guess) { return '`' + shorten(guess.text, 70) + '`'; });
    if (names.size() <= kMostNamed + 1) return join(names, ", ");
    const std::size_t others = names.size() - kMostNamed;
    names.resize(kMostNamed);
    return tr("{} and {} more", join(names, ", "), others);
}

}  // namespace judge::inline search
