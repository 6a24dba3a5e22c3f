// Small string tools. Case and white space are ASCII's, whatever the locale.
#pragma once

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace judge {

using Strings = std::vector<std::string>;

constexpr bool is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }
constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_ascii(char c) { return static_cast<unsigned char>(c) < 0x80; }
constexpr char lower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c + 32) : c; }
constexpr bool is_letter(char c) { return lower(c) >= 'a' && lower(c) <= 'z'; }
constexpr bool is_word(char c) { return is_letter(c) || is_digit(c) || c == '_'; }

inline bool contains(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

template <typename Range, typename Value>
bool has(const Range& range, const Value& value) {
    return std::find(std::begin(range), std::end(range), value) != std::end(range);
}

inline bool contains_any(std::string_view text, const Strings& parts) {
    return std::ranges::any_of(parts,
                               [&](const std::string& part) { return contains(text, part); });
}

template <typename T>
void append(std::vector<T>& to, const std::vector<T>& more) {
    to.insert(to.end(), more.begin(), more.end());
}

// Keeps the order within both parts.
template <typename T, typename Predicate>
void move_to_front(std::vector<T>& items, Predicate wanted) {
    std::stable_partition(items.begin(), items.end(), wanted);
}

template <typename Range, typename Convert>
auto map_to(const Range& items, Convert convert) {
    std::vector<std::decay_t<decltype(std::invoke(convert, *std::begin(items)))>> results;
    for (const auto& item : items) results.push_back(std::invoke(convert, item));
    return results;
}

template <typename Range, typename Predicate>
auto filter(const Range& items, const Predicate& wanted) {
    std::vector<std::ranges::range_value_t<Range>> kept;
    for (const auto& item : items) {
        if (std::invoke(wanted, item)) kept.push_back(item);
    }
    return kept;
}

template <typename Map>
auto value_in(const Map& map, const typename Map::key_type& key,
              const typename Map::mapped_type& otherwise = {}) {
    const auto found = map.find(key);
    return found == map.end() ? otherwise : found->second;
}

// The number that the whole text spells, if it does.
template <typename Number>
std::optional<Number> to_number(std::string_view text) {
    Number number{};
    const auto [rest, error] = std::from_chars(text.begin(), text.end(), number);
    if (error != std::errc() || rest != text.end()) return std::nullopt;
    return number;
}

bool all_digits(std::string_view text);
std::string lower(std::string_view text);
std::string_view trim(std::string_view text);
std::string with_final_newline(std::string text);  // unless it is empty
std::string replace_all(std::string text, std::string_view from, std::string_view to);
std::string join(const Strings& parts, std::string_view separator);
Strings split_lines(std::string_view text);
Strings split_words(std::string_view text);

// The longest runs of characters that `belongs` accepts.
Strings runs_of(std::string_view text, bool (*belongs)(char));

// With commas, and with "..." for all after the first few.
constexpr std::size_t kMostListed = 12;
std::string join_some(Strings parts);

// Orders runs of digits by their value: 2 before 10.
bool natural_less(std::string_view a, std::string_view b);

// The way out of a wrong name: `did you mean "x"?`, or else the choices.
std::string suggest(std::string_view wrong, const Strings& choices);

// Words as a shell would group them by quotes and backslashes. Nothing is expanded.
Strings split_command(std::string_view command);

// The reverse, for a command that the user may paste into a shell.
std::string quote_command(const Strings& words);

}  // namespace judge
