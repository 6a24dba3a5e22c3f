// The tables of phrases.txt, which hold all that the judge knows of English, Chinese and markup.
#pragma once

#include "base/pattern.h"

namespace judge::inline statement {

extern const std::string_view kPhraseTables;  // phrases.txt, compiled in

// A stretch of text that a table knows, with one of its meanings.
struct Phrase {
    std::string kind;  // the first word of the meaning
    std::string argument;
    std::size_t start = 0;
    std::size_t end = 0;
    std::string_view pattern;  // of its row
};

// Overwrites the phrase with "~" in the text that it was found in.
inline void blank(const Phrase& phrase, std::string& text) {
    text.replace(phrase.start, phrase.end - phrase.start, phrase.end - phrase.start, '~');
}

// Replaces each pattern by its meaning, one row after the other.
std::string rewritten(const std::string& table, std::string text);

// In the order of the text. What a row matches is blanked, so later rows miss it.
std::vector<Phrase> take_phrases(const std::string& table, std::string& text);

inline std::vector<Phrase> find_phrases(const std::string& table, std::string text) {
    return take_phrases(table, text);
}

bool has_phrase(const std::string& table, std::string_view text);

// Traditional Chinese in the characters and the terms that the tables use. Other text stays.
std::string simplified(const std::string& text);

}  // namespace judge::inline statement
