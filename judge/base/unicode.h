// Reading UTF-8 that may be broken, and showing it without harm.
#pragma once

#include "base/text.h"

namespace judge {

struct Character {
    std::optional<int> code;  // none for a byte that is not UTF-8
    std::size_t size = 1;

    bool is_letter_or_digit() const;
};

constexpr bool is_continuation(char byte) { return (byte & 0xC0) == 0x80; }

// The text must not be empty.
Character first_character(std::string_view text);

// Valid UTF-8 that cannot steer a terminal: control characters, invisible ones and stray bytes
// are spelled out, as in <no-break space> and \xff. Newlines and tabs stay.
std::string visible(std::string_view text);

// At most `size` bytes, cut between characters, and "..." if there was more.
std::string shorten(std::string_view text, std::size_t size);

// Full-width letters and punctuation as plain ones, and the like: Unicode's NFKC.
std::string fold_compatible(const std::string& text);

// Letters and digits of any script, with single hyphens between words. Never empty.
std::string safe_name(std::string_view text);

// Terminal columns, with two for a Chinese character.
std::size_t display_width(std::string_view text);

// encoding.cpp: text as people save it, turned into UTF-8 with LF line ends.

// For sources, TOML and pages: UTF-8, UTF-16, GBK or Latin-1.
std::string decode_text(std::string_view bytes);

bool is_utf8(std::string_view bytes);
bool is_utf16(std::string_view bytes);

std::string to_utf16(std::string_view text);
std::string to_base64(std::string_view bytes);

struct Signature {
    std::size_t size = 0;         // of the byte order mark
    const char* utf16 = nullptr;  // iconv's name for it
};

Signature signature_of(std::string_view bytes);

// Consumes `bytes`, up to the first character that is broken or cut short.
std::string transcode(std::string_view& bytes, const char* from, const char* to = "UTF-8");

std::string with_lf(std::string text);

}  // namespace judge
