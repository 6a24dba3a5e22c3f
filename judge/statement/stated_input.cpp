#include <set>

#include "statement/readers.h"

namespace judge::inline statement {
namespace {

const std::map<std::string, Claim::Strength> kStrengths = {
    {"promise", Claim::kPromise}, {"default", Claim::kDefault}, {"suspect", Claim::kSuspicion}};

constexpr std::size_t kLongestSentence = 800;  // bytes, which a line of a description can quote

// The last list of names before a place in the sentence.
Strings names_before(const std::string& sentence, std::size_t place) {
    Strings names;
    for (const Phrase& list : find_phrases("subjects", sentence.substr(0, place)))
        names = split_words(rewritten("lists", list.argument));
    return names;
}

// Where a statement bounds a name twice, the lower limit is that of a subtask that we did not see.
void set_narrower_bounds_apart(StatedInput& stated) {
    const auto limits_in = [](const Claim& claim) {
        NamedValues limits;
        for (const Phrase& bound : find_phrases("limit", claim.rule)) {
            const std::size_t sign = bound.argument.find('<');
            const std::optional<Integer> limit = evaluate(bound.argument.substr(sign + 1), {});
            for (const std::string& name : names_in(bound.argument.substr(0, sign)))
                limits[name] = limit.value_or(0);
        }
        return claim.strength == Claim::kPromise ? limits : NamedValues();
    };
    NamedValues widest;
    for (const Claim& claim : stated.claims) {
        for (const auto& [name, limit] : limits_in(claim))
            widest[name] = std::max(widest[name], limit);
    }
    for (const Claim& claim : std::exchange(stated.claims, {})) {
        const NamedValues limits = limits_in(claim);
        const auto is_widest = [&](const auto& limit) {
            return limit.second >= widest[limit.first];
        };
        if (limits.empty() || std::ranges::any_of(limits, is_widest)) {
            stated.claims.push_back(claim);
        } else {
            stated.subtasks.push_back({{claim}});
        }
    }
}

// "a is ..." may as well start a promise, which its meaning marks with "?".
bool is_explaining(const Phrase& phrase) {
    return has(Strings{"line", "lines", "each", "case", "several", "until"}, phrase.kind) ||
           (phrase.kind == "meaning" && phrase.argument != "?");
}

// A row may spell "lowercase" as "lower-? ?case", so the first letters decide.
bool spells(const Phrase& phrase, const Phrase& word) {
    constexpr std::size_t kFirstLetters = 4;
    return contains(phrase.pattern, word.argument.substr(0, kFirstLetters)) ||
           contains(lower(phrase.argument), '@' + word.argument);
}

// The stems of the words that tell the story.
std::set<std::string> story_of(const Page& page) {
    static const Regex kName("@[A-Za-z]+");
    std::string story;
    std::set<std::string> names;
    for (const Sentence& sentence : page.sentences) {
        if (sentence.topic == "legend" || sentence.topic == "output") story += sentence.text + '\n';
        // What looks like a name but comes only once may be a word.
        for (const Regex::Match& name : kName.find_all(sentence.text)) {
            if (!names.insert(name.groups[0]).second) story += name.groups[0] + '\n';
        }
    }
    const Strings stems = map_to(find_phrases("words", lower(story)), &Phrase::argument);
    return {stems.begin(), stems.end()};
}

enum Unread { kNothing, kOnlyMeaning, kAnything };

// Finds the words of a clause that belong neither to a rule nor to the layout, and say something.
// A phrase accounts only for the words that its row spells out, and for numbers and signs.
// The story's words name things. They may stand in a phrase, and anywhere in a clause that
// `explains` values. From words like "denoting" on, such a clause only tells what they mean.
Unread unread_in(const std::string& clause, const std::vector<Phrase>& phrases, bool explains,
                 const std::set<std::string>& story) {
    std::string uncovered = clause;
    for (const Phrase& phrase : phrases) blank(phrase, uncovered);
    if (has_phrase("promising", uncovered)) return kAnything;
    std::string rest = clause;
    take_phrases("filler", rest);
    for (const Phrase& word : find_phrases("explaining", explains ? clause : "")) blank(word, rest);
    const std::vector<Phrase> unread =
        filter(find_phrases("words", lower(rest)), [&](const Phrase& word) {
            const bool is_named = story.contains(word.argument) || word.kind == "sign";
            const auto takes_it = [&](const Phrase& phrase) {
                return phrase.start <= word.start && word.start < phrase.end &&
                       (is_named || spells(phrase, word));
            };
            return !(explains && is_named) && std::ranges::none_of(phrases, takes_it);
        });
    if (unread.empty()) return kNothing;
    const std::string before = clause.substr(0, unread[0].start);
    return explains && has_phrase("starts a meaning", before) ? kOnlyMeaning : kAnything;
}

using Groups = std::vector<ProseLayout::Group>;

class StatementReader {
public:
    explicit StatementReader(const Page& page) : page_(page), story_(story_of(page)) {}

    StatedInput read() && {
        stated_.drawn = read_pictures(page_.pictures);
        for (const Sentence& sentence : page_.sentences) read(sentence);
        if (page_.is_cut_short || work_ > kMostWork)
            stated_.claims.push_back(
                {.words = tr("the statement is too long to be read to its end")});
        // The first picture is that of the whole input.
        for (std::size_t i = stated_.drawn.has_value(); i < page_.pictures.size(); ++i) {
            for (const std::string& row : page_.pictures[i]) add_form(row);
        }
        if (stated_.drawn && !stated_.drawn->loop && prose_.has_uncounted_cases())
            stated_.drawn->loop = Loop();
        stated_.layout = std::move(prose_).finish();
        stated_.subtasks = subtasks_.subtasks();
        stated_.scores_each_test = subtasks_.counts_tests() && !bundles_tests_;
        set_narrower_bounds_apart(stated_);
        return std::move(stated_);
    }

private:
    // Bytes of the sentences about the input. Rules cost more than their share, and no real
    // statement comes near it.
    static constexpr std::size_t kMostWork = 8'000;

    // A line like "1 l r" or "ADD x".
    void add_form(const std::string& words) {
        const std::vector<Phrase> found = find_phrases("form", words);
        if (found.empty()) return;
        const Strings parts = split_words(found[0].argument);
        Fields form =
            map_to(parts, [](const std::string& part) { return Field{name_from(part, true)}; });
        form[0] = {parts[0], Field::kLiteral};
        const auto is_alike = [&](const Fields& known) { return known[0].name == form[0].name; };
        const Strings names = map_to(form, &Field::name);
        const bool repeats_a_name = std::set(names.begin(), names.end()).size() < names.size();
        if (!repeats_a_name && std::ranges::none_of(stated_.forms, is_alike))
            stated_.forms.push_back(form);
    }

    void read(const Sentence& sentence) {
        const std::string& text = sentence.text;
        const bool starts_section = sentence.topic != std::exchange(topic_, sentence.topic);
        if (starts_section || (sentence.starts_line && !subtask_goes_on_)) subtasks_.leave();
        if (work_ > kMostWork) return;
        words_ = rewritten("quotation", shorten(text, kLongestSentence));
        bundles_tests_ |= has_phrase("bundled", text);
        for (const Phrase& form : find_phrases("forms", text)) add_form(form.argument);
        const bool is_harmless = has_phrase("harmless", text);
        const bool is_read = !is_harmless && is_about_input(text);
        explains_sample_ = !is_read && ((explains_sample_ && !starts_section) ||
                                        has_phrase("about a sample", text));
        const bool is_note = topic_ == "notes" && !explains_sample_ && !is_harmless;
        if (is_read || is_note) work_ += std::min(text.size(), kLongestSentence);
        std::string rest = text;
        if (is_read && text.size() <= kLongestSentence) {
            rest = read_clauses(text);
        } else if (is_read || (is_note && unread_in(text, {}, false, story_))) {
            claims().push_back({.words = words_});
        }
        if (topic_ == "legend" || topic_ == "input")
            add_claims(text, find_phrases("story", rest), {});
    }

    // A sentence may speak of several subtasks. Returns what no phrase has covered.
    std::string read_clauses(const std::string& sentence) {
        std::string unmarked = sentence;
        std::string rest;
        const auto read_up_to = [&](std::size_t end) {
            const std::size_t start = rest.size();
            rest += read_clause(sentence.substr(start, end - start),
                                unmarked.substr(start, end - start));
        };
        const std::vector<Phrase> markers = take_phrases("subtasks", unmarked);
        for (const Phrase& marker : markers) {
            if (subtasks_.turns_at(marker)) read_up_to(marker.start);
            subtasks_.note(marker);
        }
        read_up_to(sentence.size());
        if (!markers.empty()) subtask_goes_on_ = has_phrase("heading", unmarked);
        return rest;
    }

    std::string read_clause(const std::string& clause, const std::string& unmarked) {
        const bool is_in_subtask = subtasks_.current() != nullptr;
        std::string rest = unmarked;
        std::vector<Phrase> phrases;
        if (is_in_subtask) phrases = take_phrases("special", rest);
        append(phrases, take_phrases("phrases", rest));
        const Groups groups = topic_ == "input" && !is_in_subtask && !clause.empty()
                                  ? prose_.read(clause, phrases)
                                  : Groups();
        add_claims(clause, phrases, groups);
        for (const ProseLayout::Group& group : groups)
            claims().push_back({Claim::kDeclaration, "", words_, {group.names}});
        // All that is said of a subtask narrows it.
        const bool explains =
            !is_in_subtask && (!groups.empty() || std::ranges::any_of(phrases, is_explaining));
        if (const Unread unread = unread_in(unmarked, phrases, explains, story_))
            claims().push_back({.words = words_, .is_only_meaning = unread == kOnlyMeaning});
        return rest;
    }

    // The formulas of other sentences are no bounds.
    bool is_about_input(const std::string& sentence) {
        if (topic_ == "input" || topic_ == "limits" || subtasks_.current()) return true;
        return has_phrase("about the input", sentence) ||
               (topic_ != "legend" && has_phrase("about the tests", sentence));
    }

    void add_claims(const std::string& sentence, const std::vector<Phrase>& phrases,
                    const Groups& groups) {
        for (const Phrase& phrase : phrases) {
            if (kStrengths.contains(phrase.kind))
                claims().push_back(claim_from(sentence, phrase, groups));
        }
    }

    Claim claim_from(const std::string& sentence, const Phrase& phrase,
                     const Groups& groups) const {
        Claim claim{kStrengths.at(phrase.kind), rewritten("numbers", phrase.argument), words_};
        for (const ProseLayout::Group& group : groups) {
            if (claim.subjects.empty() || group.start <= phrase.end + 1)
                claim.subjects = {group.names};
        }
        claim.is_in_declaration = !groups.empty();
        if (groups.empty() && has_phrase("about every value", sentence)) return claim;
        if (groups.empty()) claim.subjects = {names_before(sentence, phrase.start)};
        if (topic_ == "input") claim.subjects.push_back(prose_.latest_names());
        return claim;
    }

    std::vector<Claim>& claims() {
        return subtasks_.current() ? subtasks_.current()->claims : stated_.claims;
    }

    const Page& page_;
    std::set<std::string> story_;
    StatedInput stated_;
    ProseLayout prose_;
    std::string topic_;
    std::string words_;  // of the sentence that is being read
    std::size_t work_ = 0;
    bool explains_sample_ = false;
    SubtaskReader subtasks_;
    bool bundles_tests_ = false;
    bool subtask_goes_on_ = false;  // in the lines below its heading
};

}  // namespace

StatedInput read_stated_input(std::string_view statement) {
    return StatementReader(read_page(statement)).read();
}

}  // namespace judge::inline statement
