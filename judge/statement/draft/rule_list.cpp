#include "inputs/values/input.h"
#include "statement/draft/steps.h"

namespace judge::inline statement {
namespace {

// What makes a value valid while its own rules are missing, and bounds nothing in a test.
std::string stand_in_for(const SampleValues& values, const Strings& rules, bool is_count) {
    const std::string& name = values.field.name;
    const auto is_given = [&](const std::string& verb) {
        return std::ranges::any_of(
            rules, [&](const std::string& rule) { return rule.starts_with(name + verb); });
    };
    if (is_given(" is ") || is_given(" in ")) return "";
    if (values.is_string)
        return fmt::format("draw {0} is 1..10^8 of \"{1}-~\"; 1 <= |{0}|", name,
                           values.field.kind == Field::kText ? ' ' : '!');
    std::string range = fmt::format("draw {} <= {} < 2^64", is_count ? "0" : "-2^63", name);
    if (!values.is_real() || is_given(" has ")) return range;
    return fmt::format("{}; {} has {} decimals", range, name,
                       std::clamp<std::size_t>(values.decimals, 9, 15));
}

}  // namespace

std::string DraftRule::line() const {
    constexpr std::size_t kLongestQuote = 200;
    Strings words{is_guess ? "guess" : "", is_only_drawn ? "draw" : "", text};
    std::erase(words, "");
    std::string rule = join(words, " ");
    if (comment.empty()) return rule;
    // Among the words of `c in a b`, a # is one more word.
    if (contains(text, " in ") && !contains(text, "\"") && !text.ends_with('}'))
        return "# " + comment + '\n' + rule;
    return rule + (text.empty() ? " # " : "  # ") +
           (is_guess ? comment : shorten(comment, kLongestQuote));
}

RuleList::RuleList(const Layout& layout, const std::vector<Sample>& samples)
    : layout_(layout), samples_(samples), values_(values_in(samples, layout)) {
    add({});
}

const SampleValues& RuleList::values_of(const std::string& name) const {
    return *std::ranges::find(values_, name,
                              [](const SampleValues& each) { return each.field.name; });
}

std::optional<NamedBounds> RuleList::bounds_with(const Strings& more,
                                                 const std::vector<Sample>& samples) const {
    Strings rules = map_to(rules_, &DraftRule::text);
    append(rules, more);
    std::string text = layout_.text() + '\n' + join(rules, "\n");
    for (const SampleValues& values : values_)
        text += '\n' + stand_in_for(values, rules, layout_.is_count(values.field.name));
    const std::optional<Format> format = parse_if_it_reads(text, samples);
    if (!format) return std::nullopt;
    NamedBounds bounds;
    for (const Variable& variable : format->variables) {
        const Integer unit = power(10, variable.decimals);
        bounds[variable.name] = {variable.legal.low / unit, variable.legal.high / unit};
    }
    return bounds;
}

bool RuleList::add(const std::vector<DraftRule>& rules) {
    const std::optional<NamedBounds> bounds =
        bounds_with(map_to(rules, &DraftRule::text), samples_);
    if (!bounds) return false;
    bounds_ = *bounds;
    for (const DraftRule& rule : rules) {
        if (!has(map_to(rules_, &DraftRule::text), rule.text)) rules_.push_back(rule);
    }
    return true;
}

void RuleList::leave_open(const Claim& claim) {
    const auto quotes_it = [&](const DraftRule& old) {
        return old.comment == claim.words && (old.text.empty() || old.text == "meaning");
    };
    const bool is_first = remove(quotes_it).empty();
    rules_.push_back({is_first && claim.is_only_meaning ? "meaning" : "", claim.words, true});
}

std::vector<DraftRule> RuleList::remove(const std::function<bool(const DraftRule&)>& is_unwanted) {
    std::vector<DraftRule> removed = filter(rules_, is_unwanted);
    std::erase_if(rules_, is_unwanted);
    return removed;
}

std::optional<Format> parse_if_it_reads(const std::string& description,
                                        const std::vector<Sample>& samples) try {
    Format format = parse_format(description, "draft");
    for (const Sample& sample : samples) {
        if (validate_input(format, sample.input)) return std::nullopt;
    }
    return format;
} catch (const Error&) {
    return std::nullopt;
}

}  // namespace judge::inline statement
