#include "base/pattern.h"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

#include "base/message.h"
#include "base/unicode.h"

namespace judge {
namespace {

PCRE2_SPTR code_units(std::string_view text) { return reinterpret_cast<PCRE2_SPTR>(text.data()); }

}  // namespace

Regex::Regex(const std::string& pattern, Unit unit) {
    const std::string limited = "(*LIMIT_MATCH=1000000)(*LIMIT_HEAP=4096)" + pattern;
    const std::uint32_t options = PCRE2_MULTILINE | (unit == kCharacters ? PCRE2_UTF : 0);
    int error = 0;
    PCRE2_SIZE offset = 0;
    code_.reset(
        pcre2_compile(code_units(limited), limited.size(), options, &error, &offset, nullptr),
        pcre2_code_free);
    if (!code_) fail("\"{}\" is not a regular expression; correct it in the config", pattern);
}

// Only the first search in a text checks its UTF-8, since that reads all of it.
std::optional<Regex::Match> Regex::find_from(std::string_view text, std::size_t from) const {
    const std::unique_ptr<pcre2_match_data, void (*)(pcre2_match_data*)> data(
        pcre2_match_data_create_from_pattern(code_.get(), nullptr), pcre2_match_data_free);
    const int groups = pcre2_match(code_.get(), code_units(text), text.size(), from,
                                   from ? PCRE2_NO_UTF_CHECK : 0, data.get(), nullptr);
    if (groups <= 0) return std::nullopt;
    const PCRE2_SIZE* spans = pcre2_get_ovector_pointer(data.get());
    Match match{spans[0], spans[1], Strings(pcre2_get_ovector_count(data.get()))};
    for (std::size_t i = 0; std::cmp_less(i, groups); ++i) {
        if (spans[2 * i] != PCRE2_UNSET)
            match.groups[i] = text.substr(spans[2 * i], spans[2 * i + 1] - spans[2 * i]);
    }
    return match;
}

std::vector<Regex::Match> Regex::find_all(std::string_view text) const {
    std::vector<Match> matches;
    std::size_t from = 0;
    while (std::optional<Match> match = find_from(text, from)) {
        from = match->end;
        const bool is_empty = match->start == match->end;
        matches.push_back(std::move(*match));
        if (from == text.size()) break;
        if (is_empty) from += first_character(text.substr(from)).size;
    }
    return matches;
}

std::string Regex::replace(std::string_view text,
                           const std::function<std::string(const Strings&)>& convert) const {
    std::string result;
    std::size_t copied = 0;
    for (const Match& match : find_all(text)) {
        result += text.substr(copied, match.start - copied);
        result += convert(match.groups);
        copied = match.end;
    }
    return result += text.substr(copied);
}

Strings Regex::split(std::string_view text) const {
    Strings parts;
    std::size_t start = 0;
    for (const Match& match : find_all(text)) {
        parts.emplace_back(text.substr(start, match.start - start));
        start = match.end;
    }
    parts.emplace_back(text.substr(start));
    return parts;
}

std::optional<Strings> first_match(const std::string& text, const std::string& pattern) {
    const auto match = Regex(pattern, Regex::kBytes).find(text);
    return match ? std::optional(match->groups) : std::nullopt;
}

std::optional<std::string> extract(const std::string& text, const std::string& pattern) {
    const auto groups = first_match(text, pattern);
    return groups ? std::optional(groups->back()) : std::nullopt;
}

std::string substitute(std::string_view form, const Strings& groups) {
    static const Regex kReference(R"(\\([0-9]))", Regex::kBytes);
    if (!contains(form, "\\")) return std::string(form);
    return kReference.replace(form, [&](const Strings& reference) {
        const std::size_t group = std::stoul(reference[1]);
        return group < groups.size() ? groups[group] : "";
    });
}

std::string replace_matches(const std::string& text, const std::string& pattern,
                            std::string_view form) {
    return Regex(pattern, Regex::kBytes).replace(text, std::bind_front(substitute, form));
}

}  // namespace judge
