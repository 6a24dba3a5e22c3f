#include "statement/readers.h"

namespace judge::inline statement {
namespace {

const std::map<std::string, Field::Kind> kKindsOfGroups = {
    {"values", Field::kUnknown}, {"integers", Field::kInteger},     {"reals", Field::kReal},
    {"strings", Field::kString}, {"characters", Field::kCharacter}, {"row", Field::kUnknown}};

bool is_about_line(const Phrase& phrase) {
    return has(Strings{"line", "lines", "each"}, phrase.kind);
}

// "2..n" as its count and its first number; any other text is a count itself.
std::pair<std::string, Integer> read_range(const std::string& range) {
    const std::size_t dots = range.find("..");
    if (dots == std::string::npos) return {range, 1};
    const std::string first = range.substr(0, dots);
    return {count_between(first, range.substr(dots + 2)), evaluate(first, {}).value_or(1)};
}

bool is_index(const std::string& mention) { return mention == "i" || mention == "j"; }

}  // namespace

// A count that nothing has declared must be the last single value that has no name.
std::string ProseLayout::formula_from(const std::string& count) {
    static const Regex kName(R"(@([A-Za-z][A-Za-z0-9]*(?:_\w+|_\([^()]*\))?))");
    const std::string plain = rewritten("numbers", count);
    return kName.replace(plain, [&](const Strings& groups) {
        if (const auto known = resolve_mention(groups[1], layout_.names())) return *known;
        std::string name = name_from(groups[1], true);
        Strings unnamed = layout_.possible_counts();
        std::erase_if(unnamed, [](const std::string& single) { return !single.starts_with('_'); });
        if (!unnamed.empty() && !is_index(name)) layout_.rename({{unnamed.back(), name}});
        return name;
    });
}

std::string ProseLayout::add_field(Field field, const Mention& mention) {
    Line& line = layout_.lines.back();
    if (!mention.range.empty()) {
        const auto [length, first] = read_range(formula_from(mention.range));
        if (field.length.empty() || field.length == "?") field.length = length;
        if (field.kind == Field::kString && field.length == length) field.kind = Field::kCharacter;
        field.first_index = first;
    }
    const std::string own =
        field.length.empty() ? mention.text : mention.text.substr(0, mention.text.find('_'));
    field.name = name_from(own, true);
    const bool has_index = mention.has_index() || !field.length.empty();
    // Beside a "t", the "t_i" are called "ti".
    if (has(layout_.names(), field.name) && has_index != has(indexed_, field.name)) {
        const std::string plain = field.name;
        if (has_index) field.name += 'i';
        if (!has_index) layout_.rename({{plain, plain + 'i'}});
        std::ranges::replace(indexed_, plain, plain + 'i');
    }
    if (mention.text.empty() || has(latest_names(), field.name))
        field.name = '_' + std::to_string(++unnamed_);
    if (has_index) indexed_.push_back(field.name);
    line.forms[0].push_back(field);
    return field.name;
}

// `count` is empty if the statement does not give it.
Strings ProseLayout::add_group(Field::Kind kind, const std::string& count,
                               std::vector<Mention> mentions) {
    constexpr Integer kMostSingles = 12;
    constexpr Integer kMostUnnamed = 4;
    std::ranges::stable_sort(mentions, {}, [](const Mention& each) {
        return std::pair(each.is_in_explanation, each.is_in_bound);
    });
    const auto declared =
        static_cast<std::size_t>(std::ranges::count_if(mentions, std::not_fn(&Mention::is_aside)));
    const std::optional<Integer> number = evaluate(count, {});
    const bool is_one_name = !mentions.empty() && mentions[0].has_index() &&
                             (mentions.size() == 1 || !mentions[0].range.empty());
    if (!count.empty() && (!number || number > (mentions.empty() ? kMostUnnamed : kMostSingles) ||
                           (is_one_name && number > 2))) {
        if (!declared) move_to_front(mentions, std::mem_fn(&Mention::has_index));
        return {
            add_field({.kind = kind, .length = count}, mentions.empty() ? Mention() : mentions[0])};
    }
    mentions.resize(
        static_cast<std::size_t>(number.value_or(declared ? declared : mentions.size())));
    if (mentions.empty() && kind != Field::kUnknown)
        return {add_field({.kind = kind, .length = "?"}, {})};
    std::ranges::stable_sort(mentions, {}, [](const Mention& each) {
        return each.text.empty() ? std::string::npos : each.start;
    });
    return map_to(mentions,
                  [&](const Mention& mention) { return add_field({.kind = kind}, mention); });
}

// Lines may share their names, as two lists of points do.
bool ProseLayout::is_new(const Mention& mention) const {
    const std::optional<std::string> known = resolve_mention(mention.text, layout_.names());
    if (!known) return !is_index(mention.text) || !mention.is_aside();
    if (mention.has_index() && !has(indexed_, *known)) return !has(latest_names(), *known);
    if (mention.is_aside()) return false;
    return *known != name_from(mention.text, true) ||
           (layout_.is_repeated(*known) && !has(latest_names(), *known));
}

// The names in a stretch of the sentence that may be those of new values.
std::vector<ProseLayout::Mention> ProseLayout::new_mentions(const std::string& sentence,
                                                            std::span<const Phrase> phrases,
                                                            std::size_t start,
                                                            std::size_t end) const {
    std::vector<Mention> mentions;
    for (const Phrase& name : find_phrases("mentions", sentence)) {
        const Strings parts = split_words(name.argument);
        if (name.start < start || name.start >= end || parts.empty()) continue;
        Mention mention{name.start, parts[0], join({parts.begin() + 1, parts.end()}, "")};
        bool is_a_count = false;
        for (const Phrase& phrase : phrases) {
            const bool covers = phrase.start <= name.start && name.start < phrase.end;
            const bool is_bound = phrase.kind == "promise" || phrase.kind == "default";
            const bool explains = phrase.kind == "meaning";
            is_a_count |= covers && !is_bound && !explains;
            mention.is_in_bound |= covers && is_bound;
            mention.is_in_explanation |=
                explains && start <= phrase.start && phrase.start <= name.start;
        }
        if (is_a_count || !is_new(mention) ||
            (mention.is_in_explanation && name.kind == "qualifier"))
            continue;
        const auto is_same = [&](const Mention& other) {
            return name_from(other.text, true) == name_from(mention.text, true);
        };
        std::erase_if(mentions, [&](const Mention& other) {
            return is_same(other) && other.is_aside() && !mention.is_aside();
        });
        if (std::ranges::none_of(mentions, is_same)) mentions.push_back(mention);
    }
    return mentions;
}

// Each group takes the names that follow it. Names before the first group are a group of their own.
std::vector<ProseLayout::Group> ProseLayout::read_clause(const std::string& sentence,
                                                         std::span<const Phrase> phrases,
                                                         std::size_t start, std::size_t end) {
    std::vector<Phrase> heads{{"values", "", start, start}};
    for (bool is_explaining = false; const Phrase& phrase : phrases) {
        if (phrase.start < start || phrase.start >= end) continue;
        is_explaining |= phrase.kind == "meaning";
        const bool speaks_of_earlier = is_explaining && phrase.argument.empty() && heads.size() > 1;
        if (kKindsOfGroups.contains(phrase.kind) && !speaks_of_earlier) heads.push_back(phrase);
    }
    std::vector<Group> groups;
    for (std::size_t i = 0; i < heads.size(); ++i) {
        const Phrase& head = heads[i];
        const std::string count = formula_from(head.argument);
        std::vector<Mention> mentions = new_mentions(
            sentence, phrases, head.end, i + 1 < heads.size() ? heads[i + 1].start : end);
        std::erase_if(mentions, [&](const Mention& mention) {
            const bool may_be_declared_later =
                heads.size() > 1 || (!layout_.lines.back().rounds.empty() && !mention.is_in_bound);
            return i == 0 &&
                   (is_index(mention.text) || (mention.is_aside() && may_be_declared_later));
        });
        const Strings names =
            head.kind == "row"
                ? Strings{add_field({.length = count}, mentions.empty() ? Mention() : mentions[0])}
                : add_group(kKindsOfGroups.at(head.kind), count, mentions);
        if (!names.empty()) groups.push_back({head.start, head.end, names});
    }
    return groups;
}

// The line that counts the cases has its value, even if that has no name.
bool ProseLayout::awaits_values() const {
    const std::vector<Line>& lines = layout_.lines;
    return !lines.empty() && lines.back().forms[0].empty() && case_count_line_ != lines.size() - 1;
}

void ProseLayout::start_line(const Phrase& phrase) {
    std::vector<Line>& lines = layout_.lines;
    std::string rounds =
        phrase.kind == "line" ? "" : read_range(formula_from(phrase.argument)).first;
    const std::string last_rounds = lines.empty() ? "" : lines.back().rounds;
    const bool is_waiting = awaits_values();
    const bool starts_loop =
        layout_.loop && layout_.loop->start + is_waiting == lines.size() && last_rounds.empty();
    const bool is_about_last =
        phrase.kind == "each" && !starts_loop && (!last_rounds.empty() || rounds.empty());
    takes_fields_ = !is_about_last || is_waiting;
    if (is_about_last || (phrase.argument == "or more" && !last_rounds.empty())) return;
    if (rounds == "1" || (phrase.kind == "each" && starts_loop)) rounds.clear();
    // "Then follow n blocks. The first line of a block has ..."
    const bool starts_block = is_waiting && !last_rounds.empty() && phrase.kind == "line" &&
                              phrase.argument == "1" && !layout_.loop;
    if (starts_block)
        layout_.loop = {lines.size() - 1, last_rounds == "?" ? "" : last_rounds, {}, false};
    // A line that said nothing of its values only announced this one.
    const bool was_announced =
        last_rounds.empty() ? is_only_announced_ : has(Strings{rounds, "?"}, last_rounds);
    if (is_waiting && (starts_block || was_announced)) lines.pop_back();
    lines.push_back({.rounds = rounds});
    is_only_announced_ = true;
}

void ProseLayout::note_loop(const Phrase& phrase) {
    std::vector<Line>& lines = layout_.lines;
    if (phrase.kind == "several") has_several_cases_ = true;
    if (phrase.kind == "until") closing_ = split_words(phrase.argument);
    if (phrase.kind == "case-count" && !case_count_line_) {
        if (lines.empty()) lines.emplace_back();
        case_count_line_ = lines.size() - 1;
    }
    if (phrase.kind != "case" || layout_.loop) return;
    while (awaits_values()) lines.pop_back();
    layout_.loop = {lines.size()};
}

std::vector<ProseLayout::Group> ProseLayout::read(const std::string& sentence,
                                                  const std::vector<Phrase>& phrases) {
    std::vector<Group> groups;
    std::size_t start = 0;
    const auto finish_clause = [&](std::size_t end) {
        if (takes_fields_ && start < end)
            append(groups, read_clause(sentence, phrases, start, end));
        takes_fields_ = false;
    };
    // A line that still lacks its values may get them from this sentence, if it declares a group.
    const bool declares = std::ranges::any_of(
        phrases, [](const Phrase& phrase) { return kKindsOfGroups.contains(phrase.kind); });
    const bool opens = std::ranges::any_of(phrases, is_about_line);
    if (declares && !opens && layout_.lines.empty()) layout_.lines.emplace_back();
    takes_fields_ = declares && !opens && latest_names().empty();
    for (const Phrase& phrase : phrases) {
        if (is_about_line(phrase) || phrase.kind == "case" || phrase.kind == "until") {
            finish_clause(phrase.start);
            start = phrase.end;
        }
        const bool starts_case = phrase.kind == "case" && !layout_.loop;
        if (is_about_line(phrase)) start_line(phrase);
        note_loop(phrase);
        if (starts_case) start_line({"line"});
        if (phrase.kind == "more" && !takes_fields_ && !layout_.lines.empty()) {
            takes_fields_ = true;
            start = phrase.end;
        }
    }
    finish_clause(sentence.size());
    is_only_announced_ &= sentence.ends_with(':') ||
                          layout_.lines.size() == (layout_.loop ? layout_.loop->start : 0) + 1;
    return groups;
}

Strings ProseLayout::latest_names() const {
    return layout_.lines.empty() ? Strings() : map_to(layout_.lines.back().forms[0], &Field::name);
}

Layout ProseLayout::finish() && {
    std::vector<Line>& lines = layout_.lines;
    if (case_count_line_ && *case_count_line_ + 1 < lines.size()) {
        Fields& counts = lines[*case_count_line_].forms[0];
        if (counts.empty()) counts.push_back({"_0", Field::kInteger});
        const auto named_t = std::ranges::find_if(
            counts, [](const Field& field) { return lower(field.name) == "t"; });
        const std::string count = named_t == counts.end() ? counts[0].name : named_t->name;
        const std::size_t start =
            std::max(*case_count_line_ + 1, layout_.loop ? layout_.loop->start : 0);
        layout_.loop = {start, count};
        if (start < lines.size() && has(Strings{count, "?"}, lines[start].rounds))
            lines[start].rounds.clear();
    } else if (!layout_.loop && !lines.empty() && lines.back().rounds == "?" && closing_) {
        lines.back().rounds.clear();
        layout_.loop = {lines.size() - 1, "", {}, lines.size() == 1};
    } else if (!layout_.loop && (has_several_cases_ || closing_)) {
        layout_.loop = Loop{};
        if (lines.size() == 1 && lines[0].rounds == "?") lines[0].rounds.clear();
    } else if (layout_.loop && layout_.loop->count.empty() && !has_several_cases_ && !closing_) {
        layout_.loop.reset();  // "each test case" of a problem that has one in a file
    }
    if (layout_.loop && layout_.loop->count.empty())
        layout_.loop->closing = closing_.value_or(Strings());
    if (layout_.loop && layout_.loop->start >= lines.size()) layout_.loop.reset();
    return std::move(layout_);
}

}  // namespace judge::inline statement
