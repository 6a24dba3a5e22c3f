#include "statement/phrases.h"

#include <map>
#include <mutex>

#include "base/unicode.h"
#include "system/interrupt.h"

namespace judge::inline statement {
namespace {

using TableRow = std::pair<std::string, std::string>;

// A heading is "[name]", and what follows it on its line goes before each pattern.
std::vector<TableRow> rows_under(const std::string& name) {
    constexpr std::string_view kArrow = " =>";
    const std::string heading = "\n\n[" + name + ']';
    const std::size_t start = kPhraseTables.find(heading) + heading.size();
    const Strings lines =
        split_lines(kPhraseTables.substr(start, kPhraseTables.find("\n\n[", start) - start));
    std::vector<TableRow> rows;
    for (std::size_t i = 1; i < lines.size(); ++i) {
        const std::string& line = lines[i];
        if (line.empty() || line.starts_with('#')) continue;
        const std::size_t arrow = std::min(line.rfind(kArrow), line.size());
        const std::string meaning(trim(line.substr(std::min(arrow + kArrow.size(), line.size()))));
        rows.emplace_back(std::string(trim(lines[0])) += trim(line.substr(0, arrow)),
                          replace_all(replace_all(meaning, "␣", " "), "¶", "\n"));
    }
    return rows;
}

// A term may use the terms below it.
std::string with_terms(std::string text) {
    static const std::vector<TableRow> kTerms = rows_under("terms");
    for (const auto& [term, pattern] : kTerms) text = replace_all(std::move(text), term, pattern);
    return text;
}

struct CompiledRow {
    std::string source;
    Regex pattern;
    std::string meaning;
};

const std::vector<CompiledRow>& compiled(const std::string& table) {
    static std::mutex mutex;
    static std::map<std::string, std::vector<CompiledRow>> tables;
    throw_if_interrupted();
    const std::scoped_lock lock(mutex);
    std::vector<CompiledRow>& rows = tables[table];
    if (!rows.empty()) return rows;
    for (const auto& [pattern, meaning] : rows_under(table))
        rows.push_back({with_terms(pattern), Regex(with_terms(pattern)), with_terms(meaning)});
    return rows;
}

}  // namespace

std::string rewritten(const std::string& table, std::string text) {
    for (const CompiledRow& row : compiled(table)) {
        text = row.pattern.replace(
            text, [&](const Strings& groups) { return substitute(row.meaning, groups); });
    }
    return text;
}

std::vector<Phrase> take_phrases(const std::string& table, std::string& text) {
    static const Regex kSeparator(" && ");
    std::vector<Phrase> phrases;
    for (const CompiledRow& row : compiled(table)) {
        for (const auto& [start, end, groups] : row.pattern.find_all(text)) {
            for (const std::string& meaning : kSeparator.split(row.meaning)) {
                const std::size_t space = std::min(meaning.find(' '), meaning.size());
                const std::string argument = substitute(meaning.substr(space), groups);
                phrases.push_back({meaning.substr(0, space), std::string(trim(argument)), start,
                                   end, row.source});
            }
            blank(phrases.back(), text);
        }
    }
    std::ranges::stable_sort(phrases, {}, &Phrase::start);
    return phrases;
}

bool has_phrase(const std::string& table, std::string_view text) {
    return std::ranges::any_of(compiled(table), [&](const CompiledRow& row) {
        return row.pattern.find(text).has_value();
    });
}

// From Big5 to GB 2312, iconv takes the simplified form of each character.
std::string simplified(const std::string& text) {
    static const Regex kHan(R"(\p{Han})");
    if (!has_phrase("traditional", text)) return text;
    const auto convert = [](std::string_view bytes, const char* from, const char* to) {
        return transcode(bytes, from, to);
    };
    std::map<std::string, std::string> known;
    return rewritten("regional terms", kHan.replace(text, [&](const Strings& han) {
        std::string& plain = known[han[0]];
        if (plain.empty())
            plain = convert(convert(convert(han[0], "UTF-8", "BIG5"), "BIG5", "GB2312"), "GB2312",
                            "UTF-8");
        return plain.empty() || plain == "□" ? han[0] : plain;
    }));
}

}  // namespace judge::inline statement
