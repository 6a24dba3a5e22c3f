
#include "statement/draft/steps.h"

namespace judge::inline statement {
namespace {

// Rows of digits that all have the length of a count are a grid, and no numbers.
bool is_grid_of_digits(const SampleValues& rows, const std::vector<SampleValues>& earlier) {
    const auto is_width = [&](const SampleValues& count) {
        return count.words.size() <= rows.words.size() &&
               std::ranges::all_of(rows.words, [&](const std::string& row) {
                   return row.size() >= 3 && has(count.words, std::to_string(row.size()));
               });
    };
    return rows.field.kind == Field::kUnknown && rows.field.length.empty() &&
           rows.words.size() > 1 && std::ranges::any_of(earlier, is_width);
}

bool fits_a_number(const std::string& word) {
    constexpr std::size_t kMostDigits = 19;
    const std::string whole = word.substr(0, word.find('.'));
    return is_number(word) && whole.size() <= kMostDigits + word.starts_with('-') &&
           (whole.size() == 1 || whole[0] != '0');
}

}  // namespace

Range SampleValues::likely_range() const {
    double lowest = 1;
    double highest = 1;
    for (const std::string& word : words) {
        const double value =
            is_string ? static_cast<double>(word.size()) : std::strtod(word.c_str(), nullptr);
        lowest = std::min(lowest, value);
        highest = std::max({highest, value, -value});
    }
    Integer high = 10;
    while (static_cast<double>(high) < highest) high *= 10;
    return {lowest < 0 ? -high : Integer{lowest >= 1}, high};
}

std::string SampleValues::likely_alphabet() const {
    const std::string all = join(words, "");
    std::set<char> seen(all.begin(), all.end());
    std::erase_if(seen, [](char c) { return c < ' ' || c > '~'; });
    std::string alphabet;
    for (const std::string_view range : {"a-z", "A-Z", "0-9"}) {
        const auto is_in = [&](char c) { return range[0] <= c && c <= range[2]; };
        if (std::ranges::count_if(seen, is_in) <= 3 + (range[0] == 'A')) continue;
        std::erase_if(seen, is_in);
        alphabet += range;
    }
    const bool has_dash = seen.erase('-');
    if (seen.erase('"')) alphabet += "!-#";  // a quotation mark cannot be written
    alphabet += std::string(seen.begin(), seen.end()) + (has_dash ? "-" : "");
    return trim(alphabet).empty() ? "a-z" + alphabet : alphabet;
}

Strings SampleValues::likely_words() const {
    constexpr std::size_t kMost = 6;
    const std::set<std::string> different(words.begin(), words.end());
    const bool are_few =
        different.size() > 1 && different.size() <= kMost && 2 * different.size() <= words.size();
    if (!are_few || field.kind == Field::kText || !field.width.empty()) return {};
    return {different.begin(), different.end()};
}

std::vector<SampleValues> values_in(const std::vector<Sample>& samples, const Layout& layout) {
    std::map<std::string, Strings> by_name;
    for (const Sample& sample : samples) {
        const Rows rows = rows_of(sample.input);
        std::vector<SampleReader::Word> words;
        SampleReader(rows).read_all(layout, words);
        for (const auto& [text, field, line, continues_text] : words) {
            if (field->kind == Field::kLiteral) continue;
            Strings& own = by_name[field->name];
            (continues_text ? own.back() += ' ' : own.emplace_back()) += text;
        }
    }
    std::vector<SampleValues> all;
    for (const Field& field : layout.fields()) {
        SampleValues values{field, by_name[field.name]};
        values.is_string =
            !layout.is_count(field.name) &&
            (field.kind >= Field::kString || !std::ranges::all_of(values.words, fits_a_number) ||
             is_grid_of_digits(values, all));
        for (const std::string& word : values.words)
            values.decimals = std::max(values.decimals,
                                       word.size() - std::min(word.find('.'), word.size() - 1) - 1);
        all.push_back(std::move(values));
    }
    return all;
}

}  // namespace judge::inline statement
